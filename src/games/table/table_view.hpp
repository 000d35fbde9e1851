#pragma once

#include <functional>
#include <memory>

#include <nlohmann/json_fwd.hpp>

#include "core/glass.hpp"
#include "games/table/table_look.hpp"
#include "physics/ball.hpp"
#include "physics/table.hpp"
#include "render/scene.hpp"

namespace baize::games {

/// What a ball looks like, on the glass and on phones alike.
struct Paint {
  render::Colour colour;
  render::Ball::Marking marking;
  int number = 0;
};
using BallPaints = std::function<Paint(physics::BallId)>;

/// A table and its balls as they lie on the glass: the one place that converts between the two frames.
class TableView {
 public:
  TableView(physics::Table table, GlassSize picture, BallPaints paints);

  void lay_out(GlassSize picture);
  /// By its place in the setting's names, where 0 is the table's usual one. True if that changes its colour.
  bool set_cloth(std::size_t cloth);

  const physics::Table& table() const { return table_; }
  GlassSize picture() const { return picture_; }
  GlassPoint to_glass(physics::Vec2 point) const { return GlassPoint{point.x, point.y} * mm_per_metre_; }
  physics::Vec2 to_table(GlassPoint point) const { return physics::Vec2{point.x, point.y} / mm_per_metre_; }
  GlassDisc ball_disc(const physics::Vec3& pos) const;
  /// Where on the glass, from above, the place is that this eye sees at that point, level with the balls' centres.
  GlassPoint seen_at(GlassPoint point, const render::Eye& eye) const;
  /// Within the wood: the playing surface and the cushions.
  bool on_cloth(GlassPoint point) const;

  const std::shared_ptr<const render::Venue>& venue() const { return venue_; }
  const std::shared_ptr<const TableLook>& look() const { return look_; }
  render::Ball look_of(const physics::Ball& ball) const;

 private:
  TableLook describe() const;

  physics::Table table_;
  BallPaints paints_;
  std::size_t cloth_ = 0;
  GlassSize picture_;
  double mm_per_metre_ = 1;
  std::shared_ptr<const TableLook> look_;
  std::shared_ptr<const render::Venue> venue_;
};

/// The ball turned as little as will let its number be read from above.
physics::Ball face_up(physics::Ball ball);

/// The `table` of a `hello` to phones.
nlohmann::json describe_table(const TableView& view);
/// One of its `looks`.
nlohmann::json describe_paint(const Paint& paint);

}  // namespace baize::games
