// The kernel's dummy card stands for the jack. Its loopback card, given an ELD, stands for a television, and lets the
// test listen.
#include <algorithm>
#include <array>
#include <memory>

#include <alsa/asoundlib.h>
#include <fmt/core.h>
#include <gmock/gmock.h>

#include "app/doctor/gather.hpp"
#include "app/doctor/judge.hpp"
#include "app/play/speaker.hpp"
#include "core/clock.hpp"
#include "rig.hpp"

namespace baize::app {
namespace sound_test {

using test::eventually;
using testing::HasSubstr;

/// A card that is plugged in for as long as this lives.
class Card {
 public:
  Card(std::string driver, const char* device) : driver_(std::move(driver)) {
    tell_driver("bind");
    EXPECT_EQ(snd_ctl_open(&control_, device, 0), 0);
  }
  Card(const Card&) = delete;
  Card& operator=(const Card&) = delete;
  ~Card() {
    snd_ctl_close(control_);
    EXPECT_NO_THROW(tell_driver("unbind"));
  }

  /// The first device is an HDMI socket, with a television on it or none.
  void set_socket(bool connected) {
    std::array<unsigned char, 128> eld{};
    if (connected) eld = {2 << 3, 0, 0, 0, /*the name's length*/ 2, /*formats*/ 1 << 4};
    if (connected) std::ranges::copy(std::string_view("TV"), eld.begin() + 20);
    const Value value = value_of(SND_CTL_ELEM_IFACE_PCM, "ELD",
                                 [&](auto* info) { snd_ctl_add_bytes_elem_set(control_, info, 1, eld.size()); });
    snd_ctl_elem_set_bytes(value.get(), eld.data(), eld.size());
    ASSERT_GE(snd_ctl_elem_write(control_, value.get()), 0);
  }

  /// A switch in its mixer, which is off when it is first asked for.
  bool master_is_on() {
    const Value value = value_of(SND_CTL_ELEM_IFACE_MIXER, "Master Playback Switch",
                                 [&](auto* info) { snd_ctl_add_boolean_elem_set(control_, info, 1, 1); });
    EXPECT_EQ(snd_ctl_elem_read(control_, value.get()), 0);
    return snd_ctl_elem_value_get_boolean(value.get(), 0) != 0;
  }

 private:
  using Value = std::unique_ptr<snd_ctl_elem_value_t, decltype(&snd_ctl_elem_value_free)>;

  void tell_driver(const char* order) const {
    test::shell(fmt::format("echo {0}.0 >/sys/bus/platform/drivers/{0}/{1}", driver_, order));
  }

  /// Adds the control, unless it is there.
  Value value_of(snd_ctl_elem_iface_t interface, const char* name,
                 const std::function<void(snd_ctl_elem_info_t*)>& add) {
    snd_ctl_elem_id_t* id = nullptr;
    snd_ctl_elem_id_alloca(&id);
    snd_ctl_elem_id_set_interface(id, interface);
    snd_ctl_elem_id_set_name(id, name);
    snd_ctl_elem_info_t* info = nullptr;
    snd_ctl_elem_info_alloca(&info);
    snd_ctl_elem_info_set_id(info, id);
    add(info);
    snd_ctl_elem_unlock(control_, id);
    snd_ctl_elem_value_t* value = nullptr;
    snd_ctl_elem_value_malloc(&value);
    snd_ctl_elem_value_set_id(value, id);
    return {value, snd_ctl_elem_value_free};
  }

  std::string driver_;
  snd_ctl_t* control_ = nullptr;
};

class Sound : public testing::Test {
 protected:
  /// Lets the speaker's clock run fast, until it plays there.
  bool comes_to(Speaker& speaker, const std::string& name) {
    return eventually([&] {
      speaker.advance(now += 5);
      return std::ranges::any_of(speaker.outlets(),
                                 [&](const auto& each) { return each.playing && each.name == name; });
    });
  }

  static bool test_is_heard(Speaker& speaker) {
    snd_pcm_t* ear = nullptr;
    if (snd_pcm_open(&ear, "plughw:Loopback,1", SND_PCM_STREAM_CAPTURE, 0) < 0) return false;
    snd_pcm_set_params(ear, SND_PCM_FORMAT_FLOAT, SND_PCM_ACCESS_RW_INTERLEAVED, 2, sound::sample_rate, 1, 500'000);
    speaker.test();
    const bool heard = eventually([&] {
      speaker.advance(monotonic_seconds());
      std::array<float, 9600> samples{};
      if (snd_pcm_state(ear) == SND_PCM_STATE_PREPARED) snd_pcm_start(ear);
      if (snd_pcm_readi(ear, samples.data(), samples.size() / 2) < 0) snd_pcm_prepare(ear);
      return std::ranges::max(samples) > 0.05F;
    });
    snd_pcm_close(ear);
    return heard;
  }

  static doctor::Finding diagnosis() { return doctor::judge_sound({.sound = doctor::look_at_sound("", false)}); }

  static constexpr const char* jack_name = "Dummy, Dummy PCM";
  Card jack{"snd_dummy", "hw:Dummy"};
  double now = monotonic_seconds();
};

TEST_F(Sound, FollowsTheTelevisionAsItComesAndGoes) {
  std::optional<Card> hdmi;
  Speaker speaker;
  ASSERT_TRUE(comes_to(speaker, jack_name));
  hdmi.emplace("snd_aloop", "hw:Loopback").set_socket(true);
  ASSERT_TRUE(comes_to(speaker, "HDMI, TV"));
  EXPECT_TRUE(test_is_heard(speaker));
  hdmi->set_socket(false);
  EXPECT_TRUE(comes_to(speaker, jack_name));
}

TEST_F(Sound, TheOwnersChoiceComesBeforeTheTelevision) {
  Card hdmi("snd_aloop", "hw:Loopback");
  hdmi.set_socket(true);
  Speaker speaker("Dummy,0");
  EXPECT_TRUE(comes_to(speaker, jack_name));
  speaker.choose("Unplugged,0");
  EXPECT_TRUE(comes_to(speaker, "HDMI, TV"));
}

TEST_F(Sound, OnlyAKioskUnmutesTheCard) {
  ASSERT_FALSE(jack.master_is_on());
  EXPECT_THAT(diagnosis().found, HasSubstr("is muted"));
  for (const bool kiosk : {false, true}) {
    Speaker speaker("", kiosk);
    ASSERT_TRUE(comes_to(speaker, jack_name));
    EXPECT_EQ(jack.master_is_on(), kiosk);
    EXPECT_EQ(speaker.fault().has_value(), !kiosk);
  }
  EXPECT_EQ(diagnosis().verdict, doctor::Verdict::ok);
  EXPECT_THAT(diagnosis().found, HasSubstr(jack_name));
}

}  // namespace sound_test
}  // namespace baize::app
