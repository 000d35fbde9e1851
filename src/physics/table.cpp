#include "physics/table.hpp"

#include <cmath>

#include "physics/engine/rails.hpp"
#include "physics/table_cuts.hpp"

namespace baize::physics {
namespace {

struct Make {
  TableStyle style;
  double length;  ///< between the noses, m
  double width;
};

/// In the order of TableKind. The 12 ft table is the WPBSA's. The 8 ft one is made to its plan, on a slate of 8 by 4.
constexpr std::array<Make, table_names.size()> makes = {{{TableStyle::pool, 1.98, 0.99},
                                                         {TableStyle::pool, 2.3368, 1.1684},
                                                         {TableStyle::pool, 2.54, 1.27},
                                                         {TableStyle::carom, 2.10, 1.05},
                                                         {TableStyle::carom, 2.52, 1.26},
                                                         {TableStyle::carom, 2.84, 1.42},
                                                         {TableStyle::english, 1.83, 0.915},
                                                         {TableStyle::snooker, 2.337, 1.168},
                                                         {TableStyle::snooker, 3.569, 1.778}}};

const Make& make_of(TableKind kind) { return makes.at(static_cast<std::size_t>(kind)); }

// The WPBSA's marks, as shares of its table's length. A smaller table has them to scale.
constexpr double baulk_share = 0.737 / 3.569;  // from the head cushion
constexpr double d_share = 0.292 / 3.569;      // the D's radius
constexpr double black_share = 0.324 / 3.569;  // from the foot cushion

void add_arc(std::vector<Vec2>& points, const Segment& ends, const Circle& circle, int pieces) {
  const Vec2 first = ends.from - circle.centre;
  const Vec2 last = ends.to - circle.centre;
  const double turn = std::atan2(glm::dot(left_of(first), last), glm::dot(first, last));
  points.push_back(ends.from);
  for (int piece = 1; piece < pieces; ++piece) {
    const double angle = turn * piece / pieces;
    points.push_back(circle.centre + std::cos(angle) * first + std::sin(angle) * left_of(first));
  }
  points.push_back(ends.to);
}

}  // namespace

std::string_view name_of(TableKind kind) { return table_names.at(static_cast<std::size_t>(kind)); }

TableStyle style_of(TableKind kind) { return make_of(kind).style; }

std::vector<Vec2> edge_of(const Cushion& cushion, int pieces) {
  if (cushion.jaws.empty()) return {cushion.nose.from, cushion.nose.to};
  if (cushion.jaw_circles.empty())
    return {cushion.jaws[0].from, cushion.nose.from, cushion.nose.to, cushion.jaws[1].to};
  std::vector<Vec2> points;
  for (const std::size_t end : {0, 1}) add_arc(points, cushion.jaws[end], cushion.jaw_circles[end], pieces);
  return points;
}

Table::Table(TableKind kind) : Table(kind, standard_parameters(kind)) {}

Table::Table(TableKind kind, const Parameters& parameters)
    : Table(style_of(kind), make_of(kind).length, make_of(kind).width, parameters) {}

Table::Table(double length, double width, const Parameters& parameters)
    : Table(TableStyle::carom, length, width, parameters) {}

Table::Table(TableStyle style, double length, double width, const Parameters& parameters)
    : style_(style),
      length_(length),
      width_(width),
      parameters_(parameters),
      cushions_(cut_cushions(style, {length / 2, width / 2}, parameters.pocket_slack)),
      pockets_(cut_pockets(style, {length / 2, width / 2}, parameters.pocket_slack)),
      rails_(std::make_shared<const Rails>(*this)) {}

double Table::baulk_line() const {
  if (style_ == TableStyle::snooker) return (baulk_share - 0.5) * length_;
  if (style_ == TableStyle::english) return (blackball_baulk_share - 0.5) * length_;
  return head_spot().x;
}

std::optional<SnookerMarks> Table::snooker_marks() const {
  if (style_ != TableStyle::snooker) return std::nullopt;
  const Vec2 brown{baulk_line(), 0};
  const Vec2 across{0, d_share * length_};
  const Vec2 black{(0.5 - black_share) * length_, 0};
  return SnookerMarks{{brown, across.y}, {brown - across, brown + across, brown, Vec2{0}, foot_spot(), black}};
}

std::vector<Vec2> Table::spots() const {
  if (const auto marks = snooker_marks()) return {marks->spots.begin(), marks->spots.end()};
  if (style_ == TableStyle::english) return {foot_spot()};
  return {head_spot(), foot_spot()};
}

}  // namespace baize::physics
