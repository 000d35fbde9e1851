#include "vision/bare/cue_end.hpp"

#include <algorithm>
#include <cmath>

namespace baize::vision {
namespace {

constexpr int rows_in(double mm) { return static_cast<int>(mm / Strip::row_mm); }

constexpr int leather_rows = rows_in(4.5);
constexpr int ferrule_rows = rows_in(7.5);  // of the shortest
constexpr int stub_rows = rows_in(12);      // of cue that must show behind its end
constexpr double least_sign = 0.2;

/// Where the core has risen by a share of the way from the darkest row ahead of `row` to the lightest behind it.
double joint_row(std::span<const Slice> slices, int row, int blur, float share) {
  const auto light = [](const Slice& slice) { return brightness(slice.core); };
  const auto at = [&](int index) { return slices.begin() + std::clamp(index, 0, static_cast<int>(slices.size()) - 1); };
  const auto darkest = std::ranges::min_element(at(row - leather_rows - blur), at(row + 1), {}, light);
  const auto lightest = std::ranges::max_element(at(row), at(row + ferrule_rows + blur), {}, light);
  const float level = std::lerp(light(*darkest), light(*lightest), share);
  for (auto slice = darkest; slice < lightest; ++slice) {
    if (light(slice[1]) <= level) continue;
    return static_cast<double>(slice - slices.begin()) + (level - light(*slice)) / (light(slice[1]) - light(*slice));
  }
  return row;
}

/// The leather's own front edge, if it stands out from the table.
std::optional<double> face_row(std::span<const Slice> slices, double joint) {
  constexpr int thinnest_rows = rows_in(3);
  constexpr int thickest_rows = rows_in(12);  // with the end face, seen aslant
  constexpr float plain_step = 0.3F;
  const int last = cvRound(joint) - thinnest_rows;
  if (cvRound(joint) - thickest_rows < 2) return std::nullopt;
  const auto step = [&](int row) { return cv::norm(slices[row + 1].core - slices[row - 1].core); };
  for (int row = cvRound(joint) - thickest_rows; row <= last; ++row) {
    if (step(row) <= step(row - 1) || step(row) < step(row + 1) || slices[row + 1].solid < 0.5F ||
        apart(slices[row - 1].core, slices[row + 1].core) < plain_step) {
      continue;
    }
    return row + 0.5 * (step(row - 1) - step(row + 1)) / (step(row - 1) - 2 * step(row) + step(row + 1));
  }
  return std::nullopt;
}

}  // namespace

void TipLook::learn(const Colour& leather, const Colour& ferrule, const Colour& shaft,
                    std::optional<double> leather_mm) {
  constexpr float colour_gain = 0.2F;
  constexpr double thickness_gain = 0.1;
  const Colours seen{leather / brightness(shaft), ferrule / brightness(shaft)};
  if (!colours_) colours_ = seen;
  colours_->leather += (seen.leather - colours_->leather) * colour_gain;
  colours_->ferrule += (seen.ferrule - colours_->ferrule) * colour_gain;
  if (leather_mm) leather_mm_ += thickness_gain * (std::clamp(*leather_mm, 2.0, 8.0) - leather_mm_);
}

double TipLook::unlike_ferrule(const Colour& colour, const Colour& shaft) const {
  return colours_ ? ramp(apart(colour, colours_->ferrule * brightness(shaft)), 0.25, 0.8) : 0;
}

double TipLook::like_leather(const Colour& colour, const Colour& shaft) const {
  return colours_ ? ramp(tint_between(colour, colours_->leather * brightness(shaft)), 0.4, 0.2) : 0;
}

double TipLook::leather_share(const Colour& ahead, const Colour& behind, const Colour& shaft) const {
  if (!colours_) return 1;
  const Colour change = behind - ahead;
  return std::clamp((colours_->leather * brightness(shaft) - ahead).dot(change) / (change.dot(change) + 1), 0.0F, 1.5F);
}

/// A row speaks for the cue if it has a shaft's edges, and against it if it is bare cloth. A hand over the shaft, or
/// one under it that is as pale as the shaft, says next to nothing. The cue reaches as far as those claims add up.
EndFinder::EndFinder(const Strip& strip, std::span<const Slice> slices, const EndGuess& guess)
    : strip_(&strip), slices_(slices), guess_(guess) {
  constexpr int rim_rows = 2;  // to each side: the rim of a ball is as narrow as a shaft for less
  constexpr float other_colour_worth = 0.4F;
  constexpr float vacant_cost = 0.6F;
  constexpr float hand_cost = 0.04F;
  constexpr float ball_cost = 0.25F;  // no bridge lies at the ball or beyond it
  const auto rows = static_cast<int>(slices.size());
  for (int row = 0; row < rows; ++row) {
    const Slice& slice = slices[row];
    float rod = 1;
    for (int near = std::max(row - rim_rows, 0); near <= std::min(row + rim_rows, rows - 1); ++near) {
      rod = std::min(rod, slices[near].solid);
    }
    rod = static_cast<float>(ramp(rod, 0.2, 0.8));
    // Lit cloth between two shadows of the cue has a shaft's edges too, and a burnt-out shaft has little tint to go by.
    const float to_cloth = apart(slice.core, guess.cloth);
    const auto like = static_cast<float>(same_surface(slice.core, guess.shaft) *
                                         ramp(to_cloth / (apart(slice.core, guess.shaft) + 0.01F), 0.7, 1.5));
    const float cloth = (1 - like) * like_cloth(slice.shoulders, guess.cloth);
    const float vacant = cloth * (1 - slice.solid / 2);
    const float cover_cost = guess.ball && strip.along_mm(row) < guess.ball->last_mm ? ball_cost : hand_cost;
    core_.add(slice.core);
    left_.add(slice.left);
    right_.add(slice.right);
    solid_.add(slice.solid * (1 - cloth));
    vacant_.add(vacant);
    claim_.add(rod * (1 - cloth) * std::lerp(other_colour_worth, 1.0F, like) - vacant_cost * vacant -
               cover_cost * (1 - slice.solid));
    if (claim_.sum(reach_row_, row + 1) <= 0) reach_row_ = row + 1;
  }
}

std::optional<CueEnd> EndFinder::seen() const {
  constexpr double least_evidence = 0.2;
  constexpr double open_worth = 0.7;  // against a joint, which does not depend on what lies under the cue
  constexpr double stray_cost = 0.1;
  std::optional<int> best;
  double best_score = -1;
  double best_evidence = 0;
  for (int row = leather_rows + 2; row + stub_rows < strip_->rows(); ++row) {
    if (strip_->along_mm(row) > guess_.hindmost_mm) break;
    if (row > reach_row_ && claim_.sum(reach_row_, row) > static_cast<float>(rows_in(60) + 2 * blur_at(row))) break;
    if (vacant_.mean(row + blur_at(row), row + blur_at(row) + stub_rows) > 0.5) continue;
    const Signs signs = signs_at(row);
    const double sign = std::max(signs.leather, open_worth * signs.open);
    if (sign < least_sign) continue;
    const double evidence = sign - doubt_at(row, signs);
    const double stray = (strip_->along_mm(row) - guess_.along_mm) / (guess_.sigma_mm + leather_rows * Strip::row_mm);
    const double score = evidence - stray_cost * std::log1p(stray * stray);
    if (evidence < least_evidence || score <= best_score) continue;
    best = row;
    best_score = score;
    best_evidence = evidence;
  }
  if (!best) return std::nullopt;
  CueEnd end = end_at(*best);
  end.plainness = std::min(best_evidence / open_worth, 1.0);
  return end;
}

double EndFinder::hidden_mm(double last_mm) const {
  int front = reach_row_;
  while (front > 0 && vacant_.mean(front - leather_rows, front) < 0.5) --front;
  return std::clamp(last_mm, strip_->along_mm(front), strip_->along_mm(reach_row_));
}

EndFinder::Signs EndFinder::signs_at(int row) const {
  const int blur = blur_at(row);
  const auto ahead = [&](const Totals<Colour>& colours) {
    return colours.mean(row - leather_rows - blur, row - blur / 2);
  };
  const auto behind = [&](const Totals<Colour>& colours) {
    return colours.mean(row + blur / 2, row + ferrule_rows + blur);
  };
  const Colour before = ahead(core_);
  const Colour after = behind(core_);
  const float step = apart(before, after);
  if (step < 0.15F) return {};
  Signs signs{.lighter = brightness(after) > brightness(before)};

  // Cloth ahead of a ball or a finger is darker too, and so is a sleeve over the shaft, but both go on to the sides.
  const double distinct = ramp(std::min(apart(before, ahead(left_)), apart(before, ahead(right_))), 0.12, 0.35);
  const double ferrule = ramp(brightness(after) / brightness(guess_.shaft), 0.6, 0.85);
  signs.leather = ramp(brightness(after) / brightness(before), 1.15, 2) * distinct * ferrule *
                  ramp(blur, 3 * leather_rows, 1.5 * leather_rows);

  // Where the shaft passes under something, the sides change with the core. So they do where the tip just clears the
  // fingers, but then cloth lies ahead.
  const float beside = std::max(apart(ahead(left_), behind(left_)), apart(ahead(right_), behind(right_)));
  const int clear = row - blur / 2;
  const double cloth = std::max(vacant_.mean(clear - leather_rows, clear),
                                vacant_.mean(clear - 2 * leather_rows - blur, clear - leather_rows));
  signs.open = ramp(step - 1.5 * beside * (1 - ramp(cloth, 0.2, 0.6)), 0.1, 0.6) * (0.8 + 0.2 * ramp(step, 0, 2));
  const double uncovered = 1 - cover_at(row) * (1 - ramp(cloth, 0.2, 0.6));
  signs.leather *= uncovered;
  signs.open *= uncovered;
  return signs;
}

/// Whether something wide lies across the line just ahead of a row, from 0 to 1. A slanting edge of a sleeve reaches
/// one side before the other, so this looks further off than the signs do.
double EndFinder::cover_at(int row) const {
  constexpr double parallax_mm = 10;
  const double along_mm = strip_->along_mm(row);
  if (guess_.ball && along_mm > guess_.ball->first_mm - parallax_mm &&
      along_mm < guess_.ball->last_mm + 2 * parallax_mm) {
    return 0;
  }
  const int near = leather_rows + 1 + blur_at(row);
  const auto ahead = [&](const Totals<Colour>& colours) { return colours.mean(row - near - leather_rows, row - near); };
  const auto change = [&](const Totals<Colour>& colours) {
    return apart(ahead(colours), colours.mean(row + near, row + near + leather_rows));
  };
  const Colour cover = ahead(core_);
  const double wide = ramp(std::max(apart(cover, ahead(left_)), apart(cover, ahead(right_))), 0.9, 0.6);
  const double no_leather = ramp(brightness(core_.mean(row - leather_rows, row - 1)) / brightness(cover), 0.5, 0.75);
  return ramp(std::min(change(left_), change(right_)), 0.3, 0.6) * wide * no_leather;
}

/// What speaks against a row's being the end, whatever its signs.
double EndFinder::doubt_at(int row, const Signs& signs) const {
  constexpr double telling_rows = rows_in(24);  // of cue ahead of its end, or of cloth behind it
  constexpr double rim_mm = 9;
  const int blur = blur_at(row);
  const int slack = leather_rows + 2 + blur;
  const double unexplained = row > reach_row_ ? claim_.sum(reach_row_, std::max(row - slack, reach_row_))
                                              : -claim_.sum(std::min(row + blur, reach_row_), reach_row_);
  const double stub = std::max(solid_.mean(row + blur / 2, row + blur / 2 + stub_rows),
                               solid_.mean(row + blur, row + blur + 2 * stub_rows));
  // A ball that has been struck, or lies in line, ends much as a cue does, but no shaft leads up to it.
  const double unreached = ramp(reach_row_ - row - std::min(slack, stub_rows), 0, rows_in(60));
  // Over a white ball only the leather shows. A spot on a ball looks much the same, so it must be the known leather.
  const double own = signs.leather * guess_.look.like_leather(core_.mean(row - leather_rows, row - 1), guess_.shaft);
  double doubt = (1 - own / 2) * (unexplained / telling_rows + 0.7 * ramp(stub, 0.6, 0.1) + unreached);
  if (guess_.ball && std::abs(strip_->along_mm(row) - guess_.ball->first_mm) < rim_mm) {
    doubt += (1 - signs.leather) * ramp(stub, 0.9, 0.6);
  }
  if (signs.lighter && blur < leather_rows) {
    doubt += 0.3 * guess_.look.unlike_ferrule(core_.mean(row + 1, row + ferrule_rows), guess_.shaft);
  }
  return doubt;
}

/// Every cue ends in leather. If none shows ahead of a light end, it has the colour of what lies there.
CueEnd EndFinder::end_at(int row) const {
  const int blur = blur_at(row);
  const Signs signs = signs_at(row);
  CueEnd end{.leather_shows = signs.leather >= least_sign};
  if (end.leather_shows || signs.lighter) {
    // With no dark leather between them, a light line on the cloth runs into the ferrule, but is seldom as light.
    const double joint = joint_row(slices_, row, blur, end.leather_shows || blur >= leather_rows ? 0.5F : 0.7F);
    const int nearest = cvRound(joint);
    end.joint_mm = strip_->along_mm(joint);
    end.leather = core_.mean(nearest - leather_rows, nearest - 1);
    end.ferrule = core_.mean(nearest + 1, nearest + ferrule_rows);
    if (const auto face = face_row(slices_, joint)) end.face_mm = strip_->along_mm(*face);
  } else {
    end.face_mm = crossing(row);
  }
  return end;
}

/// Where an end that is darker than the table lies, from how much of the rows around it the cue fills.
double EndFinder::crossing(int row) const {
  const int blur = blur_at(row);
  const int first = std::max(row - ferrule_rows - blur, 0);
  const int end = row + leather_rows + blur;
  const Colour ahead = core_.mean(first, first + 1);
  const Colour behind = core_.mean(end - 1, end + 1);
  const Colour change = behind - ahead;
  double filled = 0;
  for (int at = first; at < end; ++at) {
    // A white ball in the way is no emptier than the cloth.
    filled += ramp((core_.mean(at, at + 1) - ahead).dot(change) / (change.dot(change) + 1), 0.1, 0.9);
  }
  const double unseen = blur < leather_rows ? 0 : 1 - guess_.look.leather_share(ahead, behind, guess_.shaft);
  return strip_->along_mm(end - 0.5 - filled) - unseen * guess_.look.leather_mm();
}

/// Half the smear of an end that has travelled to this row, in rows.
int EndFinder::blur_at(int row) const {
  return static_cast<int>(std::abs(strip_->along_mm(row)) / Strip::row_mm * guess_.exposed_share / 2);
}

}  // namespace baize::vision
