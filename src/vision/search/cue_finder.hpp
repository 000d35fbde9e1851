#pragma once

#include <optional>
#include <vector>

#include "vision/cue.hpp"
#include "vision/frame.hpp"
#include "vision/measure/sighting.hpp"
#include "vision/search/spot_map.hpp"

namespace baize::vision {

/// Searches the whole frame for pairs of spots that could be two bands of a cue.
class CueFinder {
 public:
  CueFinder(const CameraModel& camera, const CueTape& tape);

  /// The few places that are most worth measuring, the likeliest first. A place that was offered lately makes way for
  /// others, so that something on the screen that looks like a cue cannot hide the real one.
  std::vector<Expectation> candidates(const Frame& frame, const std::optional<GlassDisc>& ball);

 private:
  /// Two spots, read as two particular bands.
  struct Guess {
    Spot near;
    Spot far;
    double near_mm = 0;  ///< from the tip
    double far_mm = 0;
    bool low = false;  ///< the far spot only gives the line, and the cue is as near the glass as usual
    double promise = 0;
    int searches_ago = 0;

    /// Whether both take some one spot for the same band.
    bool shares_band_with(const Guess& other) const;
  };

  void add_guesses(std::vector<Guess>& guesses, const Spot& near, const Spot& far, double shaft,
                   const std::optional<GlassDisc>& ball) const;
  double other_bands(const Guess& guess) const;
  double staleness(const Guess& guess) const;
  Expectation place_of(const Guess& guess) const;

  Vec3 lens_;
  CueTape tape_;
  std::vector<std::pair<double, double>> spans_mm_;  ///< neighbouring bands, and bands with one hidden between them
  SpotMap map_;
  std::vector<Guess> offered_;
};

}  // namespace baize::vision
