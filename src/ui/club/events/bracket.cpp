#include "ui/club/events/bracket.hpp"

#include <algorithm>
#include <cmath>

#include "core/language.hpp"
#include "render/text.hpp"
#include "ui/club/events/pages.hpp"
#include "ui/club/events/wording.hpp"
#include "ui/club/people/pages.hpp"

namespace baize::ui {
namespace {

constexpr double lowest_match_mm = 20;
constexpr double widest_match_mm = 150;
constexpr double wire_mm = 0.9;
constexpr double figure_width = 0.93;  // of a bold digit, in capitals
constexpr render::Colour idle_wire = render::rgb(0x7893a3);

/// Where the columns and rows of a window are, from its top left.
struct BracketGrid {
  BracketGrid(const BracketWindow& window, double least_gap_mm) : row_mm(window.row_mm) {
    const int columns = window.count + (window.crowned ? 1 : 0);
    const double each_mm = (window.width_mm + least_gap_mm) / columns;
    match_mm = std::min(widest_match_mm, each_mm - least_gap_mm - (each_mm - bracket_column_mm) / 5);
    gap_mm = columns == 1 ? 0 : std::min(3 * least_gap_mm, (window.width_mm - columns * match_mm) / (columns - 1));
    margin_mm = std::max(0.0, (window.width_mm - columns * (match_mm + gap_mm) + gap_mm) / 2);
    height_mm = std::clamp(0.7 * row_mm, lowest_match_mm, 0.36 * match_mm);
  }

  double left_of(int column) const { return margin_mm + column * (match_mm + gap_mm); }
  double middle_of(double row) const { return (row + 0.5) * row_mm; }

  double row_mm;
  double match_mm;
  double height_mm;  ///< of a match
  double gap_mm;
  double margin_mm;
};

void write_on_line(render::Layer& layer, const render::Box& line, double left_mm, double right_mm, std::string words,
                   const TextStyle& style) {
  const double width_mm = line.width_mm - left_mm - right_mm;
  render::Text text =
      text_in(part_of(line, {(left_mm - right_mm) / 2, 0}, width_mm, line.height_mm), std::move(words), style);
  if (text.capital_mm > least_capital_mm) {  // it is made smaller before it is shortened
    const double whole_mm = render::measure(text_in({}, text.words, style)).width_mm;
    text.capital_mm =
        std::clamp(std::floor(text.capital_mm * width_mm / (whole_mm + 1) * 4) / 4, least_capital_mm, text.capital_mm);
  }
  text.overflow = render::Overflow::shorten;
  layer.emplace_back(std::move(text));
}

void draw_match_side(render::Layer& layer, const render::Box& line, const MenuView& view,
                     const club::RunningEvent& event, const club::Match& match, std::size_t side) {
  constexpr double name_from_mm = 4.5;
  const std::optional<int> entrant = match.sides.at(side).entrant;
  if (!entrant) return write_on_line(layer, line, 1, 0, side_label(event, match, side), style::note.in(idle_wire));
  // Names grow with the room.
  const double capital_mm = std::max(least_capital_mm, std::min(0.52 * line.height_mm, 0.095 * line.width_mm));
  const bool won = match.winner() == entrant;
  const bool lost = match.loser() == entrant;
  const render::Colour colour = colour_of_person(view, event.event().entrants.at(*entrant).name);
  layer.emplace_back(
      render::Shape{part_of(line, {1.5 - line.width_mm / 2, 0}, 2, capital_mm + 1), 1, colour.faded(lost ? 0.35 : 1)});

  const std::optional scores = event.score_of(match);
  const std::string score = scores ? std::to_string(scores->at(side)) : "";
  const double score_mm =
      4 + figure_width * capital_mm * static_cast<double>(std::max<std::size_t>(score.size(), won ? 1 : 0));
  write_on_line(layer, line, name_from_mm, score_mm, side_label(event, match, side),
                (lost ? style::note : style::strong).sized(capital_mm));
  const render::Box end = part_of(line, {(line.width_mm - score_mm) / 2, 0}, score_mm, line.height_mm);
  const render::Colour figure = won ? brass : (lost ? quiet_ink : well);
  if (!score.empty()) layer.emplace_back(text_in(end, score, style::strong.sized(capital_mm).in(figure).centred()));
  if (score.empty() && won) draw_icon(layer, part_of(end, {}, 6, 6), Icon::tick, brass);
}

void draw_match(render::Layer& layer, const render::Box& box, const MenuView& view, const club::RunningEvent& event,
                const club::Match& match, bool is_next) {
  const std::string number = std::to_string(match.number);
  const double number_mm =
      2 + figure_width * least_capital_mm * static_cast<double>(std::max<std::size_t>(2, number.size()));
  const render::Box tab = part_of(box, {(number_mm - box.width_mm) / 2, 0}, number_mm, box.height_mm);
  const bool lit = is_next || match.state == club::MatchState::under_way;
  const render::Colour light = match.state == club::MatchState::under_way ? well : brass;
  layer.emplace_back(render::Shape{.box = box, .corner_mm = 4, .colour = lit ? light : night.faded(0.45), .clip = tab});
  if (lit) layer.emplace_back(render::Shape{box, 4, light, 0.9});
  layer.emplace_back(text_in(tab, number, (lit ? style::strong.in(night) : style::note).centred()));

  const double width_mm = box.width_mm - number_mm - 1;
  const double x_mm = (box.width_mm - width_mm) / 2;
  layer.emplace_back(render::Shape{part_of(box, {x_mm - 1, 0}, width_mm - 3, 0.3), 0, ink.faded(0.14)});
  for (const std::size_t side : {0, 1}) {
    const double y_mm = (side == 0 ? 0.24 : -0.24) * box.height_mm;
    draw_match_side(layer, part_of(box, {x_mm, y_mm}, width_mm, box.height_mm / 2), view, event, match, side);
  }
}

/// One leaf, whose words are set only when it is in sight.
Widget match_tile(const MenuView& view, const club::RunningEvent& event, const club::Match& match, bool is_next,
                  Send send) {
  Button open = button(tr("Match {}", match.number), [send, id = match.id] { send.now(Open{event_match_page(id)}); });
  open.quiet = match.state == club::MatchState::waiting || match.state == club::MatchState::decided;
  const auto paint = [&view, &event, &match, is_next](render::Layer& layer, const render::Box& box) {
    draw_match(layer, box, view, event, match, is_next);
  };
  return button_showing(canvas(0, 0, paint), std::move(open));
}

Widget champion_tile(const club::RunningEvent& event) {
  const std::optional<int> champion = event.draw().champion;
  std::vector parts{spacer(), icon(Icon::crown, 12, champion ? night : brass).at_least(14, 0)};
  if (champion)
    parts.push_back(one_line(entrant_label(event.event().entrants.at(*champion).name), style::strong.in(night)));
  parts.push_back(spacer());
  return row(std::move(parts), 1).padded(2, 0).on_panel(champion ? brass : slate, 4);
}

/// Along the row of the match that it leaves, and then up or down to the next. It lights once that match is decided.
void draw_wires(render::Layer& layer, const render::Box& box, const Sheet& sheet, const BracketGrid& grid,
                const BracketWindow& window) {
  const auto at = [&](double x_mm, double row) {
    return from_local(box, {x_mm - box.width_mm / 2, box.height_mm / 2 - grid.middle_of(row)});
  };
  const auto draw_wire = [&](const SheetPlace& from, const render::Colour& colour) {
    const SheetPlace to = from.leads_to ? sheet.places[*from.leads_to] : SheetPlace{nullptr, window.count, from.row};
    const bool in_sight = to.column < window.count || window.crowned;
    const double start_mm = grid.left_of(from.column) + grid.match_mm;
    const double end_mm = grid.left_of(std::min(to.column, window.count));
    const double turn_mm = in_sight ? end_mm - grid.gap_mm / 2 : end_mm - grid.gap_mm + 1;
    layer.emplace_back(render::line(at(start_mm, from.row), at(turn_mm, from.row), wire_mm, colour));
    if (!in_sight) return;
    if (from.row != to.row)
      layer.emplace_back(render::line(at(turn_mm, from.row), at(turn_mm, to.row), wire_mm, colour));
    layer.emplace_back(render::line(at(turn_mm, to.row), at(end_mm, to.row), wire_mm, colour));
  };
  for (const bool lit : {false, true}) {
    for (const SheetPlace& from : sheet.places) {
      const bool has_wire = from.column < window.count && (from.leads_to || window.crowned);
      if (has_wire && from.match->outcome.has_value() == lit) draw_wire(from, lit ? brass : idle_wire);
    }
  }
}

/// Tiles in a column, each at its own row.
class TileColumn {
 public:
  explicit TileColumn(const BracketGrid& grid) : grid_(grid) {}

  /// From the top down.
  void add(Widget tile, double row) {
    const double top_mm = grid_.middle_of(row) - grid_.height_mm / 2;
    parts_.push_back(Widget{}.at_least(0, top_mm - used_mm_));
    parts_.push_back(std::move(tile).sized(0, grid_.height_mm));
    used_mm_ = top_mm + grid_.height_mm;
  }
  Widget done() && { return column(std::move(parts_), 0).sized(grid_.match_mm, 0); }

 private:
  BracketGrid grid_;
  std::vector<Widget> parts_;
  double used_mm_ = 0;
};

}  // namespace

BracketWidgets bracket_of(const MenuView& view, const club::RunningEvent& event, const BracketWindow& window,
                          const club::Match* next, Send send) {
  const bool wired = event.event().format != club::EventFormat::round_robin;
  const BracketGrid grid(window, wired ? bracket_gap_mm : 4);
  Sheet sheet = sheet_of(event.draw(), window.half, window.first, window.count);
  std::vector<Widget> heads;
  std::vector<Widget> columns;
  double next_mm = 0;
  const auto add = [&](std::string title, bool lit, TileColumn tiles) {
    heads.push_back(
        label(std::move(title), style::strong.in(lit ? brass : quiet_ink).centred()).sized(grid.match_mm, 0));
    columns.push_back(std::move(tiles).done());
  };
  for (int index = 0; index < window.count; ++index) {
    TileColumn tiles(grid);
    const club::Match* any = nullptr;
    bool has_next = false;
    for (const SheetPlace& place : sheet.places) {
      if (place.column != index) continue;
      any = place.match;
      has_next = has_next || any == next;
      if (any == next) next_mm = grid.middle_of(place.row);
      tiles.add(match_tile(view, event, *any, any == next, send), place.row);
    }
    add(any == nullptr ? "" : round_title(event, *any), has_next, std::move(tiles));
  }
  if (window.crowned) {
    TileColumn tiles(grid);
    tiles.add(champion_tile(event), sheet.places.back().row);
    add(tr("Winner"), event.draw().champion.has_value(), std::move(tiles));
  }

  const double height_mm = sheet.rows * grid.row_mm;
  Widget matches = row(std::move(columns), grid.gap_mm).padded(grid.margin_mm, 0).at_least(0, height_mm);
  if (wired) {
    matches.paint = [sheet = std::move(sheet), grid, window](render::Layer& layer, const render::Box& box) {
      draw_wires(layer, box, sheet, grid, window);
    };
  }
  return {row(std::move(heads), grid.gap_mm).padded(grid.margin_mm, 0).at_least(0, bracket_heads_mm),
          std::move(matches), next_mm};
}

}  // namespace baize::ui
