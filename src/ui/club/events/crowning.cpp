#include "ui/club/events/crowning.hpp"

#include <cmath>
#include <numbers>

#include "core/language.hpp"
#include "ui/club/events/pages.hpp"
#include "ui/club/events/parts.hpp"
#include "ui/club/events/wording.hpp"
#include "ui/club/people/pages.hpp"
#include "ui/pages/parts.hpp"

namespace baize::ui {
namespace {

/// A glow of the winner's colour, and confetti at either side of the crown. It lies still, so that the table can idle.
void draw_laurels(render::Layer& layer, const render::Box& box, render::Colour colour) {
  constexpr int pieces = 90;
  constexpr double golden = std::numbers::phi - 1;
  const double glow_mm = 0.75 * box.height_mm;
  layer.emplace_back(render::Shape{.box = part_of(box, {}, glow_mm, glow_mm),
                                   .corner_mm = glow_mm / 2,
                                   .colour = colour.faded(0.5),
                                   .blur_mm = glow_mm / 4});
  for (int piece = 0; piece < pieces; ++piece) {
    // Irrational steps spread them evenly, and the square hides the pattern.
    const double across = std::fmod(piece * golden, 1) - 0.5;
    const double up = std::fmod(piece * piece * std::numbers::sqrt2, 1) - 0.5;
    const GlassPoint place{across * (box.width_mm - 8), up * (box.height_mm - 8)};
    if (std::abs(place.x) < 0.42 * box.height_mm) continue;
    const render::Colour its = piece % 3 == 0 ? brass : side_colours.at(piece % side_colours.size());
    layer.emplace_back(render::Shape{{from_local(box, place), 4.5, 2.2, box.angle + 1.3 * piece}, 0.5, its});
  }
}

Widget champion_plate(const MenuView& view, const club::RunningEvent& event, double width_mm) {
  constexpr double margin_mm = 8;
  const int champion = event.draw().champion.value_or(0);
  const std::string& name = event.event().entrants.at(champion).name;
  const std::string shown = entrant_label(name);
  const auto paint = [colour = colour_of_person(view, name)](render::Layer& layer, const render::Box& box) {
    draw_laurels(layer, box, colour);
    const double crown_mm = std::min(80.0, 0.75 * box.height_mm);
    draw_icon(layer, part_of(box, {}, crown_mm, crown_mm), Icon::crown, brass);
  };
  const std::string field =
      counted(static_cast<long>(event.event().entrants.size()), phrase("{} entrant"), phrase("{} entrants"));
  return column({canvas(0, 40, paint).grown(),
                 one_line(shown, sign_style(shown, width_mm - 2 * margin_mm - 2, 10, 26).centred()),
                 label(tr("Winner of the event"), style::title.sized(8).in(brass).centred()),
                 label(format_title(event.event().format) + " · " + field, style::note.centred())},
                0)
      .padded(margin_mm, 5)
      .on_panel(slate, 8);
}

Card putting_away_page(const MenuView& view, Send send) {
  const Action act = [send] {
    send.now(ChangeEvents{[](club::Events& events, std::int64_t /*unix_time*/) { events.close(); }});
    send.now(Back{});
  };
  return asking_card(
      view, tr("Put the event away?"),
      consequence(tr("Its first three places stay among the past events. Its results can no longer be corrected.")),
      guarded_button(view, Guard::owner, act, send), send);
}

}  // namespace

Card crowning_card(const MenuView& view, const club::RunningEvent& event, Action show_draw, Send send) {
  constexpr double title_and_foot_mm = 52;
  const auto [zoom, room] = fit(view.room(), {440, 225});
  const bool beside = room.width_mm > room.height_mm;
  const double plate_mm = beside ? 0.56 * room.width_mm : room.width_mm;
  Widget plate = champion_plate(view, event, plate_mm);
  Widget places = placings_table(view, event, beside ? room.height_mm - title_and_foot_mm : 0).grown();
  return {.title = event_title(view, event.terms()),
          .body = beside ? row({std::move(plate).sized(plate_mm, 0), std::move(places)}, 6)
                         : column({std::move(plate).sized(0, 0.36 * room.height_mm), std::move(places)}, 4),
          .actions = {back_button(send), with(Icon::bracket, button(tr("All matches"), std::move(show_draw))),
                      with(Icon::trophy, button(tr("Events"), send(Open{events_page}))),
                      with(Icon::save, button(tr("Put away"), send(Open{putting_away_page})))},
          .whole_screen = true,
          .zoom = zoom};
}

}  // namespace baize::ui
