#include "games/billiards/view/guide.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "games/billiards/view/ball_marks.hpp"
#include "physics/placement.hpp"
#include "physics/timeline.hpp"
#include "ui/theme.hpp"

namespace baize::games::billiards {
namespace {

using physics::Event;
using physics::EventKind;
using physics::flat;

/// It is finer where a ball is so small on the glass that the line would hide which part of it is meant.
double path_mm(const TableView& view) { return std::min(1.4, 0.2 * view.ball_disc({}).radius_mm); }

/// How long the line is for a ball that leaves the contact with all of the speed, in ball radii. On the longest tables
/// it is more of them, so as to be as long on the glass.
double departure_radii(const physics::Table& table) {
  return std::max(9.0, table.length() / 10.5 / table.ball_radius());
}

bool ends_the_guide(const Event& event) {
  return event.kind != EventKind::strike && event.kind != EventKind::roll && event.kind != EventKind::cloth;
}

/// Spin bends a leg, so it is drawn as chords: as few as keep within a hair of the curve.
Sketch::Line path_of(std::span<const physics::Leg> legs, double from, double until) {
  constexpr double hair = 0.0004;  // m
  Sketch::Line line;
  for (const physics::Leg& leg : legs) {
    const double start = std::max(from, leg.start);
    const double seconds = std::min(until, leg.end) - start;
    if (seconds <= 0) continue;
    const auto at = [&](double share) { return flat(leg.pos_at(start + share * seconds)); };
    const physics::Vec2 chord = at(1) - at(0);
    if (glm::length(chord) < hair) continue;
    const double bulge =
        std::abs(glm::dot(flat(leg.acc), physics::left_of(glm::normalize(chord)))) * seconds * seconds / 8;
    const int chords = 1 + static_cast<int>(std::sqrt(bulge / hair));
    for (int index = line.empty() ? 0 : 1; index <= chords; ++index) line.push_back(at(1.0 * index / chords));
  }
  return line;
}

/// From a ball's rim along `way`, for that many radii, or as far as it gets before a cushion, a pocket or one of
/// `others` stops it.
Sketch::Line line_ahead(const physics::Table& table, std::span<const physics::Ball> others, physics::Vec2 centre,
                        physics::Vec2 way, double radii) {
  constexpr double step_radii = 0.1;
  const physics::Vec2 radius = glm::normalize(way) * table.ball_radius();
  int steps = 0;
  while ((steps + 1) * step_radii <= radii &&
         physics::can_place(table, others, centre + radius * ((steps + 1) * step_radii)))
    ++steps;
  return {centre + radius, centre + radius * (1 + steps * step_radii)};
}

std::vector<physics::Ball> all_but(std::span<const physics::Ball> balls, physics::BallId one, physics::BallId other) {
  std::vector<physics::Ball> rest(balls.begin(), balls.end());
  std::erase_if(rest, [&](const physics::Ball& ball) { return ball.id == one || ball.id == other; });
  return rest;
}

/// The velocity with which the ball that is hit, the contact's `hit`, sets off. One that is backed by a pack is thrown
/// out of it again in the same instant, which says nothing of the aim, so for it this is the way that it is driven.
physics::Vec2 drive_of(const physics::Table& table, std::span<const physics::Ball> others, const Event& contact,
                       std::size_t hit) {
  const physics::Motion& object = contact.after.at(hit);
  const physics::Vec2 centres = glm::normalize(flat(object.pos - contact.after.at(1 - hit).pos));
  const auto backing = std::ranges::count_if(others, [&](const physics::Ball& other) {
    const physics::Vec2 way = flat(other.pos - object.pos);
    return glm::length(way) < 2.1 * table.ball_radius() && glm::dot(way, centres) > -table.ball_radius();
  });
  const bool thrown_back = backing > 1 || glm::dot(flat(object.vel), centres) <= 0;
  return thrown_back ? centres * glm::length(flat(object.vel)) : flat(object.vel);
}

/// The way that one of a contact's two balls sets off, as long as its share of the speed. It may be empty.
Sketch::Line departure_of(const physics::Table& table, std::span<const physics::Ball> others, const Event& contact,
                          std::size_t which) {
  const physics::Motion& motion = contact.after.at(which);
  const double share = glm::length(flat(motion.vel)) / glm::length(flat(contact.after[0].vel + contact.after[1].vel));
  if (!(share > 0.1)) return {};
  Sketch::Line line =
      line_ahead(table, others, flat(motion.pos), flat(motion.vel), departure_radii(table) * std::min(share, 1.0));
  return line.front() == line.back() ? Sketch::Line{} : line;
}

}  // namespace

bool Guide::update(const TableView& view, const physics::Table& table, std::span<const physics::Ball> balls,
                   const physics::Strike& strike, GuideLength length, std::vector<physics::BallId> not_on) {
  Question question{strike, length, std::move(not_on)};
  if (shown_ == question) return false;
  shown_ = std::move(question);
  lines_.clear();
  sketch_ = {};
  contact_.reset();
  if (length == GuideLength::stub) {
    const physics::Vec2 ball = flat(physics::ball_of(balls, strike.ball).pos);
    const Sketch::Line ahead = line_ahead(table, all_but(balls, strike.ball, strike.ball), ball,
                                          physics::towards(strike.azimuth), departure_radii(table) - 1);
    add(view, {ball, ahead.back()}, ui::ink.faded(0.7));
    return true;
  }

  const physics::Shot shot = physics::simulate(table, balls, strike);
  const auto end = std::ranges::find_if(shot.events, ends_the_guide);
  if (end == shot.events.end()) return true;
  const physics::Timeline timeline(table, shot);
  const auto disc_at = [&](physics::BallId ball, double t) { return view.ball_disc(timeline.ball_at(ball, t).pos); };
  const GlassDisc ghost = disc_at(strike.ball, end->t);
  const std::size_t hit = end->ball == strike.ball ? 1 : 0;
  Event meeting = *end;
  const std::vector<physics::Ball> others = all_but(balls, end->ball, end->other);
  if (end->kind == EventKind::ball) {
    const physics::BallId object = hit == 1 ? end->other : end->ball;
    const physics::Vec2 way = drive_of(table, others, *end, hit);
    meeting.after.at(hit).vel = {way, 0};
    contact_ = {ghost, object, GlassPoint{way.x, way.y} * (1 / std::max(glm::length(way), 1e-9)),
                std::ranges::count(shown_->not_on, object) == 0};
  }
  const bool is_on = !contact_ || contact_->is_on;
  constexpr double dash_mm = 4;
  add(view, path_of(timeline.legs(strike.ball), 0, end->t), is_on ? ui::ink.faded(0.7) : not_on_colour,
      is_on ? 0 : dash_mm);
  sketch_.ghost = flat(timeline.ball_at(strike.ball, end->t).pos);
  draw_ghost(lines_, ghost, is_on);
  if (!is_on) return true;

  const auto add_rest = [&](physics::BallId ball, render::Colour colour) {
    add(view, path_of(timeline.legs(ball), end->t, shot.duration), colour);
    lines_.emplace_back(render::ring(disc_at(ball, shot.duration), path_mm(view) / 2, colour));
  };
  if (length == GuideLength::paths) {
    add_rest(strike.ball, ui::ink.faded(0.4));
    if (contact_) add_rest(contact_->ball, ui::brass.faded(0.7));
  } else if (contact_) {
    for (const std::size_t which : {1 - hit, hit}) {
      Sketch::Line line = departure_of(table, others, meeting, which);
      if (!line.empty()) add(view, std::move(line), which == hit ? ui::brass.faded(0.9) : ui::ink.faded(0.45));
    }
  }
  return true;
}

void Guide::add(const TableView& view, Sketch::Line line, render::Colour colour, double dash_mm) {
  for (std::size_t index = 1; index < line.size(); ++index) {
    render::Shape piece =
        render::line(view.to_glass(line[index - 1]), view.to_glass(line[index]), path_mm(view), colour);
    piece.dash_mm = dash_mm;
    lines_.emplace_back(piece);
  }
  sketch_.lines.push_back(std::move(line));
}

}  // namespace baize::games::billiards
