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

/// Shows where a strike would send the balls, by playing it.
class Guide {
 public:
  /// Plays the strike, unless it is the one on show. True if it was not.
  bool update(const TableView& view, const physics::Table& table, std::span<const physics::Ball> balls,
              const physics::Strike& strike, GuideLength length);
  /// The balls or the view have changed.
  void forget() { shown_.reset(); }

  const render::Layer& lines() const { return lines_; }
  const Sketch& sketch() const { return sketch_; }
  /// The first contact with a ball, much enlarged, somewhere clear of both it and that finger.
  void draw_magnified(render::Layer& layer, const TableView& view, GlassPoint finger) const;

 private:
  struct Contact {
    GlassDisc ghost;
    render::Ball ball;
    GlassPoint departure;  ///< the way that the ball sets off
  };

  void add(const TableView& view, Sketch::Line line, render::Colour colour);

  std::optional<std::pair<physics::Strike, GuideLength>> shown_;
  render::Layer lines_;
  Sketch sketch_;
  std::optional<Contact> contact_;
};

}  // namespace baize::games::billiards
