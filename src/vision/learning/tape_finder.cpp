#include "vision/learning/tape_finder.hpp"

#include <algorithm>
#include <cmath>
#include <functional>

#include "vision/learned_tape.hpp"
#include "vision/learning/edge_finder.hpp"

// Rings are found by the steps in shade at their ends, which are alike in sun and in shadow as their colours are not.

namespace baize::vision {
namespace {

constexpr double ferrule_start_mm = 12;  // what starts nearer to the tip is the leather or the ferrule
constexpr double narrowest_mm = 7;
constexpr double widest_mm = 60;
constexpr float faintest = 0.07F;  // wood's grain and gloss stay below this

/// What may be a ring, by the indices of its ends.
struct Candidate {
  int first = 0;
  int last = 0;
  float strength = 0;  ///< the lesser of the two steps, as a contrast
  float merit = 0;

  double width_mm() const { return (last - first) * Lengthwise::step_mm; }
};

/// How much of the step `step` goes the way of `like`, as a contrast.
float share_along(const Colour& step, const Colour& like) {
  return (std::pow(contrast(step + like), 2.F) - std::pow(contrast(step - like), 2.F)) / (4 * contrast(like));
}

/// At each index from the tip on, the shade just after it less the shade just before.
std::vector<Colour> steps_along(const Lengthwise& cue, double tip) {
  const int from = cue.pixels(step_from_px);
  const int to = cue.pixels(step_to_px);
  std::vector<Colour> steps(cue.core.size());
  for (int i = std::max(to, cvRound(tip)); i + to < cue.size(); ++i) {
    for (int away = from; away <= to; ++away) steps[i] += shade_of(cue.core[i + away]) - shade_of(cue.core[i - away]);
    steps[i] /= to - from + 1;
  }
  return steps;
}

/// A shaft's steps, and the search among them.
struct Search {
  const Lengthwise& cue;
  double tip = 0;
  std::span<const double> expected_mm;
  std::vector<Colour> steps = steps_along(cue, tip);

  double from_tip_mm(double index) const { return (index - tip) * Lengthwise::step_mm; }

  /// The indices past the ferrule's start at which a measure of the step is clear, and greater than anywhere near.
  std::vector<int> peaks_of(const std::function<float(const Colour&)>& size_of) const {
    std::vector<float> sizes(steps.size());
    std::ranges::transform(steps, sizes.begin(), size_of);
    const int near = cue.pixels(step_from_px);
    std::vector<int> peaks;
    for (int i = cvRound(tip) + Lengthwise::steps(ferrule_start_mm); i + near < cue.size(); ++i) {
      const auto here = sizes.begin() + i;
      if (*here >= faintest && std::max_element(here - near, here + near + 1) == here) peaks.push_back(i);
    }
    return peaks;
  }

  /// Every stretch of a band's width that begins with a step like `like` and ends with its opposite.
  std::vector<Candidate> candidates_like(const Colour& like) const {
    const auto ends = [&](const Colour& way) {
      return peaks_of([&](const Colour& step) {
        const float share = share_along(step, way);
        return share > contrast(step) / 2 ? share : 0;
      });
    };
    const std::vector<int> lasts = ends(-like);
    std::vector<Candidate> found;
    for (const int first : ends(like)) {
      for (const int last : lasts) {
        const Candidate candidate{first, last,
                                  std::min(share_along(steps[first], like), share_along(steps[last], -like))};
        if (candidate.width_mm() >= narrowest_mm && candidate.width_mm() <= widest_mm) found.push_back(candidate);
      }
    }
    return found;
  }

  bool is_expected(const Candidate& candidate) const {
    const double centre_mm = from_tip_mm((candidate.first + candidate.last) / 2.0);
    return std::ranges::any_of(expected_mm, [&](double mm) { return std::abs(mm - centre_mm) <= same_band_mm; });
  }

  /// The clearest stretch of a tape whose step is `like`, and those that resemble it.
  std::vector<Candidate> bands(const Colour& like) const {
    constexpr float least_merit = 0.3F;  // of the clearest band's: about what is left of one that sunlight has clipped
    std::vector<Candidate> candidates = candidates_like(like);
    if (candidates.empty()) return {};
    const Candidate clearest = std::ranges::max(candidates, {}, &Candidate::strength);
    for (Candidate& candidate : candidates) {
      const bool as_wide = std::abs(candidate.width_mm() - clearest.width_mm()) <= width_play_mm;
      const float benefit = is_expected(candidate) ? 2 : 1;
      candidate.merit = candidate.strength / clearest.strength * benefit * (as_wide ? 1 : 0.5F);
    }
    std::ranges::sort(candidates, std::greater(), &Candidate::merit);
    std::vector<Candidate> chosen;
    for (const Candidate& candidate : candidates) {
      const auto overlaps = [&](const Candidate& other) {
        return candidate.first <= other.last && other.first <= candidate.last;
      };
      if (candidate.merit >= least_merit && std::ranges::none_of(chosen, overlaps)) chosen.push_back(candidate);
    }
    std::ranges::sort(chosen, {}, &Candidate::first);
    return chosen;
  }

  /// A step in shade lies towards the darker side of its edge. This climbs from there to the greatest step in colour.
  int middle_of_edge(int index) const {
    constexpr double furthest_px = 3;
    const auto step_at = [&](int at) {
      Colour step;
      for (int away = 1; away <= cue.pixels(step_to_px); ++away) {
        step += cue.core[std::min(at + away, cue.size() - 1)] - cue.core[std::clamp(at - away, 0, cue.size() - 1)];
      }
      return step;
    };
    const Colour like = step_at(index);
    const auto size_at = [&](int at) { return share_along(step_at(at), like); };
    const int way = size_at(index + 1) > size_at(index - 1) ? 1 : -1;
    for (int left = cue.pixels(furthest_px); left > 0 && size_at(index + way) > size_at(index); --left) index += way;
    return index;
  }

  /// How much narrower the camera's gamma makes a ring look than it is.
  double shrinkage_mm(const Ring& ring) const {
    const auto end = [&](double way) {
      return lone_edge_near(cue, cvRound(tip + (ring.centre_mm + way * ring.width_mm / 2) / Lengthwise::step_mm));
    };
    return (end(1) - end(-1)) * Lengthwise::step_mm - ring.width_mm;
  }

  Ring measure(const Candidate& candidate) const {
    const double start = band_edge_near(cue, middle_of_edge(candidate.first));
    const double end = band_edge_near(cue, middle_of_edge(candidate.last));
    const int quarter = (candidate.last - candidate.first) / 4;
    const Colour colour = cue.core_between(candidate.first + quarter, candidate.last - quarter);
    const int clear = cue.pixels(step_to_px);
    const Colour before = cue.core_between(candidate.first - 2 * clear, candidate.first - clear);
    const Colour after = cue.core_between(candidate.last + clear, candidate.last + 2 * clear);
    return {from_tip_mm((start + end) / 2), (end - start) * Lengthwise::step_mm, colour,
            std::max(contrast_between(colour, before), contrast_between(colour, after))};
  }
};

/// The ferrule's end can lie so near to the first band that the two edges run together. The band's far end is then all
/// that can be trusted, and the next band gives its width.
void mend_first_ring(std::vector<Ring>& rings, double pixel_mm) {
  constexpr double ferrule_reach_mm = 35;
  constexpr double widest_gap_mm = 10;  // of bare shaft that can pass for part of the band
  constexpr double telling_px = 0.45;   // two widths that were both measured well differ by less
  if (rings.size() < 2 || rings[0].centre_mm - rings[0].width_mm / 2 > ferrule_reach_mm) return;
  const double excess_mm = rings[0].width_mm - rings[1].width_mm;
  if (excess_mm < telling_px * pixel_mm || excess_mm > widest_gap_mm) return;
  rings[0].centre_mm += excess_mm / 2;
  rings[0].width_mm -= excess_mm;
}

}  // namespace

std::vector<Ring> find_rings(const Lengthwise& cue, double tip, std::span<const double> expected_mm) {
  const Search search{cue, tip, expected_mm};
  // Each clear step is tried as the one from shaft to tape.
  std::vector<Candidate> best;
  float best_sum = 0;
  for (const int index : search.peaks_of([](const Colour& step) { return contrast(step); })) {
    const std::vector<Candidate> bands = search.bands(search.steps[index]);
    float sum = 0;
    for (const Candidate& band : bands) sum += std::min(band.strength, contrast(search.steps[index]));
    if (sum > best_sum) {
      best = bands;
      best_sum = sum;
    }
  }
  std::vector<Ring> rings(best.size());
  std::ranges::transform(best, rings.begin(), [&](const Candidate& candidate) { return search.measure(candidate); });
  mend_first_ring(rings, cue.pixel_mm);
  double shrinkage_mm = 0;
  for (std::size_t i = 1; i < rings.size(); ++i) {
    shrinkage_mm += search.shrinkage_mm(rings[i]) / static_cast<double>(rings.size() - 1);
  }
  for (Ring& ring : rings) ring.width_mm += shrinkage_mm;
  return rings;
}

}  // namespace baize::vision
