#include "games/billiards/screens/table_controls.hpp"

#include <algorithm>
#include <cmath>
#include <iterator>
#include <utility>

#include "core/angles.hpp"
#include "core/language.hpp"
#include "ui/card.hpp"
#include "ui/layout.hpp"

namespace baize::games::billiards {
namespace {

constexpr double controls_card_mm = 340;

ui::Widget guide_choice(GuideLength& length) {
  ui::Widget options = ui::choice({tr("None"), tr("Ghost ball"), tr("Full paths")}, static_cast<std::size_t>(length),
                                  [&length](std::size_t chosen) { length = static_cast<GuideLength>(chosen); });
  return ui::row(
      {ui::icon(ui::Icon::target, 8.5), ui::label(tr("Guide"), ui::style::strong), std::move(options).grown()});
}

/// In hundredths of as far as a tip can safely go.
std::string tip_in_figures(GlassPoint tip) {
  const auto share = [](double offset) { return std::lround(100 * std::abs(offset) / tip_limit); };
  std::string height = tip.y > 0 ? tr("Follow {}%", share(tip.y)) : tr("Draw {}%", share(tip.y));
  std::string side = tip.x > 0 ? tr("Right {}%", share(tip.x)) : tr("Left {}%", share(tip.x));
  if (share(tip.x) == 0) return share(tip.y) == 0 ? tr("Centre") : height;
  return share(tip.y) == 0 ? side : height + " · " + side;
}

std::string who_sets(const SpinSetting& setting) {
  if (setting.set_elevation) return tr("Touch the ball where the tip should meet it.");
  return setting.set_tip ? tr("Your cue sets the side and the elevation.") : tr("Your cue sets all of these.");
}

}  // namespace

ui::Action TableControls::opener(Open card) {
  return [this, card] {
    open_ = open_ == card ? Open::nothing : card;
    opened_at_ = state_.clock.now();
  };
}

std::optional<KeptButton> TableControls::move_ball_button() {
  if (state_.record.match() == nullptr) return std::nullopt;
  const bool placing = state_.is<Placing>();
  const auto toggle = [this, placing] {
    close();
    state_.await(!placing);
  };
  return KeptButton{with(placing ? ui::Icon::target : ui::Icon::move,
                         ui::button(placing ? tr("Now aim") : tr("Move the ball"), toggle, placing)),
                    may_shoot() && state_.ball_in_hand(),
                    {tr("Now aim"), tr("Move the ball")}};
}

ui::Button TableControls::close_button() {
  return with(ui::Icon::close, ui::button(tr("Close"), [this] { close(); }));
}

ui::Widget TableControls::spin_button(bool labelled) {
  const ui::Action open = may_shoot() ? opener(Open::spin) : ui::Action();
  return ui::rail_button(with(ui::Icon::sliders, ui::button(tr("Spin"), open, open_ == Open::spin)), labelled);
}

std::vector<ui::Placed> TableControls::placed(ShotButtons buttons) {
  const RailRoom room(state_.view.picture(), state_.seat());
  AimControls& aim = shooting_.controls();
  const bool more_may_open = state_.awaits_stroke() || state_.is<Paused>();
  RailParts parts{.slider = aim.slider(may_shoot()),
                  .wheel = aim.wheel(may_shoot()),
                  .keys = spin_keys(aim.spin_setting(may_shoot()), room.stun_key),
                  .spin = spin_button(room.two_rows),
                  .take_back = std::move(buttons.take_back),
                  .replay = std::move(buttons.replay),
                  .move_ball = move_ball_button(),
                  .own = std::move(buttons.rail)};
  if (buttons.has_more) parts.more = more_button(more_may_open ? opener(Open::more) : ui::Action(), more_is_open());
  std::vector<ui::Button> under_more;
  std::vector<ui::Placed> all{place_controls(std::move(parts), state_.view.picture(), state_.seat(), &under_more)};

  if (state_.covered) return all;
  if (open_ == Open::spin && may_shoot()) all.push_back(spin_card());
  if (open_ == Open::more && more_may_open) {
    if (!room.spin_button && may_shoot())
      under_more.push_back(with(ui::Icon::sliders, ui::button(tr("Spin"), opener(Open::spin))));
    std::ranges::move(buttons.more, std::back_inserter(under_more));
    all.push_back(more_card(std::move(under_more)));
  }
  return all;
}

ui::Placed TableControls::more_card(std::vector<ui::Button> buttons) {
  for (ui::Button& button : buttons) {
    if (!button.act) continue;
    button.act = [this, act = std::move(button.act)] {
      close();
      act();
    };
  }
  std::vector<ui::Widget> parts;
  if (!buttons.empty()) parts.push_back(ui::button_row(std::move(buttons)));
  if (!state_.computers_turn()) {
    const auto change_hands = [this] {
      Seat& seat = state_.shooter().seat;
      seat = {seat.edge, !seat.left_handed};
    };
    parts.push_back(guide_choice(state_.shooter().guide));
    parts.push_back(ui::wrapped({ui::toggle(tr("Left-handed"), state_.seat().left_handed, change_hands).grown(),
                                 shooting_.spin_from_cue_toggle().grown()}));
  }
  ui::Card card{.body = ui::column(std::move(parts)), .actions = {close_button()}, .width_mm = controls_card_mm};
  return beside_controls(ui::place(std::move(card), state_.view.picture(), state_.seat().edge));
}

ui::Placed TableControls::spin_card() {
  // So that the disc keeps still under a finger, whatever the words.
  constexpr double words_width_mm = 150;
  constexpr double words_height_mm = 44;
  const SpinSetting setting = shooting_.controls().spin_setting(true);
  ui::Widget words = ui::column(
      {ui::label(tip_in_figures(setting.spin.tip), ui::style::strong.in(ui::brass)),
       ui::label(tr("Elevation {}°", std::lround(degrees(setting.spin.elevation))), ui::style::strong.in(ui::brass)),
       ui::label(who_sets(setting), ui::style::note)},
      1);
  ui::Widget all = ui::wrapped({ui::row({spin_disc(setting).grown(), elevation_gauge(setting).grown()}, 6).grown(),
                                ui::column({std::move(words).sized(words_width_mm, words_height_mm),
                                            shooting_.spin_from_cue_toggle().sized(words_width_mm, 0),
                                            ui::widget_of(close_button(), 17).sized(words_width_mm, 0)},
                                           3)
                                    .grown()},
                               6);
  ui::Card card{.body = std::move(all), .width_mm = 320};
  return beside_controls(ui::place(std::move(card), state_.view.picture(), state_.seat().edge));
}

ui::Placed TableControls::beside_controls(ui::Placed card) const {
  const render::Box cloth = ui::Rail(state_.view.picture(), state_.seat().edge).cloth();
  const auto at = [&](ui::Half half) {
    const double x_mm = (cloth.width_mm - card.box.width_mm) / 2;
    return ui::part_of(card.box, {half == ui::Half::right ? x_mm : -x_mm, 0}, card.box.width_mm, card.box.height_mm);
  };
  const ui::Half half = state_.seat().half();
  const auto hides_ball = [&](ui::Half each) { return may_shoot() && ui::reaches(at(each), state_.own_ball().centre); };
  card.box = at(hides_ball(half) && !hides_ball(ui::other(half)) ? ui::other(half) : half);
  card.arrived = ui::arrival(state_.clock.now() - opened_at_);
  return card;
}

std::vector<ui::Placed> TableControls::seat_buttons() {
  // An arm lies over the rail during a stroke, and the controls never move under a finger.
  const bool busy = shooting_.aim().cue_is_at_the_ball() || shooting_.aim().under_a_finger() || state_.is<Rolling>();
  std::vector<ui::Placed> all;
  for (const ui::Edge edge : ui::edges) {
    if (edge == state_.seat().edge) continue;
    const auto sit = [this, edge, busy] {
      if (!busy) state_.shooter().seat = {edge, state_.seat().left_handed};
    };
    ui::Button button = with(ui::Icon::pin, ui::button(tr("Play here"), sit));
    button.quiet = true;
    const ui::Rail rail(state_.view.picture(), edge);
    ui::Widget key = ui::rail_button(std::move(button)).sized(0, rail.rows() == 2 ? 19 : 0);
    all.push_back(rail.place(ui::row({ui::spacer(), std::move(key)}), ui::Half::right));
  }
  return all;
}

}  // namespace baize::games::billiards
