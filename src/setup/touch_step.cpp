#include <algorithm>
#include <cmath>
#include <map>
#include <utility>

#include "calibration/panel_map.hpp"
#include "core/language.hpp"
#include "setup/card.hpp"
#include "setup/step.hpp"
#include "setup/words.hpp"
#include "ui/theme.hpp"

namespace baize::setup {
namespace {

// As shares of the picture. Three fix an affine map, and the other two show a slip.
constexpr std::array<std::array<double, 2>, 5> targets{
    {{0.1, 0.14}, {0.9, 0.14}, {0.9, 0.86}, {0.1, 0.86}, {0.5, 0.72}}};
// A touch this near to the last, as a share of the panel, is a bounce and not the next target.
constexpr double same_place = 0.08;
// Longer than this is a resting hand, s.
constexpr double longest_touch = 2.5;
// No button can be trusted until the axes are known, so the way out is to wait, s.
constexpr double patience = 30;
// The middle of a panel is the middle of the picture however its axes lie, so one button there can be trusted. This is
// how far from it a touch may be along either axis, as a share of the panel.
constexpr double middle_reach = 0.07;
constexpr render::Box middle_button{{}, 76, ui::control_height_mm};

/// Five targets, touched in turn, say how the panel's axes lie on the picture.
class TouchStep final : public Step {
 public:
  using Step::Step;

  bool take(const touch::Contact& raw) override {
    if (raw.phase == touch::Phase::down) landings_[raw.id] = raw;
    if (raw.phase == touch::Phase::down || raw.phase == touch::Phase::move) return true;
    const auto landing = landings_.extract(raw.id);
    if (landing && raw.phase == touch::Phase::up && raw.t - landing.mapped().t <= longest_touch) add(raw.point);
    return true;
  }

  void advance(std::span<const vision::Frame> /*frames*/, double seconds) override {
    if (std::exchange(touched_, false)) touched_at_ = seconds;
    if (!state.beginning.first_start && seconds - touched_at_ > patience) state.next = Page::cancelled;
  }

  void draw(render::Layer& layer) const override {
    const std::string how = slipped_ ? tr("One of those touches slipped. Once more, with one finger.")
                                     : tr("Use one finger, and keep your hand clear of the glass.");
    card_.draw(layer, tr("Touch the middle of the target: {} of {}", samples_.size() + 1, targets.size()),
               how + (state.beginning.first_start ? "" : " " + tr("To cancel, touch nothing for half a minute.")));
    const auto [x, y] = targets.at(samples_.size());
    const GlassPoint centre = touch::on_glass({x, y}, state.sheet());
    for (const GlassPoint arm : {GlassPoint{16, 0}, GlassPoint{0, 16}}) {
      layer.emplace_back(render::line(centre - arm, centre + arm, 0.7, ui::ink));
    }
    layer.emplace_back(render::ring({centre, 10}, 1.5, ui::brass));
  }

  std::vector<ui::Button> buttons() override {
    std::vector<ui::Button> buttons = card_.place({state.button_to(onward(), tr("With a mouse, click to skip"))});
    if (offers_language()) buttons.emplace_back(language_button()).box = middle_button;
    return buttons;
  }

 private:
  /// Only while the target is the first, which is in a corner and cannot be taken for the button.
  bool offers_language() const { return state.beginning.first_start && samples_.empty(); }
  Page onward() const { return state.beginning.first_start ? Page::offer : Page::camera; }

  void add(touch::PanelPoint point) {
    if (offers_language() && std::max(std::abs(point.x - 0.5), std::abs(point.y - 0.5)) < middle_reach) {
      language_button().act();
      return;
    }
    const auto is_here = [&](const std::array<double, 2>& other) {
      return std::hypot(other[0] - point.x, other[1] - point.y) < same_place;
    };
    if (state.next || (!samples_.empty() && is_here(samples_.back().touched))) return;
    touched_ = true;
    samples_.push_back({{point.x, point.y}, targets.at(samples_.size())});
    if (samples_.size() < targets.size()) return;

    const std::optional<calibration::PanelFit> fit =
        calibration::fit_panel_map(samples_, state.sheet().width_mm / state.sheet().height_mm);
    samples_.clear();
    slipped_ = !fit;
    if (!fit) return;
    state.draft.panel = fit->map;
    state.touch_miss = fit->worst_miss;
    state.next = onward();
  }

  Card card_{state.beginning.first_start ? render::Box{{0, 4}, 360, 96} : render::Box{{0, 25}, 360, 84}};
  std::map<int, touch::Contact> landings_;
  std::vector<calibration::PanelSample> samples_;
  bool slipped_ = false;
  bool touched_ = false;
  double touched_at_ = 0;
};

}  // namespace

std::unique_ptr<Step> touch_step(SetupState& state) { return std::make_unique<TouchStep>(state); }

}  // namespace baize::setup
