#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "render/scene.hpp"
#include "ui/widget.hpp"
#include "vision/cue.hpp"

namespace baize::ui {

/// What the camera sees and what the tracker makes of it.
struct Diagnostics {
  std::shared_ptr<const render::Bitmap> picture;
  vision::CueTrace trace;
  std::vector<std::string> figures;  ///< a line each
};

/// The largest box of the bitmap's shape within `room`.
render::Box fitted(const render::Bitmap& bitmap, const render::Box& room);

/// The cue's axis and bands, over a camera's picture that fills the box.
void draw_trace(render::Layer& layer, const render::Box& picture, const vision::CueTrace& trace);

/// The camera's picture with its trace, and the figures below.
Widget diagnostics_panel(const Diagnostics& diagnostics, double picture_height_mm);

}  // namespace baize::ui
