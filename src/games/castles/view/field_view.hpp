#pragma once

#include "games/castles/record.hpp"
#include "games/castles/view/figures.hpp"
#include "games/castles/view/scenery.hpp"

namespace baize::games::castles {

/// Draws the field. The landscape is kept until a shell changes it.
class FieldView {
 public:
  /// Between shots, less the cannonball. The gun whose turn it is follows the aim.
  void draw_duel(render::Layer& layer, const FieldProjection& projection, const Duel& duel,
                 const std::optional<Launch>& aim);
  /// The record's last shot, that long after the bang.
  void draw_shot(render::Layer& layer, const FieldProjection& projection, const Record& record, double seconds);

 private:
  /// The guns, the flags and the wind are those of `duel`.
  void draw_land(render::Layer& layer, const FieldProjection& projection, const Duel& duel,
                 const std::optional<Launch>& aim, const Ground& ground, const std::vector<Piece>& standing);

  Ground painted_;
  Painting landscape_;
};

}  // namespace baize::games::castles
