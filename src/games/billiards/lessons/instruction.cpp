#include "games/billiards/lessons/instruction.hpp"

#include <utility>
#include <vector>

#include "core/language.hpp"
#include "ui/card.hpp"

namespace baize::games::billiards {
namespace {

ui::Widget progress_of(const Instruction& instruction) {
  std::vector<ui::Widget> parts{
      ui::label(tr("Step {} of {}", instruction.step + 1, instruction.steps), ui::style::strong.in(ui::brass))};
  parts.reserve(instruction.steps + 1);
  for (std::size_t index = 0; index < instruction.steps; ++index) {
    render::Colour colour = index < instruction.step ? ui::well : ui::ink.faded(0.18);
    if (index == instruction.step) colour = ui::brass;
    const auto draw_bar = [colour](render::Layer& layer, const render::Box& box) {
      layer.emplace_back(render::Shape{{box.centre, box.width_mm, 3}, 1.5, colour});
    };
    parts.push_back(ui::canvas(6, 0, draw_bar).grown());
  }
  return ui::row(std::move(parts), 3);
}

}  // namespace

ui::Widget instruction_panel(const Instruction& instruction) {
  if (instruction.is_praise) {
    const ui::TextStyle style = ui::style::title.sized(13).in(ui::night);
    return ui::row({ui::icon(ui::Icon::tick, 22, ui::night), ui::label(instruction.words, style).grown()})
        .padded(8, 10)
        .on_panel(ui::well, 8);
  }
  std::vector lines{progress_of(instruction), ui::label(instruction.words, ui::style::title.sized(11))};
  if (!instruction.trouble.empty()) {
    lines.push_back(ui::row({ui::icon(ui::Icon::alert, 10, ui::warning),
                             ui::label(instruction.trouble, ui::style::strong.in(ui::warning)).grown()}));
  }
  return ui::column(std::move(lines), 2).padded(8, 6).painted(ui::draw_card_ground);
}

}  // namespace baize::games::billiards
