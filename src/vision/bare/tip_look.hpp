#pragma once

#include <optional>

#include "vision/measure/colour.hpp"

namespace baize::vision {

/// What the followed cue's tip looks like, learned from frames in which it is sharp. Colours are kept as shares of
/// the shaft's brightness, so that they outlast a change of light.
class TipLook {
 public:
  /// The colours on both sides of the joint, and how thick the leather is if its front edge shows.
  void learn(const Colour& leather, const Colour& ferrule, const Colour& shaft, std::optional<double> leather_mm);

  double leather_mm() const { return leather_mm_; }

  /// How far a colour is from the ferrule's, from 0 to 1. It is 0 until that has been learned.
  double unlike_ferrule(const Colour& colour, const Colour& shaft) const;

  /// How near a colour is to the leather's, from 0 to 1. It is 0 until that has been learned.
  double like_leather(const Colour& colour, const Colour& shaft) const;

  /// How much of the leather passes for cue, where a blurred end fades from `behind` to `ahead`. It is 0 for leather of
  /// the cloth's colour, 1 in a silhouette, and more for leather that is darker than a dark shaft.
  double leather_share(const Colour& ahead, const Colour& behind, const Colour& shaft) const;

 private:
  struct Colours {
    Colour leather;
    Colour ferrule;
  };

  std::optional<Colours> colours_;
  double leather_mm_ = 5;  ///< tips are 3 to 7 mm thick
};

}  // namespace baize::vision
