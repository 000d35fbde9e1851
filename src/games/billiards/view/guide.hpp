#pragma once

#include <optional>
#include <span>
#include <vector>

#include "games/table/table_view.hpp"
#include "physics/shot.hpp"

namespace baize::games::billiards {

/// How much of a shot is shown beforehand.
enum class GuideLength {
  stub,   ///< only which way the cue points
  ghost,  ///< the path to the first contact, a ghost of the ball there, and the way that each ball sets off
  paths,  ///< the whole paths of those two balls
};

/// A guide in the table frame, for phones.
struct Sketch {
  using Line = std::vector<physics::Vec2>;

  std::vector<Line> lines;  ///< the cue ball's first
  std::optional<physics::Vec2> ghost;
};

/// Where the cue ball would first meet another.
struct Contact {
  GlassDisc ghost;
  physics::BallId ball = physics::no_ball;
  GlassPoint departure;  ///< the way that the ball sets off
  bool is_on = true;
};

/// Shows where a strike would send the balls, by playing it.
class Guide {
 public:
  /// Plays the strike, unless it is the one on show. True if it was not. It stops at a ball that is `not_on`, and
  /// crosses out the contact.
  bool update(const TableView& view, const physics::Table& table, std::span<const physics::Ball> balls,
              const physics::Strike& strike, GuideLength length, std::vector<physics::BallId> not_on = {});
  /// The balls or the view have changed.
  void forget() { shown_.reset(); }

  const render::Layer& lines() const { return lines_; }
  const Sketch& sketch() const { return sketch_; }
  const std::optional<Contact>& contact() const { return contact_; }

 private:
  struct Question {
    physics::Strike strike;
    GuideLength length;
    std::vector<physics::BallId> not_on;

    bool operator==(const Question&) const = default;
  };

  void add(const TableView& view, Sketch::Line line, render::Colour colour, double dash_mm = 0);

  std::optional<Question> shown_;
  render::Layer lines_;
  Sketch sketch_;
  std::optional<Contact> contact_;
};

}  // namespace baize::games::billiards
