#pragma once

#include <optional>

#include "vision/cue.hpp"
#include "vision/measure/bands.hpp"
#include "vision/measure/colour.hpp"
#include "vision/measure/dark_end.hpp"
#include "vision/measure/sighting.hpp"
#include "vision/picture.hpp"

namespace baize::vision {

/// Measures a taped cue in a strip of the frame: the shaft's line from its outline, then which band is which.
class TapeGauge {
 public:
  TapeGauge(const CameraModel& camera, const CueTape& tape);

  /// Nothing if what lies near the expected axis is not a cue.
  std::optional<Sighting> measure(const Picture& image, const Expectation& expected);

 private:
  struct DrawnBack {
    Picture image;
    Vec3 tip;
    double age_s = 0;
  };

  /// One strip of one frame, as far as it has been read.
  struct Look {
    const Picture& image;
    const Expectation& expected;
    const Strip& strip;
    const Edges& edges;
    const ShaftProfile& profile;
    CentreLine rough;
  };

  std::optional<Sighting> by_bands(const Look& look, const BandMatch& match);
  std::optional<Sighting> by_end_alone(const Look& look);
  std::optional<Place> find_end(const Look& look, const ExpectedEnd& end);
  Mark mark_at(const Look& look, const CentreLine& line, const Place& place, std::optional<int> band) const;

  CameraModel camera_;
  CueTape tape_;
  Tapeness tapeness_;
  std::optional<DrawnBack> drawn_back_;
};

}  // namespace baize::vision
