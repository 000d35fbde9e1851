#pragma once

#include <memory>
#include <string>
#include <vector>

#include "ui/button.hpp"
#include "ui/rail.hpp"

namespace baize::ui {

/// A plate with a title over rows of buttons and words. It lies on the cloth within reach of one edge, and faces it.
struct Dialog {
  using Row = std::vector<Button>;

  std::string title;
  std::vector<Row> rows;
  double width_mm = 380;
  double row_mm = 22;
  double title_mm = 8.5;                          ///< the height of its capitals
  std::shared_ptr<const render::Bitmap> picture;  ///< a square one, to the left of the rows

  /// Adds buttons in rows of `across`.
  void add(std::vector<Button> buttons, std::size_t across);

  render::Box box(const Rail& rail) const;
  /// Its buttons, each in its place.
  std::vector<Button> buttons(const Rail& rail) const;
  /// The plate and the title. `ButtonPresses` draws the rest.
  void draw(render::Layer& layer, const Rail& rail) const;
};

}  // namespace baize::ui
