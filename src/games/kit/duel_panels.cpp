// What a duel shows round its field: the scores, the notice, a card, and their buttons.
#include <algorithm>

#include "core/language.hpp"
#include "core/player.hpp"
#include "games/kit/duel_screen.hpp"
#include "games/kit/messages.hpp"
#include "ui/cue_line.hpp"
#include "ui/theme.hpp"

namespace baize::games {
namespace {

constexpr double button_mm = 80;

}  // namespace

render::Box RailFlow::take(double width_mm) {
  if (right_mm_ - width_mm < -rail_.reach_mm() && right_mm_ < rail_.reach_mm()) {
    right_mm_ = rail_.reach_mm();
    ++row_;
  }
  const render::Box box = rail_.at(right_mm_ - width_mm / 2, width_mm, row_);
  right_mm_ -= width_mm + ui::Rail::gap_mm;
  return box;
}

std::vector<ui::Edge> DuelScreen::reading_edges() const {
  return viewpoint() ? std::vector{edge()} : std::vector{edge_, ui::opposite(edge_)};
}

std::string DuelScreen::result_in_words() const { return tr("{} wins", name_of_player(standing().winner.value())); }

std::vector<ui::Button> DuelScreen::buttons_of_the_last_shot() {
  const Standing now = standing();
  if (!now.last_player) return {};
  const auto replay = [this] {
    replay_ = replay_maker()(entry(), {now_ + ShotReplay::lead_seconds});
    make_sound(replay_->knocks());
  };
  std::vector buttons{with(ui::Icon::play, ui::button(tr("Replay"), replay))};
  if (!computer_level(now.players.at(*now.last_player))) {
    buttons.push_back(with(ui::Icon::undo, ui::button(tr("Take back"), [this] { take_back(); })));
  }
  return buttons;
}

ui::Dialog DuelScreen::result_card() {
  const auto winner_stays = [this] {
    const Standing now = standing();
    leave({.again = name_, .players = {"", now.players.at(*now.winner)}});
  };
  const auto again = [this] { rematch(); };
  return {.title = result_in_words(),
          .rows = {{ui::button(tr("Rematch"), again, true), ui::button(tr("Winner stays"), winner_stays),
                    ui::button(tr("Other game"), [this] { leave(); })}},
          .row_mm = 26,
          .title_mm = 13};
}

DuelScreen::Layout DuelScreen::layout() {
  RailFlow flow(rail());
  Layout shown;
  if (replay_) {
    const auto stop = [this] {
      replay_.reset();
      hush();
    };
    shown.buttons.push_back({flow.take(button_mm), tr("Stop"), stop, true});
    return shown;
  }
  if (settled() && !covered()) shown.card = over() ? result_card() : card();
  shown.buttons = shown.card ? shown.card->buttons(rail()) : own_buttons(flow);
  for (ui::Button& button : settled() ? buttons_of_the_last_shot() : std::vector<ui::Button>{}) {
    button.box = flow.take(button_mm);
    shown.buttons.push_back(std::move(button));
  }
  shown.rows = flow.rows();
  if (!in_motion() && !viewpoint() && !addressing_) {
    const auto cross_over = [this] {
      let_go();
      edge_ = ui::opposite(edge_);
    };
    shown.buttons.push_back({RailFlow({picture_, ui::opposite(edge_)}).take(70), tr("Play here"), cross_over});
  }
  return shown;
}

void DuelScreen::draw_strips(render::Layer& layer, int rows) const {
  const Standing now = unsaved() ? saved_standing_ : standing();
  std::string notice;
  if (!unsaved()) notice = joined({in_motion() ? "" : now.said, over() ? result_in_words() : prompt()});
  for (const ui::Edge at : reading_edges()) {
    const ui::Rail along(picture_, at);
    const auto half = [&](int side) {
      const render::Box box = along.strip(side * along.reach_mm() / 2, along.reach_mm() - ui::Rail::gap_mm,
                                          at == edge() && !viewpoint() ? rows : 1);
      return viewpoint() ? along.across(box) : box;  // in the room they stand along the top
    };
    for (const int side : {0, 1}) {
      const render::Box both = half(-1);
      const render::Box box =
          ui::part_of(both, {(side - 0.5) * both.width_mm / 2, 0}, both.width_mm / 2 - 4, both.height_mm);
      const bool to_play = side == now.turn && !now.winner;
      ui::draw_plate(layer, box, to_play ? ui::ink : ui::slate);
      const double swatch_mm = box.height_mm;
      layer.emplace_back(render::disc({ui::from_local(box, {(swatch_mm - box.width_mm) / 2, 0}), 0.33 * swatch_mm},
                                      now.colours.at(side)));
      ui::draw_label(layer, ui::part_of(box, {swatch_mm / 3, 0}, box.width_mm - swatch_mm / 1.5, box.height_mm),
                     (to_play ? "▶ " : "") + name_of_player(side) + " · " + now.details.at(side),
                     to_play ? ui::slate : ui::ink);
    }
    if (notice.empty()) continue;
    const render::Box box = ui::fitted(half(1), notice);
    ui::draw_plate(layer, box);
    ui::draw_label(layer, box, notice);
  }
}

void DuelScreen::draw(render::Scene& scene, double now) {
  const Layout shown = layout();
  if (replay_) {
    replay_->draw(scene, edge(), now);
  } else {
    const render::Box strip = rail().strip(0, 0, viewpoint() ? 1 : shown.rows);
    draw_field(scene, ui::to_local(rail().whole(), strip.centre).y + (rail().whole().height_mm + strip.height_mm) / 2);
    if (pose_) ui::draw_cue_line(scene.controls, *pose_, addressing_);
    draw_strips(scene.controls, shown.rows);
  }
  if (shown.card) shown.card->draw(scene.controls, rail());
  buttons_.draw(scene.controls, shown.buttons, now);
}

}  // namespace baize::games
