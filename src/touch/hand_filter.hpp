#pragma once

#include <memory>
#include <vector>

#include "core/glass.hpp"
#include "touch/contact.hpp"

namespace baize::touch {

/// Tells fingers from whatever else touches the panel: palms, sleeves, bridge hands, drinks and cues.
///
/// It stands between the panel and `GestureReader`. Each life that it lets through has an id of its own, never
/// negative, and ends in `cancel` if it turns out not to be a finger. docs/reference/devices.md gives the rules.
class HandFilter {
 public:
  HandFilter();
  ~HandFilter();
  HandFilter(HandFilter&&) noexcept;
  HandFilter& operator=(HandFilter&&) noexcept;

  /// Lets two fingers land together and near each other, where no bridge hand is to be feared.
  void allow_pinch(bool allowed);

  /// Takes a contact whose point is a share of the picture, and gives those that count, in order.
  std::vector<Contact> read(const Contact& contact, GlassSize picture);
  /// Gives what was held back and is due. Call it every frame, on the contacts' clock, after reading all that came.
  std::vector<Contact> advance(double now);
  /// Whether `advance` has something to give soon, so that a loop must not go to sleep.
  bool waiting() const;

 private:
  class Glass;
  std::unique_ptr<Glass> glass_;
};

}  // namespace baize::touch
