#include <cmath>

#include <glm/geometric.hpp>

#include "games/curling/rules/ice.hpp"
#include "games/curling/rules/skill.hpp"

namespace baize::games::curling {
namespace {

// A hit's weight is how far past its target the stone would run, in metres.
constexpr double control_weight = 7;
constexpr double takeout_weight = 16;
constexpr double peel_weight = 28;

// Brooms can only add, so a draw is thrown light enough to need this share of what they can do.
constexpr double planned_sweeping = 0.4;

// Of the opponents' stones in the house, only the best few are the mark of a raise or a double.
constexpr std::size_t marks_max = 3;

double bearing(Vec2 way) { return std::atan2(way.y, way.x); }

/// Turning a delivery about the hack turns its whole path, so one run down the centre line gives the azimuth.
Delivery aim(const Sheet& sheet, Vec2 target, Handle handle, double weight, double sweeping) {
  constexpr double step = 0.1;
  const double range = glm::distance(sheet.hack(), target);
  Delivery delivery{ice::speed_to_run(sheet, (range + weight) * (1 - ice::swept_friction * sweeping)), 0, handle};
  Sliding stone = ice::launch(sheet, {}, delivery);
  Vec2 gone{0};
  for (double seconds = step / 2; ice::moves(stone) && glm::length(gone) < range; seconds = step) {
    ice::rub(sheet, stone, sweeping, seconds);
    gone += stone.velocity * step;
  }
  delivery.azimuth = bearing(target - sheet.hack()) - bearing(gone);
  return delivery;
}

class Shots {
 public:
  Shots(const Match& match, const Skill& skill)
      : sheet_(match.sheet), skill_(skill), team_(match.turn()), board_(measure(match.sheet, match.stones)) {
    for (const Measure& line : board_) {
      if (line.in_house && line.stone.team != team_ && marks_.size() < marks_max) marks_.push_back(line.stone.pos);
    }
  }

  std::vector<Plan> list() && {
    draw(sheet_.tee());
    if (!marks_.empty()) hit(marks_.front(), takeout_weight);
    if (skill_.repertoire >= Repertoire::guards) add_guards();
    if (skill_.repertoire >= Repertoire::rolls_and_peels) add_rolls_and_peels();
    if (skill_.repertoire >= Repertoire::freezes_and_raises) add_freezes_and_raises();
    return std::move(plans_);
  }

 private:
  void draw(Vec2 target) {
    for (const Handle handle : {Handle::left, Handle::right}) {
      plans_.push_back({aim(sheet_, target, handle, 0, planned_sweeping * skill_.sweeping), target, true});
    }
  }

  void hit(Vec2 target, double weight) {
    for (const Handle handle : {Handle::left, Handle::right}) {
      plans_.push_back({aim(sheet_, target, handle, weight, 0), target, false});
    }
  }

  /// Hits `stone` so that it sets off towards `mark`, unless that is too thin a cut.
  void drive(Vec2 stone, Vec2 mark, double weight) {
    if (mark.x - stone.x <= std::abs(mark.y - stone.y)) return;
    hit(stone - diameter() * glm::normalize(mark - stone), weight);
  }

  void add_guards() {
    for (const Vec2 spot : {Vec2{-3.2, 0}, {-0.4, 0.9}, {-0.4, -0.9}}) draw(sheet_.tee() + spot);
    if (marks_.size() > 1) hit(marks_[1], takeout_weight);
  }

  void add_rolls_and_peels() {
    for (const Vec2 spot : {Vec2{-0.5, 0}, {-1.1, 0}, {-0.2, 0.45}, {-0.2, -0.45}, {-3, 1}, {-3, -1}}) {
      draw(sheet_.tee() + spot);
    }
    hit({sheet_.back_line(), 1.5}, takeout_weight);  // through the house, to blank the end or leave it as it is
    for (const Measure& line : board_) {
      const Vec2 pos = line.stone.pos;
      if (line.counts && line.stone.team == team_) draw({sheet_.tee().x - 2.8, pos.y});
      if (!line.in_house) draw({sheet_.tee().x - 0.4, pos.y});  // round it, and out of sight
      if (line.stone.team == team_) continue;
      for (const double side : {-0.25, 0.0, 0.25}) hit(pos + diameter() * Vec2{-1, side}, control_weight);
      for (const double side : {-0.5, 0.0, 0.5}) hit(pos + diameter() * Vec2{-0.9, side}, peel_weight);
    }
  }

  void add_freezes_and_raises() {
    for (const Vec2 mark : marks_) draw(mark - Vec2{1.1 * diameter(), 0});
    for (const Measure& line : board_) {
      const Vec2 pos = line.stone.pos;
      // A struck stone takes nine tenths of the shooter's run.
      if (line.stone.team == team_) drive(pos, sheet_.tee(), line.distance / 0.9);
      for (const Vec2 mark : marks_) drive(pos, mark, peel_weight);
    }
  }

  double diameter() const { return 2 * sheet_.stone_radius; }

  Sheet sheet_;
  Skill skill_;
  int team_;
  std::vector<Measure> board_;
  std::vector<Vec2> marks_;
  std::vector<Plan> plans_;
};

}  // namespace

std::vector<Plan> shots(const Match& match, const Skill& skill) { return Shots(match, skill).list(); }

}  // namespace baize::games::curling
