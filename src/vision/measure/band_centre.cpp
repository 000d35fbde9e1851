#include <algorithm>
#include <cmath>

#include "vision/measure/bands.hpp"
#include "vision/measure/step.hpp"

namespace baize::vision {
namespace {

constexpr double most_smear_mm = 14;     // beyond this a band's two edges run into each other
constexpr double finest_scale_mm = 1.4;  // at which edges are sought: about a lens's own blur

// An edge's error, beside noise: what the pixels' grid and the cue's gloss leave, and an uneven smear.
constexpr double edge_error_px = 0.09;
constexpr double edge_error_smears = 0.025;
constexpr double ferrule_error_smears = 0.07;   // of the first band, which a smeared ferrule runs into
constexpr double one_edge_error_scales = 0.25;  // blur makes all tape look wider or narrower than it is

/// The weights on blue, green and red that show a difference best. A camera keeps brightness in finer detail than
/// colour, so here it counts nearly in full.
Colour best_view_of(const Colour& difference) {
  constexpr float light_weight = 0.7F;
  const Colour luma(0.114F, 0.587F, 0.299F);
  const Colour blue = (Colour(1, 0, 0) - luma) * 0.564F;
  const Colour red = (Colour(0, 0, 1) - luma) * 0.713F;
  return luma * (light_weight * luma.dot(difference)) + blue * blue.dot(difference) + red * red.dot(difference);
}

/// A shaft's profile as levels that climb from bare shaft to tape.
class TapeEdges {
 public:
  TapeEdges(const BandMatch& match, const ShaftProfile& profile, const CueTape& tape, double smear_mm)
      : profile_(profile), strip_(profile.strip()), smear_mm_(smear_mm), shaft_(match.shaft) {
    std::vector<Stretch> cores;
    for (const auto& band : match.bands) {
      if (band) cores.push_back({band->along_mm - band->width_mm / 4, band->along_mm + band->width_mm / 4});
    }
    const Colour difference = profile.typical_colour(cores).value_or(shaft_) - shaft_;
    const Colour weights = best_view_of(difference);
    height_ = weights.dot(difference);
    for (const Colour& colour : profile.colours()) {
      climbs_.push_back(weights.dot(colour));
      falls_.push_back(-climbs_.back());
    }
    const int first = std::clamp(strip_.row_at(match.tip_mm + tape.bands_mm[0]), 0, strip_.rows());
    const int end = std::clamp(strip_.row_at(match.last_mm + 2 * tape.band_width_mm), first, strip_.rows());
    const double sharp_mm = std::max(0.9 * strip_.pixel_mm(), finest_scale_mm);
    scale_ = std::hypot(sharp_mm, smear_mm * smear_sigmas) / Strip::row_mm;
    noise_ = step_noise(std::span(climbs_).subspan(first, end - first), scale_);
  }

  /// The noise, as a share of the step from shaft to tape.
  double faintness() const { return noise_ / (height_ + 1e-3); }

  double scale_mm() const { return scale_ * Strip::row_mm; }

  /// The edge near `along_mm` of a band that lies behind it if `way` is 1, and ahead of it if -1.
  std::optional<Place> edge_near(double along_mm, int way) const {
    const auto step =
        find_step(way > 0 ? climbs_ : falls_, (along_mm - strip_.along_mm(0)) / Strip::row_mm, scale_, 3 * scale_);
    if (!step) return std::nullopt;
    const double least_mm = edge_error_px * strip_.pixel_mm() + edge_error_smears * smear_mm_;
    return Place{strip_.along_mm(step->index), std::hypot(noise_ * step->sigma * Strip::row_mm, least_mm)};
  }

  /// Whether such an edge has tape on one side and bare shaft on the other.
  bool is_clean(double along_mm, int way) const {
    const auto beside = [&](int side) {
      const double near_mm = along_mm + side * (smear_mm_ / 2 + 3);
      return Stretch{std::min(near_mm, near_mm + side * 10), std::max(near_mm, near_mm + side * 10)};
    };
    const auto level = [&](int side) {
      return climbs_[std::clamp(strip_.row_at(along_mm + side * (smear_mm_ / 2 + 4)), 0, strip_.rows() - 1)];
    };
    const double step = (level(way) - level(-way)) / height_;
    return step > 0.5 && step < 2 && profile_.shaft_share({beside(-way)}, shaft_).value_or(0) > 0.3;
  }

 private:
  const ShaftProfile& profile_;
  const Strip& strip_;
  double smear_mm_;
  Colour shaft_;
  std::vector<float> climbs_;
  std::vector<float> falls_;
  double height_ = 0;
  double noise_ = 0;
  double scale_ = 0;
};

/// A band as it was measured.
struct Span {
  Place centre;
  double width_mm = 0;
  double wrong_mm = 0;  ///< by how much more than noise it is too narrow or too wide
};

/// By its two edges, or by its area where they are too smeared or too faint.
Span span_of(const Band& band, const TapeEdges& edges, const CueTape& tape, double smear_mm) {
  Span span{{band.along_mm, std::hypot((0.5 + 0.03 * smear_mm) / band.strength, 10 * edges.faintness())},
            band.width_mm};
  double blur_mm = smear_mm + 1;  // which widens a band that is measured by its area
  if (smear_mm < most_smear_mm) {
    const auto front = edges.edge_near(band.along_mm - band.width_mm / 2, 1);
    const auto rear = edges.edge_near(band.along_mm + band.width_mm / 2, -1);
    if (front && rear && std::hypot(front->sigma_mm, rear->sigma_mm) / 2 < span.centre.sigma_mm) {
      span = {{(front->along_mm + rear->along_mm) / 2, std::hypot(front->sigma_mm, rear->sigma_mm) / 2},
              rear->along_mm - front->along_mm};
      blur_mm = smear_mm / 4;
    }
  }
  const double play_mm = 0.5 * edges.scale_mm() + 4 * span.centre.sigma_mm;
  const double extra_mm = span.width_mm - tape.band_width_mm;
  span.wrong_mm = std::max({-extra_mm - play_mm - smear_mm / 8, extra_mm - play_mm - blur_mm, 0.0});
  return span;
}

/// The centre of band `index` by one edge, near where the whole band `other` puts it.
std::optional<Place> by_one_edge(const TapeEdges& edges, const Strip& strip, const CueTape& tape, const Motion& motion,
                                 std::size_t index, std::size_t other, const Span& whole) {
  const double apart_mm = tape.bands_mm[index] - tape.bands_mm[other];
  const double from_mm = whole.centre.along_mm;
  const double expected_mm =
      from_mm + apart_mm - motion.readout_mm * (strip.readout_share(from_mm + apart_mm) - strip.readout_share(from_mm));
  const double slack_mm = 1 + 0.015 * std::abs(apart_mm) + 2 * whole.centre.sigma_mm;
  const double half_mm = (tape.band_width_mm + whole.width_mm) / 4;
  std::optional<Place> best;
  for (const int way : {1, -1}) {
    const auto edge = edges.edge_near(expected_mm - way * half_mm, way);
    if (!edge || !edges.is_clean(edge->along_mm, way)) continue;
    const double centre_mm = edge->along_mm + way * half_mm;
    if (std::abs(centre_mm - expected_mm) < (best ? std::abs(best->along_mm - expected_mm) : slack_mm)) {
      best = Place{centre_mm, std::hypot(edge->sigma_mm, one_edge_error_scales * edges.scale_mm())};
    }
  }
  return best;
}

}  // namespace

std::vector<std::optional<Place>> band_centres(const BandMatch& match, const ShaftProfile& profile, const CueTape& tape,
                                               const Motion& motion) {
  const TapeEdges edges(match, profile, tape, motion.smear_mm);
  const std::size_t count = match.bands.size();
  std::vector<std::optional<Span>> spans(count);
  for (std::size_t i = 0; i < count; ++i) {
    if (match.bands[i]) spans[i] = span_of(*match.bands[i], edges, tape, motion.smear_mm);
  }
  const auto is_whole = [&](std::size_t i) { return i < count && spans[i] && spans[i]->wrong_mm == 0; };
  std::vector<std::optional<Place>> centres(count);
  for (std::size_t i = 0; i < count; ++i) {
    const std::size_t other = is_whole(i - 1) ? i - 1 : i + 1;
    if (!is_whole(i) && is_whole(other) && motion.smear_mm < most_smear_mm) {
      centres[i] = by_one_edge(edges, profile.strip(), tape, motion, i, other, *spans[other]);
    }
    if (!centres[i] && spans[i]) {
      centres[i] = {spans[i]->centre.along_mm, std::hypot(spans[i]->centre.sigma_mm, 1.5 * spans[i]->wrong_mm)};
    }
  }
  if (centres[0]) centres[0]->sigma_mm = std::hypot(centres[0]->sigma_mm, ferrule_error_smears * motion.smear_mm);
  return centres;
}

}  // namespace baize::vision
