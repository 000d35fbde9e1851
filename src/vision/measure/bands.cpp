#include "vision/measure/bands.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace baize::vision {
namespace {

constexpr std::size_t most_bands = 10;
constexpr double plain_band = 0.3;  // in Tapeness
constexpr double flank_mm = 6;      // of shaft to each side; the first band has little more before the tip

int rows_in(double length_mm) { return std::max(1, cvRound(length_mm / Strip::row_mm)); }

/// Tapeness along the line, with quick means.
class Levels {
 public:
  Levels(const ShaftProfile& profile, const Tapeness& tapeness) {
    sums_.reserve(profile.colours().size() + 1);
    for (const Colour& colour : profile.colours()) sums_.push_back(sums_.back() + tapeness(colour));
  }

  int rows() const { return static_cast<int>(sums_.size()) - 1; }
  double mean(int first, int last) const { return (sums_[last + 1] - sums_[first]) / (last - first + 1); }

 private:
  std::vector<double> sums_{0};
};

/// A band as the rows around its centre show it.
struct Probe {
  int core = 0;  // rows to each side that are surely tape
  int gap = 0;   // the first row that is surely shaft
  int end = 0;

  double flank(const Levels& levels, int row, int way) const {
    return way < 0 ? levels.mean(row - end, row - gap) : levels.mean(row + gap, row + end);
  }
  double top(const Levels& levels, int row) const { return levels.mean(row - core, row + core); }
  double step(const Levels& levels, int row) const {
    return top(levels, row) - std::max(flank(levels, row, -1), flank(levels, row, 1));
  }
};

Probe probe_for(double width_mm, double smear_mm) {
  const int gap = rows_in((width_mm + smear_mm) / 2 + 2);
  return {rows_in(width_mm * 0.3), gap, gap + rows_in(flank_mm + smear_mm / 4)};
}

/// The row at which the level has fallen halfway to the flank: found by area, which noise moves less than a crossing.
double edge_row(const Levels& levels, const Probe& probe, int row, int way, double top) {
  const double flank = probe.flank(levels, row, way);
  double rows = 0.5;
  for (int out = 1; out <= probe.end; ++out) {
    const double share = (levels.mean(row + way * out, row + way * out) - flank) / (top - flank);
    rows += ramp(share, 0.2, 0.8);
    if (out > probe.core && share < 0.2) break;
  }
  return row + way * rows;
}

/// Tape is as thin as a cue, or if it lies over its own colour, has the shaft or the ferrule next to it. A panel or a
/// cushion that runs across the cue's line has neither mark.
bool is_on_a_rod(const ShaftProfile& profile, const Band& band) {
  constexpr double blur_mm = 2;
  constexpr double beside_mm = 22;  // the first band has little more before the tip
  constexpr double least_share = 0.55;
  const double first_mm = band.along_mm - band.width_mm / 2 - blur_mm;
  const double last_mm = band.along_mm + band.width_mm / 2 + blur_mm;
  const std::array<Stretch, 3> stretches{
      {{first_mm - beside_mm, first_mm}, {first_mm, last_mm}, {last_mm, last_mm + beside_mm}}};
  return std::ranges::any_of(
      stretches, [&](const Stretch& stretch) { return profile.rod_share(stretch).value_or(0) >= least_share; });
}

struct Peak {
  int row = 0;
  double step = 0;
  Probe probe;
};

}  // namespace

std::vector<Band> find_bands(const ShaftProfile& profile, const Tapeness& tapeness, double width_mm, double smear_mm) {
  constexpr double smeared_discount = 0.8;  // a sharp band is read as sharp
  const Levels levels(profile, tapeness);
  std::vector<Peak> peaks;
  for (const double smear : {0.0, smear_mm}) {
    const Probe probe = probe_for(width_mm, smear);
    for (int row = probe.end; row + probe.end < levels.rows(); ++row) {
      const double step = probe.step(levels, row) * (smear > 0 ? smeared_discount : 1);
      if (step > faintest_band) peaks.push_back({row, step, probe});
    }
  }
  std::ranges::sort(peaks, std::greater{}, &Peak::step);

  std::vector<Band> bands;
  for (const auto& [peak_row, step, probe] : peaks) {
    const double along_mm = profile.strip().along_mm(peak_row);
    const auto overlaps = [&](const Band& band) {
      return std::abs(band.along_mm - along_mm) < (band.width_mm + width_mm) / 2;
    };
    if (std::ranges::any_of(bands, overlaps)) continue;
    // A finger may hide half of the core, so the band's level is that of its best part.
    double top = probe.top(levels, peak_row);
    top = std::max({top, levels.mean(peak_row - probe.core, peak_row), levels.mean(peak_row, peak_row + probe.core)});
    const double first = edge_row(levels, probe, peak_row, -1, top);
    const double last = edge_row(levels, probe, peak_row, 1, top);
    bands.push_back(
        {profile.strip().along_mm((first + last) / 2), (last - first) * Strip::row_mm, ramp(step, 0, plain_band)});
    if (bands.size() == most_bands) break;
  }
  std::erase_if(bands, [&](const Band& band) { return !is_on_a_rod(profile, band); });
  return bands;
}

}  // namespace baize::vision
