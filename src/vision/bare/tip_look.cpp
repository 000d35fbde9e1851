#include "vision/bare/tip_look.hpp"

#include <algorithm>

#include "vision/bare/silhouette.hpp"

namespace baize::vision {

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

}  // namespace baize::vision
