#include <algorithm>
#include <memory>
#include <optional>
#include <string_view>

#include <alsa/asoundlib.h>
#include <fmt/core.h>

#include "app/audio/output.hpp"

namespace baize::app {
namespace {

using Kind = SoundOutput::Kind;

/// What is at the far end of an HDMI or DisplayPort socket.
struct Sink {
  bool connected = true;
  bool has_sound = true;
  std::string name;
};

/// From the socket's ELD, which is laid out as in Linux's drm_eld.h. Nothing if the device has none.
std::optional<Sink> sink_of(snd_ctl_t* control, int device) {
  snd_ctl_elem_value_t* value = nullptr;
  snd_ctl_elem_value_alloca(&value);
  snd_ctl_elem_value_set_interface(value, SND_CTL_ELEM_IFACE_PCM);
  snd_ctl_elem_value_set_name(value, "ELD");
  snd_ctl_elem_value_set_device(value, device);
  if (snd_ctl_elem_read(control, value) < 0) return std::nullopt;
  const auto* eld = static_cast<const unsigned char*>(snd_ctl_elem_value_get_bytes(value));
  const int version = eld[0] >> 3;
  const int name_length = eld[4] & 0x1f;
  const int formats = eld[5] >> 4;
  Sink sink{.connected = version != 0, .has_sound = formats > 0, .name = {eld + 20, eld + 20 + name_length}};
  std::erase_if(sink.name, [](unsigned char byte) { return byte < ' ' || byte > '~'; });
  return sink;
}

/// Visits those of a card's controls that have these names.
template <typename Visit>
void visit_mixer(int card, std::initializer_list<std::string_view> names, Visit visit) {
  snd_mixer_t* mixer = nullptr;
  if (snd_mixer_open(&mixer, 0) < 0) return;
  const std::unique_ptr<snd_mixer_t, decltype(&snd_mixer_close)> owned(mixer, snd_mixer_close);
  if (snd_mixer_attach(mixer, fmt::format("hw:{}", card).c_str()) < 0 ||
      snd_mixer_selem_register(mixer, nullptr, nullptr) < 0 || snd_mixer_load(mixer) < 0) {
    return;
  }
  for (snd_mixer_elem_t* each = snd_mixer_first_elem(mixer); each != nullptr; each = snd_mixer_elem_next(each)) {
    if (std::ranges::count(names, std::string_view(snd_mixer_selem_get_name(each))) > 0) visit(each);
  }
}

bool is_off(snd_mixer_elem_t* control) {
  int on = 1;
  return snd_mixer_selem_get_playback_switch(control, SND_MIXER_SCHN_FRONT_LEFT, &on) == 0 && on == 0;
}

bool is_right_down(snd_mixer_elem_t* control) {
  long least = 0;
  long most = 0;
  long volume = 0;
  return snd_mixer_selem_get_playback_volume_range(control, &least, &most) == 0 && least < most &&
         snd_mixer_selem_get_playback_volume(control, SND_MIXER_SCHN_FRONT_LEFT, &volume) == 0 && volume == least;
}

bool is_muted(int card) {
  bool muted = false;
  visit_mixer(card, {"Master", "PCM"},
              [&](snd_mixer_elem_t* control) { muted = muted || is_off(control) || is_right_down(control); });
  return muted;
}

void add_outputs(std::vector<SoundOutput>& outputs, int card, snd_ctl_t* control) {
  snd_ctl_card_info_t* about = nullptr;
  snd_ctl_card_info_alloca(&about);
  if (snd_ctl_card_info(control, about) < 0) return;
  const std::string_view id = snd_ctl_card_info_get_id(about);  // unlike its number, the same after a restart
  const bool usb = std::string_view(snd_ctl_card_info_get_driver(about)) == "USB-Audio";

  snd_pcm_info_t* pcm = nullptr;
  snd_pcm_info_alloca(&pcm);
  snd_pcm_info_set_stream(pcm, SND_PCM_STREAM_PLAYBACK);
  int sockets = 0;
  for (int device = -1; snd_ctl_pcm_next_device(control, &device) == 0 && device >= 0;) {
    snd_pcm_info_set_device(pcm, device);
    if (snd_ctl_pcm_info(control, pcm) < 0) continue;  // it only records
    const std::string_view name = snd_pcm_info_get_name(pcm);
    SoundOutput output{.kind = usb ? Kind::usb : Kind::card,
                       .id = fmt::format("{},{}", id, device),
                       .name = fmt::format("{}, {}", snd_ctl_card_info_get_name(about), name),
                       .card = card};
    std::optional<Sink> sink = sink_of(control, device);
    if (!sink && name.find("HDMI") != std::string_view::npos) sink.emplace();
    if (sink) {
      // By this name ALSA also switches the socket on, and packs the samples as a Raspberry Pi needs them.
      output.routes.push_back(fmt::format("plug:'hdmi:CARD={},DEV={}'", id, sockets++));
      output.kind = sink->has_sound ? Kind::screen : Kind::quiet_screen;
      if (!sink->name.empty()) output.name = "HDMI, " + sink->name;
    } else {
      if (device == 0) output.routes.push_back(fmt::format("sysdefault:CARD={}", id));  // shared with other programs
      output.muted = is_muted(card);
    }
    output.routes.push_back(fmt::format("plughw:CARD={},DEV={}", id, device));
    if (!sink || sink->connected) outputs.push_back(std::move(output));
  }
}

}  // namespace

std::vector<SoundOutput> card_outputs() {
  snd_config_update_free_global();  // ALSA knows the routes of only the cards that it saw when it read its files
  std::vector<SoundOutput> outputs;
  for (int card = -1; snd_card_next(&card) == 0 && card >= 0;) {
    snd_ctl_t* control = nullptr;
    if (snd_ctl_open(&control, fmt::format("hw:{}", card).c_str(), 0) < 0) continue;
    add_outputs(outputs, card, control);
    snd_ctl_close(control);
  }
  return outputs;
}

void unmute(const SoundOutput& output) {
  const auto raise = [](snd_mixer_elem_t* control) {
    if (is_off(control)) snd_mixer_selem_set_playback_switch_all(control, 1);
    if (!is_right_down(control) || snd_mixer_selem_set_playback_dB_all(control, 0, -1) == 0) return;
    long least = 0;
    long most = 0;
    snd_mixer_selem_get_playback_volume_range(control, &least, &most);
    snd_mixer_selem_set_playback_volume_all(control, most);
  };
  if (output.card < 0) return;
  if (output.kind == Kind::screen || output.kind == Kind::quiet_screen) {
    visit_mixer(output.card, {"IEC958"}, raise);
  } else {
    visit_mixer(output.card, {"Master", "PCM", "Front", "Speaker", "Headphone", "Line Out"}, raise);
  }
}

}  // namespace baize::app
