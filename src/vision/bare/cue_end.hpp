#pragma once

#include <algorithm>
#include <limits>
#include <optional>
#include <span>
#include <vector>

#include "vision/bare/silhouette.hpp"
#include "vision/measure/shaft_profile.hpp"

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

/// What is known of a cue's end before it is looked for. Places are along the strip.
struct EndGuess {
  double along_mm = 0;
  double sigma_mm = 0;
  double hindmost_mm = std::numeric_limits<double>::infinity();  ///< further back, it is some other edge
  double exposed_share = 0;  ///< of its travel since it was at the strip's origin, which smears it
  Colour shaft;
  Colour cloth;
  TipLook look;
  std::optional<Stretch> ball;  ///< where the line runs through it: its rim is much like a ferrule's end
};

/// Where a shaft is seen to stop. At least one of the two places is known.
struct CueEnd {
  std::optional<double> joint_mm;  ///< between the leather and the lighter ferrule or shaft
  std::optional<double> face_mm;   ///< between the cue and what lies ahead of it
  Colour leather;                  ///< with a joint, the colours on its two sides
  Colour ferrule;
  bool leather_shows = false;  ///< against what lies beside it, which little but a cue's end does
  double plainness = 0;        ///< from 0 to 1
};

/// Reads a strip from end to end, for how far a cue reaches along it.
class EndFinder {
 public:
  EndFinder(const Strip& strip, std::span<const Slice> slices, const EndGuess& guess);

  /// Nothing if the shaft runs on, or only passes under a hand or out of the picture.
  std::optional<CueEnd> seen() const;

  /// The nearest place to `last_mm` at which an unseen tip could be: no further back than the shaft is seen to reach,
  /// and no further on than the table is seen to be bare.
  double hidden_mm(double last_mm) const;

 private:
  /// Running totals, for the mean of any run of rows. Rows beyond the strip are left out.
  template <class Value>
  class Totals {
   public:
    void add(const Value& value) { sums_.push_back(sums_.back() + value); }
    Value sum(int first, int end) const { return sums_[within(end)] - sums_[within(first)]; }
    Value mean(int first, int end) const {
      return sum(first, end) / static_cast<float>(std::max(within(end) - within(first), 1));
    }

   private:
    int within(int row) const { return std::clamp(row, 0, static_cast<int>(sums_.size()) - 1); }

    std::vector<Value> sums_{Value()};
  };

  /// What a row shows of an end, each from 0 to 1.
  struct Signs {
    double leather = 0;    ///< a joint, with leather that differs from what lies beside it
    double open = 0;       ///< the cue gives way to the table
    bool lighter = false;  ///< the cue is lighter than what lies ahead
  };

  Signs signs_at(int row) const;
  double cover_at(int row) const;
  double doubt_at(int row, const Signs& signs) const;
  CueEnd end_at(int row) const;
  double crossing(int row) const;
  int blur_at(int row) const;

  const Strip* strip_;
  std::span<const Slice> slices_;
  EndGuess guess_;
  Totals<Colour> core_, left_, right_;
  Totals<float> solid_;
  Totals<float> vacant_;  ///< bare cloth
  Totals<float> claim_;   ///< for the cue's being in a row, or if negative against it
  int reach_row_ = 0;     ///< the tip's row by those claims alone
};

}  // namespace baize::vision
