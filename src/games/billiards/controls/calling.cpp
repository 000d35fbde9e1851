#include "games/billiards/controls/calling.hpp"

#include <algorithm>
#include <cmath>

#include "core/angles.hpp"
#include "core/language.hpp"
#include "games/billiards/wording.hpp"
#include "ui/theme.hpp"

namespace baize::games::billiards {

void Calling::infer(const physics::Table& table, const Match& match, const physics::Strike& strike) {
  aim_ = strike;
  obvious_ = obvious_call(table, match, strike);
  nominating_.follow(table, match, strike);
  aimed_at_ = ball_aimed_at(table, match, strike);
  const std::optional<Call> pot = tapped(match);
  lapsed_ = pot && !is_aimed_along(pocket_azimuth_) && !may_be_meant(table, match, strike, *pot);
}

bool Calling::is_aimed_along(double azimuth) const {
  return physics::angle_apart(aim_.azimuth, azimuth) < radians(0.001);
}

bool Calling::tap(GlassPoint point, const physics::Table& table, const TableView& view, const Match& match) {
  nominating_.tap(point, view, match);
  if (call_needed(match) == CallNeeded::none) return false;
  const auto is_under = [&](const GlassDisc& disc) { return distance(point, disc.centre) <= 1.2 * disc.radius_mm; };
  const std::vector<physics::BallId> callable = callable_balls(match);
  for (const physics::Ball& ball : match.balls) {
    if (!is_under(view.ball_disc(ball.pos))) continue;
    if (std::ranges::count(callable, ball.id) == 0) return false;
    const GlassPoint way = point - view.ball_disc(match.balls.front().pos).centre;
    ball_ = ball.id;
    ball_azimuth_ = std::atan2(way.y, way.x);
    infer(table, match, aim_);
    return false;
  }
  const std::vector<GlassDisc>& holes = view.look()->holes;
  const auto hole = std::ranges::find_if(holes, is_under);
  if (hole == holes.end()) return false;
  pocket_ = static_cast<int>(hole - holes.begin());
  pocket_azimuth_ = aim_.azimuth;
  lapsed_ = false;
  // If the aim has since left the tapped ball for another, it is that one's pocket.
  if (ball_ && obvious_ && obvious_->ball != ball_ && !is_aimed_along(ball_azimuth_) &&
      !may_be_meant(table, match, aim_, {Call::Kind::pot, *ball_, *pocket_})) {
    ball_.reset();
  }
  return true;
}

void Calling::declare(const Call& call, double azimuth) {
  ball_azimuth_ = pocket_azimuth_ = azimuth;
  lapsed_ = false;
  const bool pots = call.kind == Call::Kind::pot;
  const bool nominates = call.kind == Call::Kind::nominate;
  nominating_.name(nominates ? std::optional(call.ball) : std::nullopt, azimuth);
  declared_ = pots || nominates ? Call::Kind::none : call.kind;
  ball_ = pots ? std::optional(call.ball) : std::nullopt;
  pocket_ = pots ? std::optional(call.pocket) : std::nullopt;
}

void Calling::withdraw(const Call& call) {
  if (declared_ == call.kind) declared_ = Call::Kind::none;
  if (nominating_.named() == call.ball) nominating_ = {};
  if (ball_ == call.ball) ball_.reset();
  if (pocket_ == call.pocket) pocket_.reset();
}

std::optional<Call> Calling::tapped(const Match& match) const {
  if (!pocket_) return std::nullopt;
  const std::vector<physics::BallId> callable = callable_balls(match);
  physics::BallId ball = callable.size() == 1 ? callable.front() : physics::no_ball;
  ball = ball_.value_or(obvious_ ? obvious_->ball : aimed_at_.value_or(ball));
  return ball == physics::no_ball ? std::nullopt : std::optional(Call{Call::Kind::pot, ball, *pocket_});
}

Call Calling::call(const Match& match) const {
  if (declared_ != Call::Kind::none) return {.kind = declared_};
  const std::optional<Call> pot = lapsed_ ? std::nullopt : tapped(match);
  return nominating_.call().value_or(pot.value_or(obvious_.value_or(Call{})));
}

Call Calling::nomination() const {
  return nominating_.call().value_or(obvious_ && obvious_->kind == Call::Kind::nominate ? *obvious_ : Call{});
}

std::string Calling::in_words(const Match& match) const {
  const Call made = call(match);
  if (made.kind == Call::Kind::safety) return tr("Safety.");
  if (made.kind == Call::Kind::push_out) return tr("Push-out.");
  if (made.kind == Call::Kind::nominate) {
    const std::string ball = ball_in_words({match.rules.game}, made.ball);
    return match.frame.on_colour ? tr("Nominated: {}.", ball) : tr("Free ball: {}.", ball);
  }
  if (call_needed(match) == CallNeeded::none) return "";
  if (made.kind == Call::Kind::pot) return tr("Called: {}.", ball_in_words({match.rules.game}, made.ball));
  if (!lacks_pocket(match)) return tr("No call.");
  return tr("Tap a pocket for {}.", ball_in_words({match.rules.game}, callable_balls(match).front()));
}

bool Calling::lacks_pocket(const Match& match) const {
  return call_needed(match) == CallNeeded::last_ball && call(match).kind == Call::Kind::none;
}

void Calling::draw(render::Layer& layer, const TableView& view, const Match& match) const {
  const Call made = call(match);
  const auto mark = [&](GlassDisc disc) {
    const double scale = std::min(1.0, disc.radius_mm / 7);  // on a small ball it would take in its neighbours
    layer.emplace_back(render::ring({disc.centre, disc.radius_mm + 4 * scale}, 2.2 * scale, ui::brass));
  };
  if (lacks_pocket(match)) {
    for (const GlassDisc& hole : view.look()->holes) layer.emplace_back(render::ring(hole, 1.2, ui::brass));
  }
  if (made.ball == physics::no_ball) return;
  if (made.kind == Call::Kind::pot) mark(view.look()->holes.at(made.pocket));
  mark(view.ball_disc(physics::ball_of(match.balls, made.ball).pos));
}

}  // namespace baize::games::billiards
