#include "setup/card.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/language.hpp"
#include "setup/progress.hpp"
#include "ui/card.hpp"
#include "ui/layout.hpp"

namespace baize::setup {
namespace {

/// A card has to leave the camera its view, so it grows only once the screen is known to be small.
double card_scale(const SetupState& state) { return std::clamp(state.sheet_per_mm(), 1.0, whole_page_scale(state)); }

/// At the middle of the sheet, and as high as it needs.
ui::Placed card_of(const SetupState& state, ui::Widget content, double width_mm) {
  constexpr double margin = 8;
  const double scale = card_scale(state);
  const double width = std::min(width_mm * scale, state.sheet().width_mm - margin);
  ui::Widget card = std::move(content).painted(ui::draw_card_ground);
  const double height = ui::height_at(card, width / scale) * scale;
  return {std::move(card), {{}, width, height}, scale};
}

}  // namespace

double whole_page_scale(const SetupState& state) {
  return std::hypot(state.sheet().width_mm, state.sheet().height_mm) / least_diagonal_mm;
}

ui::Placed whole_page(const SetupState& state, Speech speech) {
  constexpr double width_mm = 400;
  const double scale = whole_page_scale(state);
  const GlassSize sheet = state.sheet();
  ui::Widget all = ui::column({stages(state), ui::spacer(), ui::label(speech.title, ui::style::title),
                               std::move(speech.body), ui::spacer(), ui::button_row(std::move(speech.buttons))},
                              5)
                       .padded(std::max(10.0, (sheet.width_mm / scale - width_mm) / 2), 12);
  return {std::move(all), {{}, sheet.width_mm, sheet.height_mm}, scale};
}

ui::Placed middle_card(const SetupState& state, Speech speech) {
  ui::Widget head = ui::row({ui::label(speech.title, ui::style::heading).grown(), stage_count(state)});
  return card_of(
      state,
      ui::column({std::move(head), std::move(speech.body), ui::button_row(std::move(speech.buttons))}).padded(8, 7),
      296);
}

ui::Placed edge_card(const SetupState& state, Speech speech) {
  constexpr double from_edge = 4;
  std::vector<ui::Widget> foot{std::move(speech.body).grown()};
  for (ui::Button& button : speech.buttons) {
    ui::Widget key = ui::widget_of(std::move(button), 17);
    const double width_mm = ui::natural_width(key);
    foot.push_back(std::move(key).sized(width_mm, 17));
  }
  ui::Widget head = ui::row({ui::label(speech.title, ui::style::heading).grown(), stage_count(state)});
  ui::Placed card = card_of(state, ui::column({std::move(head), ui::row(std::move(foot), 3)}, 2).padded(8, 5), 540);
  card.box.centre.y = (card.box.height_mm - state.sheet().height_mm) / 2 + from_edge;
  return card;
}

ui::Placed refusal_page(const SetupState& state, std::string reason, std::vector<ui::Button> buttons) {
  ui::Widget body = ui::row({ui::icon(ui::Icon::alert, 30, ui::warning),
                             ui::label(std::move(reason), ui::style::body.sized(7.5)).grown()},
                            10)
                        .padded(12, 12)
                        .on_panel(ui::night);
  return whole_page(state, {tr("That did not work"), std::move(body), std::move(buttons)});
}

void fill(render::Layer& layer, GlassSize sheet, render::Colour colour) {
  layer.emplace_back(render::Shape{.box = {{}, 2 * sheet.width_mm, 2 * sheet.height_mm}, .colour = colour});
}

}  // namespace baize::setup
