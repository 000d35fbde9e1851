#pragma once

#include <optional>
#include <vector>

#include "broadcast/pacer.hpp"
#include "games/curling/rules/sheet.hpp"

namespace baize::games::curling {

/// The way that an unswept stone would take on the usual ice, up to a little past the hog line. It shows the line, and
/// leaves the weight and the last of the curl to the player.
class Guide {
 public:
  /// Keeps up with the aim. Returns a message for phones, if one is due.
  std::optional<broadcast::Message> follow(const Sheet& sheet, const Delivery& delivery,
                                           const std::optional<Vec2>& target, double now);
  /// There is a new position.
  void forget();

  /// Empty until it has followed an aim in this position.
  const std::vector<Vec2>& path() const { return path_; }

 private:
  Delivery shown_;
  std::vector<Vec2> path_;
  broadcast::Pacer pacer_;
};

}  // namespace baize::games::curling
