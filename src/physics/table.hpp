#pragma once

#include <array>
#include <memory>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "physics/parameters.hpp"
#include "physics/vectors.hpp"

namespace baize::physics {

enum class TableKind {
  pool_7ft,
  pool_8ft,
  pool_9ft,
  carom_240,
  carom_280,
  carom_310,
  english_7ft,
  snooker_8ft,
  snooker_12ft,
};

/// In the order of TableKind.
constexpr std::array<std::string_view, 9> table_names = {"pool-7ft",    "pool-8ft",    "pool-9ft",
                                                         "carom-240",   "carom-280",   "carom-310",
                                                         "english-7ft", "snooker-8ft", "snooker-12ft"};

std::string_view name_of(TableKind kind);

/// What tables of several sizes share: their balls, their cloth, the cut of their pockets and their marks.
enum class TableStyle { pool, carom, english, snooker };

TableStyle style_of(TableKind kind);

/// The balls, cloth and cushions that go with a table.
Parameters standard_parameters(TableKind kind);

/// A straight edge of rubber. The balls are on its left.
struct Segment {
  Vec2 from;
  Vec2 to;
};

struct Circle {
  Vec2 centre;
  double radius;
};

/// One length of rubber. Its outline runs counter-clockwise round the table: `jaws[0]`, `nose`, `jaws[1]`.
struct Cushion {
  std::string_view name;  ///< head, foot, left, right; a side pocket splits the last two, as in left-head, left-foot
  Segment nose;
  std::vector<Segment> jaws;  ///< two, from the cushion's back to the nose and back again; none without pockets
  /// None if the jaws are straight. Otherwise each jaw is the short arc of its circle between its segment's ends. It
  /// bulges into the pocket, and leaves the nose without a corner.
  std::vector<Circle> jaw_circles = {};
};

/// Points along a cushion's edge, from its back round the nose to its back. A rounded jaw has `pieces` straight pieces.
std::vector<Vec2> edge_of(const Cushion& cushion, int pieces);

/// A ball drops once its centre is inside the circle.
struct Pocket {
  std::string_view name;  ///< head-left, head-right, side-left, side-right, foot-left, foot-right; left is +y
  Vec2 centre;
  double radius;
};

/// What is marked on a snooker cloth, besides the baulk line.
struct SnookerMarks {
  Circle d;                   ///< the D is its half on the head side of the baulk line
  std::array<Vec2, 6> spots;  ///< in order of value: yellow, green, brown, blue, pink, black
};

class Rails;

/// A table's shape and constants. It never changes, so any number of threads may play on one.
class Table {
 public:
  /// From a cushion's nose to the wood behind it, m: two inches.
  static constexpr double cushion_width = 0.0508;
  /// From a cushion's nose to the table's outer edge, m. A ball can run on top of the rail as far as that.
  static constexpr double rail_width = 0.13;
  /// Blackball's baulk is this share of a table's length (WPA 8.1). Only an English table has its line.
  static constexpr double blackball_baulk_share = 0.2;

  explicit Table(TableKind kind = TableKind::pool_9ft);
  Table(TableKind kind, const Parameters& parameters);
  /// A table without pockets, of any size.
  Table(double length, double width, const Parameters& parameters = {});

  /// The same table with other constants.
  Table with(const Parameters& parameters) const { return {style_, length_, width_, parameters}; }

  /// Between the cushions' noses, m.
  double length() const { return length_; }
  double width() const { return width_; }

  TableStyle style() const { return style_; }

  const Parameters& parameters() const { return parameters_; }
  double ball_radius() const { return parameters_.ball_radius; }

  std::span<const Cushion> cushions() const { return cushions_; }
  std::span<const Pocket> pockets() const { return pockets_; }

  Vec2 head_spot() const { return {-length_ / 4, 0}; }
  Vec2 foot_spot() const { return {length_ / 4, 0}; }
  /// The x of the line behind which a frame starts: the baulk line, or on pool and carom tables the head string.
  double baulk_line() const;
  /// Only a snooker table has them.
  std::optional<SnookerMarks> snooker_marks() const;
  /// The spots that are marked on the cloth.
  std::vector<Vec2> spots() const;

  /// The same shape, laid out for the engine.
  const Rails& rails() const { return *rails_; }

 private:
  Table(TableStyle style, double length, double width, const Parameters& parameters);

  TableStyle style_;
  double length_;
  double width_;
  Parameters parameters_;
  std::vector<Cushion> cushions_;
  std::vector<Pocket> pockets_;
  std::shared_ptr<const Rails> rails_;
};

}  // namespace baize::physics
