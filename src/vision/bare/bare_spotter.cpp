#include <algorithm>
#include <array>
#include <cmath>

#include "core/angles.hpp"
#include "vision/bare/bare_gauge.hpp"
#include "vision/bare/rods.hpp"
#include "vision/tracking/pose_solver.hpp"
#include "vision/tracking/spotter.hpp"

namespace baize::vision {
namespace {

constexpr std::size_t most_candidates = 2;  // in one frame
constexpr double offer_again_s = 0.15;
constexpr double survey_again_s = 0.1;
constexpr double same_place_mm = 15;
constexpr double same_heading = radians(4);
constexpr double least_length_mm = 150;  // of strip behind a lead's tip
constexpr double least_rod_mm = 100;     // longer than a finger
constexpr double most_length_mm = 450;
constexpr double found_sigma_mm = 50;  // a rod may stop at the bridge hand, or run on into the ball
constexpr double off_screen_mm = 180;  // a tip further from the screen than this is not in play

/// One end of a rod, taken as the tip.
struct Lead {
  Axis axis;
  double length_mm = 0;
  double promise = 0;
  double sigma_mm = found_sigma_mm;
};

class BareSpotter final : public Spotter {
 public:
  BareSpotter(const calibration::Calibration& calibration, const CueTape& tape, const Background& background)
      : lens_(calibration.camera.position_mm),
        screen_(calibration.screen),
        background_(&background),
        ridges_(calibration),
        gauge_(calibration.camera, tape) {}

  /// Rods that point at the ball come first. Those elsewhere are listed now and then, and fill the spare places.
  std::vector<Expectation> candidates(const Frame& frame, const std::optional<GlassDisc>& ball) override {
    std::erase_if(offers_, [&](const Offer& offer) { return frame.t - offer.t > offer_again_s; });
    const bool survey = !surveyed_at_ || frame.t - *surveyed_at_ >= survey_again_s;
    std::vector<Ridge> ridges;
    if (survey) {
      surveyed_at_ = frame.t;
      ridges = ridges_.find(frame.image.whole());
      elsewhere_ = leads_along(find_rods(ridges));
    } else if (ball) {
      ridges = ridges_.find(frame.image.whole(), {ball->centre, fan_reach_mm});
    }

    std::vector<Expectation> places;
    if (ball) {
      for (const Lead& lead : leads_at(std::move(ridges), *ball)) offer(places, lead, frame);
    }
    for (const Lead& lead : elsewhere_) offer(places, lead, frame);
    return places;
  }

  std::optional<Sighting> measure(const Frame& frame, const Expectation& expected,
                                  const std::optional<GlassDisc>& ball) override {
    auto sighting = gauge_.measure(frame.image, expected, background_->cloth(), ball);
    const bool followed = expected.interval_s > 0;
    if (sighting && !followed && along_rail(sighting->axis, ball)) return std::nullopt;
    return sighting;
  }

 private:
  struct Offer {
    double t = 0;
    Axis axis;
  };

  /// A long rod that points in from the table's edge is the most promising, and one that runs square
  /// with the screen, as rails and lettering do, the least.
  Lead lead_of(GlassPoint tip, GlassPoint butt) const {
    const Axis level{{tip.x, tip.y, RidgeFinder::height_mm}, cv::normalize(Vec3(butt.x - tip.x, butt.y - tip.y, 0))};
    const std::array end{Mark{.ray = cv::normalize(level.tip - lens_), .sigma_mm = 1}};
    const Axis axis = solve_pose(lens_, level, end).axis;
    const double length_mm = distance(tip, butt);
    const double askew = std::min(std::abs(level.back[0]), std::abs(level.back[1]));
    return Lead{axis, length_mm,
                ramp(length_mm, 0, 300) + ramp(askew, 0.01, 0.04) +
                    ramp(beyond_screen_mm(butt) - beyond_screen_mm(tip), -50, 50)};
  }

  /// The longest rod of the survey that points at the ball, which fingers may have outvoted, and then those on rays.
  std::vector<Lead> leads_at(std::vector<Ridge> ridges, const GlassDisc& ball) const {
    constexpr double aside_radii = 1.5;
    std::vector<Lead> leads;
    const auto surveyed = std::ranges::find_if(elsewhere_, [&](const Lead& lead) {
      const GlassPoint to_ball = ball.centre - below(lead.axis.tip);
      return lead.length_mm > least_rod_mm && gap_to_ball_mm(lead.axis, ball).value_or(-1) > 0 &&
             std::abs(cross(below(lead.axis.back), to_ball)) < aside_radii * ball.radius_mm;
    });
    if (surveyed != elsewhere_.end()) leads.push_back(*surveyed);
    for (const Rod& rod : find_rods_at(std::move(ridges), ball.centre)) leads.push_back(lead_of(rod.from, rod.to));
    // On a pale hand the shaft makes no ridge, so the tip may be anywhere from the rod's end to the ball.
    for (Lead& lead : leads) {
      lead.sigma_mm = std::max(lead.sigma_mm, (distance(below(lead.axis.tip), ball.centre) - found_sigma_mm) / 2);
    }
    return leads;
  }

  /// Whether a line on the glass that looked like this axis would run along an edge of the screen, as rails and
  /// cushions do. None of them runs through the ball.
  bool along_rail(const Axis& axis, const std::optional<GlassDisc>& ball) const {
    constexpr double slope = 0.025;
    constexpr double cloth_share = 0.7;  // of the screen: no cushion lies nearer to its middle
    constexpr double through_radii = 0.7;
    const Vec3 normal = axis.across(lens_);
    if (ball &&
        std::abs(normal.dot(Vec3(ball->centre.x, ball->centre.y, 0) - lens_)) < through_radii * ball->radius_mm) {
      return false;
    }
    const double x = std::abs(normal[0]);
    const double y = std::abs(normal[1]);
    const double from_middle_mm = std::abs(normal.dot(lens_)) / std::max(x, y);
    return std::min(x, y) < slope * std::max(x, y) &&
           from_middle_mm > cloth_share * (x > y ? screen_.width_mm : screen_.height_mm) / 2;
  }

  double beyond_screen_mm(GlassPoint point) const {
    return std::max(std::abs(point.x) - screen_.width_mm / 2, std::abs(point.y) - screen_.height_mm / 2);
  }

  /// Both ends of each rod, the most promising first.
  std::vector<Lead> leads_along(const std::vector<Rod>& rods) const {
    std::vector<Lead> leads;
    for (const Rod& rod : rods) leads.insert(leads.end(), {lead_of(rod.from, rod.to), lead_of(rod.to, rod.from)});
    std::ranges::sort(leads, std::greater{}, &Lead::promise);
    return leads;
  }

  /// A place offered a moment ago is passed over, so that fingers and rails take turns and cannot hide the cue.
  void offer(std::vector<Expectation>& places, const Lead& lead, const Frame& frame) {
    const auto same = [&](const Offer& offer) {
      return cv::norm(offer.axis.tip - lead.axis.tip) < same_place_mm &&
             offer.axis.back.dot(lead.axis.back) > std::cos(same_heading);
    };
    if (places.size() == most_candidates || beyond_screen_mm(below(lead.axis.tip)) > off_screen_mm ||
        std::ranges::any_of(offers_, same)) {
      return;
    }
    offers_.push_back({frame.t, lead.axis});
    if (background_->draws(frame.image, lead.axis, lead.length_mm)) return;
    places.push_back({.axis = lead.axis,
                      .length_mm = std::clamp(lead.length_mm, least_length_mm, most_length_mm),
                      .travel_sigma_mm = lead.sigma_mm});
  }

  Vec3 lens_;
  GlassSize screen_;
  const Background* background_;
  RidgeFinder ridges_;
  BareGauge gauge_;
  std::vector<Offer> offers_;
  std::vector<Lead> elsewhere_;
  std::optional<double> surveyed_at_;
};

}  // namespace

std::unique_ptr<Spotter> make_bare_spotter(const calibration::Calibration& calibration, const CueTape& tape,
                                           const Background& background) {
  return std::make_unique<BareSpotter>(calibration, tape, background);
}

}  // namespace baize::vision
