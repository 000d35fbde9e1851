#pragma once

#include <string>
#include <vector>

#include "setup/step.hpp"

// The three ways in which a step speaks. Each shows how far set-up has got.
namespace baize::setup {

/// What a step says, and what may be answered.
struct Speech {
  std::string title;
  ui::Widget body;
  std::vector<ui::Button> buttons;
};

/// The whole sheet, for a step in which the camera has nothing to see.
ui::Placed whole_page(const SetupState& state, Speech speech);
/// In the middle, leaving enough of the pattern round it to aim the camera by.
ui::Placed middle_card(const SetupState& state, Speech speech);
/// Along the near edge, leaving the rest clear for the cue.
ui::Placed edge_card(const SetupState& state, Speech speech);

/// A whole page that says why a step has failed.
ui::Placed refusal_page(const SetupState& state, std::string reason, std::vector<ui::Button> buttons);

/// The scale of a whole page, which makes it legible on the least screen.
double whole_page_scale(const SetupState& state);

/// Covers the whole sheet.
void fill(render::Layer& layer, GlassSize sheet, render::Colour colour);

/// About as bright as the table in play.
constexpr render::Colour cloth = render::rgb(0x1c7a4a);

}  // namespace baize::setup
