#include "coach/card.hpp"

#include <algorithm>
#include <string>
#include <utility>

#include "coach/charts.hpp"
#include "coach/words.hpp"
#include "core/language.hpp"
#include "ui/card.hpp"
#include "ui/layout.hpp"

namespace baize::coach {
namespace {

constexpr double tile_gap_mm = 2.5;

ui::Widget as_tile(ui::Widget content) { return std::move(content).padded(3, 2).on_panel(ui::night, 4); }

ui::Widget verdict_lines(const Review& review, std::span<const std::string> lines, bool large) {
  const bool praised =
      review.faults.empty() && std::ranges::any_of(review.figures.values, &std::optional<Figure>::has_value);
  const ui::TextStyle first = (large ? ui::style::heading : ui::style::strong).in(praised ? ui::well : ui::ink);
  std::vector<ui::Widget> labels;
  labels.reserve(lines.size());
  for (const std::string& line : lines) labels.push_back(ui::label(line, labels.empty() ? first : ui::style::body));
  return ui::row({ui::icon(praised ? ui::Icon::tick : ui::Icon::bulb, 14, praised ? ui::well : ui::brass),
                  ui::column(std::move(labels), 0.5).grown()});
}

ui::Widget figure_tile(Fault fault, const Review& review, Trend trend) {
  const render::Colour fine = review.figures[fault] ? ui::ink : ui::quiet_ink;
  std::vector<ui::Widget> parts{
      ui::label(figure_name(fault), ui::style::note.centred()),
      ui::label(figure_words(fault, review), ui::style::strong.centred().in(review.has(fault) ? ui::warning : fine))};
  if (trend.size() > 1) parts.push_back(trend_chart(fault, trend));
  return as_tile(ui::column(std::move(parts), 0.5)).grown();
}

ui::Widget findings(const Review& review, Trend trend) {
  constexpr double least_chart_mm = 175;
  std::vector<ui::Widget> tiles;
  tiles.reserve(every_fault.size());
  for (const Fault fault : every_fault) tiles.push_back(figure_tile(fault, review, trend));
  std::vector<ui::Widget> parts{
      ui::grid({as_tile(path_chart(review)), as_tile(speed_chart(review))}, least_chart_mm, tile_gap_mm),
      ui::wrapped(std::move(tiles), tile_gap_mm)};
  if (trend.size() > 1) {
    const auto clean = std::ranges::count(trend, ByFault<bool>{}, &PastStroke::faults);
    parts.push_back(
        ui::label(tr("Your last {} strokes: {} with nothing to mend", trend.size(), clean), ui::style::note.centred()));
  }
  return ui::column(std::move(parts), tile_gap_mm);
}

}  // namespace

ui::Widget review_card(const Review& review, Trend trend, GlassSize room) {
  const ui::Widget found = findings(review, trend.last(std::min(trend.size(), strokes_shown)));
  const std::vector<std::string> lines = verdict(review);
  const auto card_with = [&](std::size_t count, bool large) {
    return ui::column({verdict_lines(review, std::span(lines).first(count), large), found}, 3)
        .padded(6, 5)
        .painted(ui::draw_card_ground);
  };
  for (std::size_t count = lines.size(); count > 0; --count) {
    ui::Widget card = card_with(count, true);
    if (ui::height_at(card, room.width_mm) <= room.height_mm) return card;
  }
  return card_with(1, false);
}

}  // namespace baize::coach
