#include "games/kit/duel_table.hpp"

#include <cmath>
#include <utility>

#include <nlohmann/json.hpp>

#include "core/language.hpp"
#include "games/kit/messages.hpp"
#include "games/kit/result_card.hpp"
#include "games/kit/scoreboard.hpp"
#include "ui/cue_line.hpp"
#include "ui/theme.hpp"

namespace baize::games {
namespace {

using nlohmann::json;

constexpr double duel_button_mm = 80;

ScorePlate plate_of(const Standing& standing, int side) {
  return {standing.players.at(side).label(), standing.details.at(side), side == standing.turn && !standing.winner,
          standing.colours.at(side)};
}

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

DuelTable::DuelTable(const Setup& setup, Outbox& outbox)
    : outbox_(outbox), picture_(setup.picture), edge_(ui::is_long(setup.edge) ? setup.edge : ui::Edge::near) {}

std::vector<ui::Edge> DuelTable::reading_edges() const {
  return viewpoint() ? std::vector{edge()} : std::vector{edge_, ui::opposite(edge_)};
}

double DuelTable::clear_mm(const DuelPanels& panels) {
  const render::Box strip = rail().strip(0, 0, viewpoint() ? 1 : layout(panels).rows);
  return ui::to_local(rail().whole(), strip.centre).y + (rail().whole().height_mm + strip.height_mm) / 2;
}

bool DuelTable::covers(GlassPoint point, const DuelPanels& panels) { return covers(point, layout(panels)); }

bool DuelTable::covers(GlassPoint point, const Layout& shown) const {
  if (ui::button_at(shown.buttons, point) != nullptr) return true;
  if (shown.card) return ui::reaches(shown.card->box(rail()), point);
  return ui::to_local(rail().strip(0, 0, shown.rows), point).y < 0;
}

DuelTouch DuelTable::touch(const touch::Gesture& gesture, double now, const DuelPanels& panels) {
  clock_.note(now);
  if (context_.covered && !gesture.ends()) return {};
  const Layout shown = layout(panels);
  const bool free = !covers(gesture.start, shown) && !addressing_;
  presses_.touch(gesture, shown.buttons);
  return {std::exchange(command_, DuelTouch::Command::none), free};
}

DuelCue DuelTable::cue(const vision::CueReading& reading, double now, const std::optional<GlassDisc>& piece) {
  clock_.note(now);
  const bool heeded = piece && !context_.covered;
  pose_ = heeded ? reading.pose : std::nullopt;
  const bool was_addressing = std::exchange(addressing_, pose_ && reading.addressing);
  DuelCue seen{.arrived = addressing_ && !was_addressing, .stroke = heeded ? reading.stroke : std::nullopt};
  if (addressing_) {
    const GlassPoint along{std::cos(pose_->azimuth), std::sin(pose_->azimuth)};
    seen.azimuth = pose_->azimuth;
    seen.side = cross(pose_->tip - piece->centre, along) / piece->radius_mm;
  }
  return seen;
}

double DuelTable::advance(const Context& context, const Standing& standing) {
  context_ = context;
  if (!outbox_.unsaved()) saved_standing_ = standing;
  if (replay_ && replay_->over(context.now - ShotReplay::lead_seconds)) replay_.reset();
  return clock_.advance(context.now);
}

void DuelTable::replay(ShotReplayMaker make_replay, const journal::Entry& entry) {
  replay_ = make_replay(entry, {now() + ShotReplay::lead_seconds});
  outbox_.play(replay_->knocks());
}

ui::Dialog DuelTable::result(const Standing& standing) {
  const auto rematch = [this] {
    command_ = DuelTouch::Command::rematch;
    begins_game_ = true;
  };
  const PlayAgain again = winner_stays(standing.game, standing.players, *standing.winner);
  return result_card(standing.result(), result_buttons(outbox_, rematch, again));
}

void DuelTable::add_last_shot_buttons(std::vector<ui::Button>& buttons, RailFlow& flow, const Player& player) {
  const auto add = [&](ui::Icon icon, std::string label, DuelTouch::Command command) {
    buttons.push_back(
        with(icon, {flow.take(duel_button_mm), std::move(label), [this, command] { command_ = command; }}));
  };
  add(ui::Icon::play, tr("Replay"), DuelTouch::Command::replay);
  if (!player.is_computer()) add(ui::Icon::undo, tr("Take back"), DuelTouch::Command::take_back);
}

DuelTable::Layout DuelTable::layout(const DuelPanels& panels) {
  Layout shown;
  if (replay_) {
    const auto stop = [this] {
      replay_.reset();
      outbox_.hush();
    };
    shown.buttons.push_back({RailFlow(rail()).take(duel_button_mm), tr("Stop"), stop, true});
    return shown;
  }
  // A shot's outcome is shown only once it is at rest and on disk.
  const bool settled = !panels.in_motion && !outbox_.unsaved();
  const Standing& standing = panels.standing;
  if (settled && !context_.covered) shown.card = standing.winner ? result(standing) : panels.card;
  shown.buttons = shown.card ? shown.card->buttons(rail()) : panels.buttons;
  RailFlow flow = shown.card ? RailFlow(rail()) : panels.rail;
  if (settled && standing.last_player) {
    add_last_shot_buttons(shown.buttons, flow, standing.players.at(*standing.last_player));
  }
  shown.rows = flow.rows();
  if (!panels.in_motion && !viewpoint() && !addressing_) {
    const auto cross_over = [this] {
      command_ = DuelTouch::Command::let_go;
      edge_ = ui::opposite(edge_);
    };
    shown.buttons.push_back({RailFlow({picture_, ui::opposite(edge_)}).take(70), tr("Play here"), cross_over});
  }
  return shown;
}

void DuelTable::draw_scoreboard(render::Layer& layer, const DuelPanels& panels, int rows) const {
  const Standing& standing = outbox_.unsaved() ? saved_standing_ : panels.standing;
  const std::string notice =
      joined({panels.in_motion ? "" : standing.said, standing.winner ? standing.result() : panels.prompt});
  for (const ui::Edge at : reading_edges()) {
    const ui::Rail along(picture_, at);
    const auto half = [&](int side) {
      const render::Box box = along.strip(side * along.reach_mm() / 2, along.reach_mm() - ui::Rail::gap_mm,
                                          at == edge() && !viewpoint() ? rows : 1);
      return viewpoint() ? along.across(box) : box;  // in the room they stand along the top
    };
    draw_score_plates(layer, half(-1), {plate_of(standing, 0), plate_of(standing, 1)});
    if (!outbox_.unsaved()) draw_notice(layer, half(1), notice);
  }
}

void DuelTable::draw(render::Scene& scene, const Context& context, const DuelPanels& panels) {
  const Layout shown = layout(panels);
  if (replay_) {
    replay_->draw(scene, edge(), context);
  } else {
    if (pose_) ui::draw_cue_line(scene.controls, *pose_, addressing_);
    draw_scoreboard(scene.controls, panels, shown.rows);
  }
  if (shown.card) shown.card->draw(scene.controls, rail());
  presses_.draw(scene.controls, shown.buttons, context.now);
}

}  // namespace baize::games
