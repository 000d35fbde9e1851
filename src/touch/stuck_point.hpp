#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "touch/contact.hpp"

namespace baize::touch {

/// Notices a panel whose touches all land at one point, as they do when its driver sends no places or the wrong range.
class StuckPoint {
 public:
  void see(std::span<const Contact> contacts);

  bool found() const;
  /// One whole line for the owner, once it is `found`.
  static std::string complaint(std::string_view source);

 private:
  std::optional<PanelPoint> first_;
  bool varies_ = false;
  int touches_ = 0;
  std::optional<double> landed_;  ///< the latest
};

}  // namespace baize::touch
