#pragma once

#include <array>
#include <memory>
#include <span>
#include <string_view>
#include <vector>

#include "physics/parameters.hpp"
#include "physics/vectors.hpp"

namespace baize::physics {

enum class TableKind { pool_7ft, pool_8ft, pool_9ft, carom_240, carom_280, carom_310 };

/// In the order of TableKind.
constexpr std::array<std::string_view, 6> table_names = {"pool-7ft",  "pool-8ft",  "pool-9ft",
                                                         "carom-240", "carom-280", "carom-310"};

std::string_view name_of(TableKind kind);

/// The balls, cloth and cushions that go with a table.
Parameters standard_parameters(TableKind kind);

/// A straight edge of rubber. The balls are on its left.
struct Segment {
  Vec2 from;
  Vec2 to;
};

/// One length of rubber. Its outline runs counter-clockwise round the table: `jaws[0]`, `nose`, `jaws[1]`.
struct Cushion {
  std::string_view name;  ///< head, foot, left, right; a side pocket splits the last two, as in left-head, left-foot
  Segment nose;
  std::vector<Segment> jaws;  ///< two, from the cushion's back to the nose and back again; none without pockets
};

/// A ball drops once its centre is inside the circle.
struct Pocket {
  std::string_view name;  ///< head-left, head-right, side-left, side-right, foot-left, foot-right; left is +y
  Vec2 centre;
  double radius;
};

class Rails;

/// A table's shape and constants. It never changes, so any number of threads may play on one.
class Table {
 public:
  /// From a cushion's nose to the wood behind it, m: two inches.
  static constexpr double cushion_width = 0.0508;

  explicit Table(TableKind kind = TableKind::pool_9ft);
  Table(TableKind kind, const Parameters& parameters);
  /// A table without pockets, of any size.
  Table(double length, double width, const Parameters& parameters = {});

  /// Between the cushions' noses, m.
  double length() const { return length_; }
  double width() const { return width_; }

  const Parameters& parameters() const { return parameters_; }
  double ball_radius() const { return parameters_.ball_radius; }

  std::span<const Cushion> cushions() const { return cushions_; }
  std::span<const Pocket> pockets() const { return pockets_; }

  Vec2 head_spot() const { return {-length_ / 4, 0}; }
  Vec2 foot_spot() const { return {length_ / 4, 0}; }

  /// The same shape, laid out for the engine.
  const Rails& rails() const { return *rails_; }

 private:
  void add_plain_cushions();
  void add_cushions_with_jaws();
  void add_pockets();

  double length_;
  double width_;
  Parameters parameters_;
  std::vector<Cushion> cushions_;
  std::vector<Pocket> pockets_;
  std::shared_ptr<const Rails> rails_;
};

}  // namespace baize::physics
