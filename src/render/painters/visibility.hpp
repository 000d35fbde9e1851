#pragma once

#include <array>

#include "render/model/pieces.hpp"
#include "render/painters/stage.hpp"

namespace baize::render {

/// What a stage's lens sees of a venue's pieces.
class Visibility {
 public:
  explicit Visibility(const Stage& stage);

  /// False only if it is all off the picture, or behind the playing area's body.
  bool sees(const Piece& piece) const;
  /// In perspective, the level of its texture whose texels are about as large as pixels. Below 0 they are larger.
  int level_of(const Piece& piece) const;

 private:
  bool is_behind_body(const Bounds& bounds) const;

  const Stage& stage_;
  std::array<glm::vec4, 4> edges_{};  ///< planes through the picture's edges, which face inwards
};

}  // namespace baize::render
