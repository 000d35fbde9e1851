#include "games/kit/lettering.hpp"

#include <algorithm>
#include <cmath>

#include "render/text.hpp"

namespace baize::games {

render::Colour ink_on(render::Colour ground) {
  constexpr double even_contrast = 0.19;  // the luminance against which the two inks stand out equally
  const auto linear = [](double channel) { return std::pow(channel, 2.2); };
  const double luminance = 0.2126 * linear(ground.red) + 0.7152 * linear(ground.green) + 0.0722 * linear(ground.blue);
  return luminance > even_contrast ? ui::night : ui::ink;
}

ui::Widget headline(const std::string& words, double largest_mm, double width_mm, render::Colour colour) {
  constexpr double step = 0.85;
  constexpr double least_for_one_line = 0.7;  // of the largest size; below it, two lines look bolder
  const ui::TextStyle style = ui::style::display.in(colour).centred();
  const auto fits = [&](double capital_mm, int lines) {
    const render::TextExtent extent = render::measure(ui::text_in({{}, width_mm}, words, style.sized(capital_mm)));
    return extent.lines <= lines && !extent.word_broken;
  };
  const double least_mm = std::max(ui::least_capital_mm, least_for_one_line * largest_mm);
  double capital_mm = largest_mm;
  while (capital_mm >= least_mm && !fits(capital_mm, 1)) capital_mm *= step;
  while (capital_mm > ui::least_capital_mm && !fits(capital_mm, 2)) capital_mm *= step;
  return ui::label(words, style.sized(std::max(capital_mm, ui::least_capital_mm)));
}

}  // namespace baize::games
