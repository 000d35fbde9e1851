// The running event at a glance: its draw, and who is next.
#include <algorithm>
#include <climits>
#include <iterator>

#include "core/language.hpp"
#include "ui/club/events/bracket.hpp"
#include "ui/club/events/crowning.hpp"
#include "ui/club/events/next_up.hpp"
#include "ui/club/events/pages.hpp"
#include "ui/club/events/parts.hpp"
#include "ui/club/events/wording.hpp"
#include "ui/layout.hpp"
#include "ui/pages/parts.hpp"

namespace baize::ui {
namespace {

constexpr double draw_gap_mm = 3;
constexpr double around_draw_mm = 53;  // the page's heading and the bar of who is next, from a long edge
constexpr double places_mm = 185;      // the width of a round robin's table

/// Where the reader has turned to. Until they do, the page follows the play.
struct Browsing {
  std::optional<DrawHalf> half;
  std::optional<int> first;
  bool past_crowning = false;
};

bool is_round_robin(const club::RunningEvent& event) { return event.event().format == club::EventFormat::round_robin; }

/// Of those halves, each under its heads, from their first rounds.
double full_height_mm(const club::Draw& draw, std::span<const DrawHalf> halves) {
  double height_mm = 0;
  for (const DrawHalf half : halves) height_mm += bracket_heads_mm + bracket_row_mm * sheet_of(draw, half, 0, 0).rows;
  return height_mm;
}

std::vector<DrawHalf> halves_in(const club::Draw& draw) {
  return columns_in(draw, DrawHalf::lower) > 0 ? std::vector{DrawHalf::upper, DrawHalf::lower}
                                               : std::vector{DrawHalf::upper};
}

/// As large as leaves the whole draw in sight, for those across the bar.
Fit fit_draw(GlassSize room, const club::RunningEvent& event) {
  const club::Draw& draw = event.draw();
  const int columns = std::max(columns_in(draw, DrawHalf::upper), columns_in(draw, DrawHalf::lower));
  GlassSize needed{bracket_column_mm * columns, full_height_mm(draw, halves_in(draw)) + around_draw_mm};
  if (is_round_robin(event)) {
    constexpr double place_mm = 16.5;
    needed = {places_mm + 6 + 1.2 * bracket_column_mm * 2,
              bracket_heads_mm + place_mm * static_cast<double>(draw.placings.size()) + around_draw_mm};
  }
  const GlassSize least = room.width_mm > room.height_mm ? GlassSize{430, 210} : GlassSize{215, 400};
  const double zoom = std::max(1.0, std::min(room.width_mm / std::max(needed.width_mm, least.width_mm),
                                             room.height_mm / std::max(needed.height_mm, least.height_mm)));
  return {zoom, {room.width_mm / zoom, room.height_mm / zoom}};
}

/// The halves and the columns of the draw that are on show.
struct DrawPart {
  std::vector<DrawHalf> halves;
  bool has_tabs = false;
  int first = 0;
  int last_first = 0;  ///< the highest that `first` can be
  int count = 1;
};

DrawPart part_on_show(const club::Draw& draw, const Browsing& browsing, const club::Match* next, GlassSize area) {
  constexpr double tolerable_scroll_mm = 12;
  DrawPart shown{.halves = halves_in(draw)};
  shown.has_tabs = shown.halves.size() > 1 && full_height_mm(draw, shown.halves) > area.height_mm + tolerable_scroll_mm;
  if (shown.has_tabs) shown.halves = {browsing.half.value_or(next == nullptr ? DrawHalf::upper : half_of(*next))};
  int columns = 0;
  int in_play = INT_MAX;
  for (const DrawHalf half : shown.halves) {
    columns = std::max(columns, columns_in(draw, half));
    in_play = std::min(in_play, column_in_play(draw, half));
  }
  if (shown.halves.size() > 1 && (next == nullptr || next->bracket == club::Bracket::grand_final)) in_play = columns;
  shown.count = std::clamp(static_cast<int>((area.width_mm + bracket_gap_mm) / bracket_column_mm), 1, columns);
  shown.last_first = columns - shown.count;
  shown.first = std::clamp(browsing.first.value_or(in_play), 0, shown.last_first);
  return shown;
}

Widget draw_sheets(const MenuView& view, const club::RunningEvent& event, const DrawPart& shown,
                   const club::Match* next, GlassSize area, Send send) {
  const double airiest_row_mm = is_round_robin(event) ? 48 : 70;
  const club::Draw& draw = event.draw();
  std::vector<BracketWindow> windows;
  int rows = 0;
  for (const DrawHalf half : shown.halves) {
    const int columns = columns_in(draw, half);
    const int count = std::min(shown.count, columns);
    const bool has_room = (count + 1) * bracket_column_mm <= area.width_mm + bracket_gap_mm;
    windows.push_back({half, std::min(shown.first, columns - count), count, area.width_mm, bracket_row_mm,
                       half == DrawHalf::upper && has_room && count == columns && !is_round_robin(event)});
    rows += sheet_of(draw, half, windows.back().first, 0).rows;
  }
  const double for_rows_mm = area.height_mm - bracket_heads_mm * static_cast<double>(windows.size()) - 0.1;
  const double row_mm = std::clamp(for_rows_mm / rows, bracket_row_mm, airiest_row_mm);
  // Named for the next match too, so that each is brought into sight however the list was scrolled.
  const std::string name =
      fmt::format("draw {} {} {}", static_cast<int>(windows[0].half), shown.first, next == nullptr ? 0 : next->number);
  std::vector<Widget> parts;
  for (BracketWindow& window : windows) {
    window.row_mm = row_mm;
    auto [heads, matches, next_mm] = bracket_of(view, event, window, next, send);
    if (windows.size() == 1) {
      Widget scrolling = list(name, std::move(matches));
      scrolling.opens_at_mm = next_mm;
      return column({std::move(heads), std::move(scrolling).grown()}, 0);
    }
    parts.push_back(column({std::move(heads), std::move(matches)}, 0).grown());
  }
  return list(name, column(std::move(parts), 0));
}

Widget square_button(Icon sign, std::string words, Action act) {
  return rail_button(with(sign, button(std::move(words), std::move(act))), false).sized(19, 0);
}

/// The tabs of the two sides, and the arrows that turn the rounds.
std::vector<Widget> browsing_controls(const DrawPart& shown, Browsing& browsing) {
  std::vector<Widget> controls;
  if (shown.has_tabs) {
    for (const DrawHalf half : {DrawHalf::upper, DrawHalf::lower}) {
      const auto turn = [&browsing, half] {
        browsing.half = half;
        browsing.first.reset();
      };
      controls.push_back(
          rail_button(button(half == DrawHalf::upper ? tr("Winners") : tr("Losers"), turn, half == shown.halves[0])));
      controls.back().least.width_mm = natural_width(controls.back());
    }
  }
  if (shown.last_first == 0) return controls;
  // A long round robin is turned by the page, and a bracket by the round.
  const int step = shown.last_first > 2 * shown.count ? shown.count : 1;
  const auto to = [&](int first) -> Action {
    first = std::clamp(first, 0, shown.last_first);
    if (first == shown.first) return nullptr;
    return [&browsing, first, half = shown.halves[0]] { browsing = {half, first, browsing.past_crowning}; };
  };
  controls.push_back(square_button(Icon::first, tr("Earlier rounds"), to(shown.first - step)));
  controls.push_back(square_button(Icon::last, tr("Later rounds"), to(shown.first + step)));
  return controls;
}

Widget draw_heading(const MenuView& view, const club::RunningEvent& event, std::vector<Widget> controls,
                    const Action& back, GlassSize room, Send send) {
  const bool beside = room.width_mm > room.height_mm;
  const bool labelled = room.width_mm > (controls.size() > 2 ? 520 : 380);
  std::vector parts{square_button(Icon::back, tr("Back"), back),
                    label(event_title(view, event.terms()), style::title.sized(labelled ? 9 : 7)).padded(2, 0).grown()};
  std::vector<Widget>& tools = beside ? parts : controls;
  if (beside) {
    std::ranges::move(controls, std::back_inserter(parts));
  } else {
    controls.push_back(spacer());
  }
  Widget entrants = rail_button(with(Icon::people, button(tr("Entrants"), send(Open{entrants_page}))), labelled);
  entrants.least.width_mm = std::max(19.0, natural_width(entrants));
  tools.push_back(std::move(entrants));
  parts.push_back(square_button(Icon::trophy, tr("Events"), send(Open{events_page})));
  Widget top = row(std::move(parts), 2).at_least(0, 17);
  return beside ? top : column({std::move(top), row(std::move(controls), 2).at_least(0, 17)}, 2);
}

Card draw_card(const MenuView& view, const club::RunningEvent& event, Browsing& browsing, Send send) {
  const auto [zoom, room] = fit_draw(view.room(), event);
  const bool beside = room.width_mm > room.height_mm;
  const std::vector<const club::Match*> coming = event.draw().next();
  const club::Match* next = coming.empty() ? nullptr : coming.front();
  std::optional<Widget> bar;
  if (next != nullptr) bar = next_up_bar(view, event, coming, room.width_mm, send);

  GlassSize area{room.width_mm, room.height_mm - (beside ? 17 : 36) - draw_gap_mm};
  if (bar) area.height_mm -= height_at(*bar, room.width_mm) + draw_gap_mm;
  if (is_round_robin(event) && beside) area.width_mm -= places_mm + 6;
  if (is_round_robin(event) && !beside) area.height_mm /= 2;
  const DrawPart shown = part_on_show(event.draw(), browsing, next, area);
  Widget draw = draw_sheets(view, event, shown, next, area, send).grown();
  if (is_round_robin(event)) {
    Widget places = placings_table(view, event, area.height_mm);
    draw = (beside ? row({std::move(places).sized(places_mm, 0), std::move(draw)}, 6)
                   : column({std::move(places).grown(), std::move(draw)}, draw_gap_mm))
               .grown();
  }

  const Action back = next == nullptr ? Action([&browsing] { browsing = {}; }) : send(Back{});
  std::vector parts{draw_heading(view, event, browsing_controls(shown, browsing), back, room, send), std::move(draw)};
  if (bar) parts.push_back(*std::move(bar));
  return {.body = column(std::move(parts), draw_gap_mm), .whole_screen = true, .zoom = zoom};
}

}  // namespace

Page bracket_page() {
  return [browsing = Browsing{}](const MenuView& view, Send send) mutable {
    const club::RunningEvent* event = running_event(view);
    if (event == nullptr) return events_page(view, send);
    if (!event->draw().champion) browsing.past_crowning = false;
    if (!event->draw().champion || browsing.past_crowning) return draw_card(view, *event, browsing, send);
    return crowning_card(view, *event, [&browsing] { browsing = {.past_crowning = true}; }, send);
  };
}

Action showing_bracket(Send send) {
  return [send] {
    send.now(Close{});
    send.now(Open{home_page});
    send.now(Open{bracket_page()});
  };
}

}  // namespace baize::ui
