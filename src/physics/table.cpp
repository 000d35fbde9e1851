#include "physics/table.hpp"

#include <cmath>
#include <numbers>

#include "physics/engine/rails.hpp"

namespace baize::physics {
namespace {

/// Between the noses, m, in the order of TableKind. Each table is half as wide.
constexpr std::array<double, table_names.size()> lengths = {1.98, 2.3368, 2.54, 2.10, 2.52, 2.84};

/// How a pocket is cut. The figures are the middles of the WPA's ranges.
struct Cut {
  double mouth;          ///< m between the two noses' ends
  double jaw_angle_deg;  ///< between nose and jaw, through the rubber
  double files;          ///< m from the mouth to the drop
};
constexpr Cut corner{.mouth = 0.1159, .jaw_angle_deg = 142, .files = 0.0413};
constexpr Cut side{.mouth = 0.1286, .jaw_angle_deg = 104, .files = 0.0048};

/// Wide enough to close the gap between the far ends of a pocket's jaws, m.
constexpr double drop_radius = 0.06;

bool has_pockets(TableKind kind) { return kind <= TableKind::pool_9ft; }

/// How far a jaw reaches past the end of its nose, along the rail.
double jaw_reach(const Cut& cut) {
  return Table::cushion_width / std::tan((180 - cut.jaw_angle_deg) * std::numbers::pi / 180);
}

Cushion cushion_between(std::string_view name, const Cut& first, Segment nose, const Cut& last) {
  const Vec2 along = glm::normalize(nose.to - nose.from);
  const Vec2 back = -Table::cushion_width * left_of(along);
  const Segment first_jaw{nose.from + back - jaw_reach(first) * along, nose.from};
  const Segment last_jaw{nose.to, nose.to + back + jaw_reach(last) * along};
  return {name, nose, {first_jaw, last_jaw}};
}

}  // namespace

std::string_view name_of(TableKind kind) { return table_names.at(static_cast<std::size_t>(kind)); }

Parameters standard_parameters(TableKind kind) {
  if (has_pockets(kind)) return {};
  // The ball and the nose are the UMB's. Heated slate and lively rubber make a carom table faster than a pool table;
  // by how much is our estimate.
  return {.ball_radius = 0.03075,
          .ball_mass = 0.21,
          .roll_friction = 0.007,
          .spin_deceleration = 8,
          .cushion_restitution = 0.9,
          .cushion_height = 0.037,
          .cue_mass = 0.52};
}

Table::Table(TableKind kind) : Table(kind, standard_parameters(kind)) {}

Table::Table(TableKind kind, const Parameters& parameters)
    : length_(lengths.at(static_cast<std::size_t>(kind))), width_(length_ / 2), parameters_(parameters) {
  if (has_pockets(kind)) {
    add_cushions_with_jaws();
    add_pockets();
  } else {
    add_plain_cushions();
  }
  rails_ = std::make_shared<const Rails>(*this);
}

Table::Table(double length, double width, const Parameters& parameters)
    : length_(length), width_(width), parameters_(parameters) {
  add_plain_cushions();
  rails_ = std::make_shared<const Rails>(*this);
}

void Table::add_plain_cushions() {
  const double x = length_ / 2;
  const double y = width_ / 2;
  cushions_ = {{"right", {{-x, -y}, {x, -y}}, {}},
               {"foot", {{x, -y}, {x, y}}, {}},
               {"left", {{x, y}, {-x, y}}, {}},
               {"head", {{-x, y}, {-x, -y}}, {}}};
}

void Table::add_cushions_with_jaws() {
  const double x = length_ / 2;
  const double y = width_ / 2;
  const double end_x = x - (corner.mouth + parameters_.pocket_slack) / std::numbers::sqrt2;
  const double end_y = y - (corner.mouth + parameters_.pocket_slack) / std::numbers::sqrt2;
  const double middle = (side.mouth + parameters_.pocket_slack) / 2;
  cushions_ = {cushion_between("right-head", corner, {{-end_x, -y}, {-middle, -y}}, side),
               cushion_between("right-foot", side, {{middle, -y}, {end_x, -y}}, corner),
               cushion_between("foot", corner, {{x, -end_y}, {x, end_y}}, corner),
               cushion_between("left-foot", corner, {{end_x, y}, {middle, y}}, side),
               cushion_between("left-head", side, {{-middle, y}, {-end_x, y}}, corner),
               cushion_between("head", corner, {{-x, end_y}, {-x, -end_y}}, corner)};
}

void Table::add_pockets() {
  const double past_corner = (corner.files + drop_radius - corner.mouth / 2) / std::numbers::sqrt2;
  const double x = length_ / 2 + past_corner;
  const double y = width_ / 2 + past_corner;
  const double radius = drop_radius + parameters_.pocket_slack / 2;
  const double side_y = width_ / 2 + side.files + radius;
  pockets_ = {{"head-left", {-x, y}, radius},     {"head-right", {-x, -y}, radius},
              {"side-left", {0, side_y}, radius}, {"side-right", {0, -side_y}, radius},
              {"foot-left", {x, y}, radius},      {"foot-right", {x, -y}, radius}};
}

}  // namespace baize::physics
