#include "games/kit/replay_screen.hpp"

#include <algorithm>

#include "core/input_error.hpp"
#include "games/kit/messages.hpp"
#include "ui/theme.hpp"

namespace baize::games {
namespace {

constexpr std::array<std::pair<double, std::string_view>, 3> speeds{
    {{0.5, phrase("Slow")}, {0.2, phrase("Very slow")}, {1, phrase("Full speed")}}};

/// The count of shots tells a shot from a choice or a take-back, with no need to read the records.
std::vector<journal::Entry> standing_shots(std::span<const journal::Entry> entries, ShotReplayMaker make_replay) {
  std::vector<journal::Entry> shots;
  for (const journal::Entry& entry : entries) {
    while (!shots.empty() && shots.back().summary.shots > entry.summary.shots) shots.pop_back();
    const bool is_new =
        shots.empty() ? make_replay(entry, {}) != nullptr : entry.summary.shots > shots.back().summary.shots;
    if (is_new) shots.push_back(entry);
  }
  if (shots.empty()) throw InputError("that game has no shot to replay");
  return shots;
}

}  // namespace

ReplayScreen::ReplayScreen(std::span<const journal::Entry> entries, const Setup& setup, ShotReplayMaker make_replay,
                           bool slowly)
    : make_replay_(make_replay),
      shots_(standing_shots(entries, make_replay)),
      picture_(setup.picture),
      edge_(setup.edge),
      speed_(slowly ? 0 : speeds.size() - 1) {}

void ReplayScreen::show(std::size_t index) {
  index_ = index;
  outbox().hush();
  try {
    // After a write that failed, a take-back may stand for a shot.
    std::unique_ptr<ShotReplay> replay =
        make_replay_(shots_.at(index), {now_ + ShotReplay::lead_seconds, speeds.at(speed_).first});
    if (!replay) return;
    replay_ = std::move(replay);
    outbox().play(replay_->knocks());
  } catch (const InputError& error) {
    outbox().warn(error.what());
  }
}

void ReplayScreen::touch(const touch::Gesture& gesture, const Context& /*context*/) {
  buttons_.touch(gesture, buttons());
}

void ReplayScreen::advance(const Context& context) {
  now_ = context.now;
  if (!replay_) show(0);
}

std::vector<ui::Button> ReplayScreen::buttons() {
  const auto faster = [this] {
    speed_ = (speed_ + 1) % speeds.size();
    show(index_);
  };
  const auto next = [this] { show(index_ + 1); };
  const auto close = [this] {
    outbox().hush();
    outbox().leave();
  };
  std::vector<ui::Button> buttons{index_ > 0 ? ui::button(tr("Previous"), [this] { show(index_ - 1); }) : ui::words(""),
                                  ui::button(tr("Again"), [this] { show(index_); }),
                                  index_ + 1 < shots_.size() ? ui::button(tr("Next"), next, true) : ui::words(""),
                                  ui::button(std::string(translated(speeds.at(speed_).second)), faster),
                                  ui::button(tr("Close"), close)};
  const ui::Rail rail(picture_, edge_);
  const double width_mm = std::min(400.0, 2 * rail.reach_mm() - ui::Rail::menu_mm);
  ui::spread(buttons, rail.at(rail.reach_mm() - ui::Rail::menu_mm - width_mm / 2, width_mm));
  return buttons;
}

void ReplayScreen::draw(render::Scene& scene, const Context& context) {
  if (!replay_) return;
  scene.picture = picture_;
  replay_->draw(scene, edge_, context);
  const ui::Rail rail(picture_, edge_);
  const render::Box box = rail.across(rail.strip(0, std::min(600.0, 2 * rail.reach_mm())));
  ui::draw_plate(scene.controls, box);
  ui::draw_label(scene.controls, box,
                 joined({tr("Shot {} of {}, by {}.", index_ + 1, shots_.size(), replay_->player()),
                         replay_->caption(context.now)}));
  buttons_.draw(scene.controls, buttons());
}

}  // namespace baize::games
