#pragma once

#include <string>
#include <vector>

#include "render/scene.hpp"
#include "ui/button.hpp"

namespace baize::setup {

/// The plate on which a page speaks: a title, a paragraph, room for more, and a row of buttons.
struct Card {
  render::Box box;

  /// Across the near edge of the sheet, leaving the rest clear for the cue.
  static Card along_edge(GlassSize sheet);

  void draw(render::Layer& layer, const std::string& title, const std::string& words) const;
  std::vector<ui::Button> place(std::vector<ui::Button> buttons) const;
};

/// Covers the whole sheet.
void fill(render::Layer& layer, GlassSize sheet, render::Colour colour);

/// About as bright as the table in play.
constexpr render::Colour cloth = render::rgb(0x1c7a4a);

}  // namespace baize::setup
