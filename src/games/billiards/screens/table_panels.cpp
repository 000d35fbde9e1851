// What a table shows round the balls: marks, the notice, a card, and their buttons.
#include <algorithm>
#include <cmath>
#include <iterator>

#include "core/language.hpp"
#include "core/player.hpp"
#include "games/billiards/screens/table_screen.hpp"
#include "games/billiards/wording.hpp"
#include "games/kit/shot_replay.hpp"
#include "ui/theme.hpp"

namespace baize::games::billiards {
namespace {

constexpr double replay_rate = 0.4;

ui::Button guide_button(Player& player) {
  constexpr std::array guides{phrase("Guide: none"), phrase("Guide: ghost ball"), phrase("Guide: full paths")};
  const auto guide = static_cast<std::size_t>(player.guide);
  return ui::button(std::string(translated(guides.at(guide))),
                    [&player, next = (guide + 1) % guides.size()] { player.guide = static_cast<GuideLength>(next); });
}

}  // namespace

ui::Button TableScreen::take_back_button() {
  const auto want = [this] {
    const auto is_person = [](const Player& player) { return !computer_level(player.name); };
    if (!record_.terms.opponent_confirms || !std::ranges::all_of(record_.players, is_person)) return take_back();
    ask(Request::take_back);
  };
  return with(ui::Icon::undo, ui::button(tr("Take back"), want));
}

void TableScreen::ask(Request request) {
  asking_ = request;
  more_open_ = false;
  let_go();
}

Side TableScreen::asked() const {
  return other_side((asking_ == Request::take_back ? record_.last->before : record_.position).match()->turn);
}

ui::Button TableScreen::replay_button(std::string label) {
  const auto replay = [this] {
    playback_.emplace(table_, record_.last->shot, record_.last->strike, now_ + ShotReplay::lead_seconds, replay_rate);
    make_sound(playback_->knocks());
    more_open_ = false;
    let_go();
  };
  return with(ui::Icon::play, ui::button(std::move(label), replay));
}

ui::Button TableScreen::spin_from_cue_button() {
  const bool wanted = preferences().spin_from_cue(shooters_name());
  const auto change = [this, wanted, name = shooters_name()] {
    // The file is read again, since a player may have been forgotten during this game.
    if (!preferences_refused_) preferences_.reset();
    preferences().set_spin_from_cue(name, !wanted);
    if (!preferences_refused_) preferences().keep(files());
  };
  return ui::button(tr("Spin from the cue"), change, wanted);
}

std::vector<ui::Button> TableScreen::buttons() {
  const std::optional<ui::Dialog> dialog = shown_card();
  std::vector<ui::Button> all = dialog ? dialog->buttons(card_rail()) : std::vector<ui::Button>{};
  if (replaying()) {
    const auto stop = [this] {
      playback_.reset();
      hush();
    };
    all.push_back({boxes().more, tr("Stop"), stop, true});
  } else if (!dialog) {
    add_control_buttons(all);
  }
  if (!playback_ && !in_room() && !aiming_.cue_is_at_the_ball()) add_seat_buttons(all);
  return all;
}

void TableScreen::add_control_buttons(std::vector<ui::Button>& buttons) {
  auto [rail, more] = own_buttons();
  const ControlBoxes controls = boxes();
  if (awaits_stroke()) {
    if (record_.match() != nullptr && in_hand() && !hands_off()) {
      rail.insert(
          rail.begin(),
          ui::button(placing_ ? tr("Now aim") : tr("Move the ball"), [this] { placing_ = !placing_; }, placing_));
    }
    const bool fouled = record_.last && record_.last->fault;
    if (record_.last) (fouled ? rail : more).push_back(replay_button(fouled ? tr("Why?") : tr("Replay")));
    if (may_take_back()) rail.push_back(take_back_button());
    more.push_back(guide_button(shooter()));
    more.push_back(ui::button(tr("Left-handed"), [this] { shooter().seat.left_handed ^= true; }, seat().left_handed));
    add_spin_button(buttons, more);
    buttons.push_back({controls.more, tr("More"), [this] { more_open_ = !more_open_; }, more_open_});
  } else if (!playback_ && hands_off() && may_take_back()) {
    rail.push_back(take_back_button());
  }

  const std::size_t fitting = std::min(rail.size(), controls.buttons.size());
  more.insert(more.begin(), rail.begin() + static_cast<std::ptrdiff_t>(fitting), rail.end());
  for (std::size_t index = 0; index < fitting; ++index) {
    buttons.emplace_back(std::move(rail[index])).box = controls.buttons[index];
  }
  if (!awaits_stroke()) more.resize(std::min(more.size(), rail.size() - fitting));
  if (more_open_ || paused()) add_more_buttons(buttons, std::move(more));
}

void TableScreen::add_spin_button(std::vector<ui::Button>& buttons, std::vector<ui::Button>& more) {
  if (hands_off()) return;
  more.push_back(spin_from_cue_button());
  if (aiming_.spin_is_open() && !more_open_) buttons.emplace_back(more.back()).box = SpinDisc::button_box(boxes().spin);
}

void TableScreen::add_more_buttons(std::vector<ui::Button>& buttons, std::vector<ui::Button> more) {
  const ControlBoxes controls = boxes();
  const double width_mm = std::min(130.0, 0.85 * ui::Rail(view_.picture(), controls.edge).reach_mm());
  constexpr std::size_t buttons_a_column = 6;
  const double inward = std::copysign(1.0, ui::to_local(controls.more, {}).x);
  for (std::size_t index = 0; index < more.size(); ++index) {
    const std::size_t column = index / buttons_a_column;
    const double x_mm =
        (width_mm - controls.more.width_mm) / 2 + (width_mm + ui::Rail::gap_mm) * static_cast<double>(column);
    const double y_mm = 40 + (ui::control_height_mm + ui::Rail::gap_mm) * static_cast<double>(index % buttons_a_column);
    ui::Button& button = buttons.emplace_back(std::move(more[index]));
    button.box = ui::part_of(controls.more, {inward * x_mm, y_mm}, width_mm, ui::control_height_mm);
    button.act = [this, act = std::move(button.act)] {
      act();
      more_open_ = more_open_ && awaits_stroke();
    };
  }
}

void TableScreen::add_seat_buttons(std::vector<ui::Button>& buttons) {
  constexpr double width_mm = 70;
  if (aiming_.under_a_finger()) return;
  const ui::Edge taken = boxes().edge;
  for (const ui::Edge edge : ui::edges) {
    if (edge == taken) continue;
    const ui::Rail rail(view_.picture(), edge);
    buttons.push_back({rail.at(rail.reach_mm() - ui::Rail::menu_mm - width_mm / 2, width_mm), tr("Play here"),
                       [this, edge] { shooter().seat = {edge, seat().left_handed}; }});
  }
}

std::optional<ui::Dialog> TableScreen::shown_card() {
  if (playback_ || covered()) return std::nullopt;
  if (!asking_) return card();
  const ui::Button no = ui::button(tr("No"), [this] { asking_.reset(); });
  if (asking_ == Request::hints) {
    const auto agree = [this] {
      asking_.reset();
      record_.help.hints_agreed = true;
      look_for_hint();
    };
    return ui::Dialog{.title = tr("{}, may hints be used in this match?", name_of_side(record_, asked())),
                      .rows = {{ui::words(tr("Both sides may then have them, and the record says so."))},
                               {no, ui::button(tr("Yes"), agree)}},
                      .width_mm = 320};
  }
  const Turn& turn = *record_.last;
  return ui::Dialog{.title = tr("{}, may that shot be taken back?", name_of_side(record_, asked())),
                    .rows = {{ui::words(turn.timed_out ? tr("Time ran out.") : strike_in_words(turn.strike))},
                             {no, ui::button(tr("Yes"), [this] { take_back(); })}},
                    .width_mm = 320};
}

ui::Rail TableScreen::card_rail() const {
  if (!asking_ || in_room()) return {view_.picture(), seat().edge};
  Match theirs = *(asking_ == Request::take_back ? record_.last->before : record_.position).match();
  theirs.turn = asked();
  return {view_.picture(), record_.players.at(theirs.player()).seat.edge};
}

std::vector<ui::Edge> TableScreen::reading_edges(ui::Edge edge) const {
  return in_room() ? std::vector{seat().edge} : std::vector{edge, ui::opposite(edge)};
}

render::Box TableScreen::strip_at(ui::Edge edge, int side) const {
  const ControlBoxes controls = boxes();
  const int rows = edge == controls.edge ? controls.rows : 1;
  const ui::Rail rail(view_.picture(), edge);
  // In the room it stands along the top, clear of the table.
  if (in_room() && !ui::is_long(edge)) return rail.across(rail.strip(0, 2 * rail.reach_mm(), side < 0 ? 1 : 2));
  if (in_room()) return rail.across(rail.strip(side * rail.reach_mm() / 2, rail.reach_mm() - ui::Rail::gap_mm));
  if (!ui::is_long(edge)) return rail.strip(0, 2 * rail.reach_mm(), rows);
  const std::vector<GlassDisc>& holes = view_.look()->holes;
  const double width_mm = rail.reach_mm() - ui::Rail::gap_mm - (holes.empty() ? 0 : 1.2 * holes.front().radius_mm);
  return rail.strip(side * (rail.reach_mm() - width_mm / 2), width_mm, rows);
}

std::string TableScreen::notice() const {
  if (coming_) return "";
  if (playback_) {
    const Turn& turn = *record_.last;
    return turn.fault || turn.timed_out ? rule_behind(turn) : strike_in_words(turn.strike);
  }
  if (aiming_.cue_is_lost(now_)) return tr("The camera has lost sight of the cue.");
  std::string said = record_.cause == Record::Cause::shot ? ruling_in_words(record_) : "";
  if (taken_back_) said = joined({tr("Taken back."), strike_in_words(*taken_back_)});
  if (paused()) return prompt();
  if (!awaits_stroke()) return said;
  if (aiming_.height_is_untold() && aiming_.cue_is_at_the_ball())
    return joined({tr("Tip height unseen: set follow or draw on Spin."), prompt()});
  if (hint_ || hinting_) return joined({hint_in_words(), prompt()});
  return joined({said, placing() && said.empty() ? tr("Drag the cue ball, or tap a place for it.") : "", prompt()});
}

void TableScreen::draw(render::Scene& scene, double now) {
  scene.table = view_.look();
  draw_cloth(scene.on_cloth);
  if (playback_) {
    playback_->draw(scene, view_, now);
  } else {
    for (const physics::Ball& ball : record_.position.balls()) scene.balls.push_back(view_.look_of(ball));
  }
  if (replaying()) scene.eye = playback_->eye(now, view_.picture(), seat().edge);
  if (viewpoint() && awaits_stroke() && !placing() && !carry_.held()) {
    const CueStick cue(table_, record_.position.balls(), intended());
    scene.cue = aiming_.pulled() || hands_off() ? cue.drawn() : cue.at_rest();
    if (const auto& ghost = guide_.sketch().ghost) {
      scene.balls.push_back({.disc = view_.ball_disc({*ghost, 0}), .colour = ui::ink.faded(0.3)});
    }
  }
  draw_scores(scene.notices);
  draw_notice(scene.notices);
  if (const auto finger = aiming_.aiming_finger(); finger && !in_room())
    guide_.draw_magnified(scene.controls, view_, *finger);
  if (const std::optional<ui::Dialog> dialog = shown_card()) {
    dialog->draw(scene.controls, card_rail());
  } else if (!replaying()) {
    aiming_.draw_controls(scene.controls, boxes(), awaits_stroke() && !hands_off());
  }
  buttons_.draw(scene.controls, buttons(), now);
}

void TableScreen::draw_cloth(render::Layer& layer) const {
  const bool new_rack = record_.match() != nullptr && record_.match()->is_break && !playback_;
  if (record_.last && record_.last->fault && record_.last->fault->place && !coming_ && !new_rack) {
    const GlassDisc contact = view_.ball_disc({*record_.last->fault->place, 0});
    for (const double radii : {1.5, 2.0}) {
      layer.emplace_back(render::ring({contact.centre, radii * contact.radius_mm}, 1.6, ui::warning));
    }
  }
  if (awaits_stroke() || record_.match() == nullptr) draw_marks(layer);
  if (!awaits_stroke()) return;
  if (taken_back_) {
    const GlassPoint along{std::cos(taken_back_->azimuth), std::sin(taken_back_->azimuth)};
    render::Shape read = render::line(own_ball().centre - along * 60, own_ball().centre + along * 200, 2.4, ui::brass);
    read.dash_mm = 5;
    layer.emplace_back(read);
  }
  if (shows_contact()) contact_dial_.draw(layer, intended());
  draw_hint(layer);
  if (!placing()) layer.insert(layer.end(), guide_.lines().begin(), guide_.lines().end());
  aiming_.draw_cue_line(layer, now_);
}

void TableScreen::draw_notice(render::Layer& layer) const {
  const std::string words = notice();
  if (words.empty()) return;
  const bool fouled = record_.cause == Record::Cause::shot && record_.last->fault;
  for (const ui::Edge edge : reading_edges(seat().edge)) {
    const render::Box box = ui::fitted(strip_at(edge, 1), words);
    ui::draw_plate(layer, box);
    if (fouled) layer.emplace_back(render::Shape{box, box.height_mm / 2, ui::warning, 1});
    ui::draw_label(layer, box, words, fouled ? ui::warning : ui::ink);
  }
}

}  // namespace baize::games::billiards
