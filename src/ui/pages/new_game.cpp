// A game's options, who plays it, and how it is played.
#include <array>

#include "core/language.hpp"
#include "ui/pages/page.hpp"
#include "ui/pages/parts.hpp"

namespace baize::ui {
namespace {

constexpr std::array level_names{phrase("Beginner"), phrase("Casual player"), phrase("Club player"), phrase("Expert"),
                                 phrase("Champion")};
static_assert(level_names.size() == computer_levels);

constexpr double narrowest_seat_mm = 112;  // six targets in a row

std::string level_name(int level) { return std::string(translated(level_names.at(level - 1))); }

/// A person, or one of the computer's levels.
Widget controller_choice(const Player& player, Send send) {
  const bool person = !player.is_computer();
  Button someone = with(Icon::person, button(tr("A person"), send(SeatPlayer{{player.id, player.name}}), person));
  std::vector<Widget> options{rail_button(std::move(someone), false).grown(1.3)};
  for (int level = 1; level <= computer_levels; ++level) {
    const bool chosen = player.computer_level() == level;
    const SeatPlayer seat{{player.id, "", Player::Computer{level}}};
    options.push_back(button_showing(label(std::to_string(level), style::strong.in(chosen ? night : ink).centred()),
                                     button(level_name(level), send(seat), chosen))
                          .grown());
  }
  return row(std::move(options), 1.5);
}

Widget seat_panel(const Player& player, render::Colour colour, Send send) {
  Widget name = row({icon(player.is_computer() ? Icon::computer : Icon::person, 9, night),
                     one_line(player.label(), style::title.sized(7).in(night)).grown(), icon(Icon::pencil, 7, night)},
                    2)
                    .padded(3, 0)
                    .at_least(0, 20)
                    .on_panel(colour, 4)
                    .named(fmt::format("seat {}", player.id))
                    .tapped(send(Open{name_page(player)}));
  Widget caption = player.is_computer() ? label(level_name(*player.computer_level()), style::body.centred())
                                        : label(tr("Or the computer"), style::note.aligned(render::Align::right));
  return column({std::move(name), std::move(caption).grown(), controller_choice(player, send)}, 1)
      .padded(3, 3)
      .on_panel(slate, 6);
}

/// Partners stand one above the other, and share a colour.
Widget seat_panels(const GameOffer& game, const std::vector<Player>& players, double width_mm, Send send) {
  std::vector<Widget> panels;
  panels.reserve(players.size());
  for (const Player& player : players) {
    const std::size_t side = player.id % (game.in_sides ? 2 : side_colours.size());
    panels.push_back(seat_panel(player, side_colours.at(side), send));
  }
  return even_rows(std::move(panels), width_mm >= 2 * narrowest_seat_mm + 4 ? 2 : 1, width_mm);
}

Widget option_choices(const GameOffer& game, const Chosen& chosen, Send send) {
  std::vector<Widget> rows;
  for (const GameOption& option : game.options) {
    const std::size_t value = option.value(chosen);
    Widget values = choice(option.labels, value, [send, name = game.name, key = option.key](std::size_t index) {
      send.now(ChooseOption{name, key, index});
    });
    rows.push_back(titled(option.title, std::move(values), option.meanings.empty() ? "" : option.meanings.at(value)));
  }
  return column(std::move(rows), 5).padded(6, 6).on_panel(slate, 6);
}

Widget game_heading(const GameOffer& game, bool with_picture) {
  std::vector<Widget> lines{label(game.title, style::display.sized(with_picture ? 11 : 16))};
  if (!game.tagline.empty()) lines.push_back(label(game.tagline, style::strong.in(brass)));
  if (!with_picture) return row({std::move(lines.front()), spacer(), lines.size() > 1 ? lines.back() : Widget{}});
  return row({game_picture(&game, 50, 28), centred(column(std::move(lines), 0)).grown()}, 5);
}

Widget start_button(const StartGame& start, double height_mm, Send send) {
  const double size_mm = 0.38 * height_mm;
  return row({spacer(), icon(Icon::play, 1.3 * size_mm, night),
              label(tr("Start"), style::title.sized(size_mm).in(night)), spacer()},
             3)
      .at_least(0, height_mm)
      .on_panel(brass, 6)
      .named(tr("Start"))
      .tapped(send(start, Close{}));
}

Widget how_to_step(const HowToStep& step, std::size_t number, double width_mm, bool beside) {
  Widget words = column({row({number_badge(number), label(step.heading, style::heading.sized(7)).grown()}, 3),
                         label(step.words, style::body)},
                        2);
  if (beside) {
    return row({picture(step.picture, 0.48 * width_mm, 0.27 * width_mm), centred(std::move(words)).grown()}, 6)
        .padded(4, 4)
        .on_panel(slate, 7);
  }
  return column({picture(step.picture, 0, (width_mm - 8) * 9 / 16), std::move(words)}).padded(4, 4).on_panel(slate, 7);
}

}  // namespace

StartGame as_chosen(const MenuView& view, const GameOffer& game) {
  const auto found = view.chosen.find(game.name);
  const Chosen chosen = found == view.chosen.end() ? Chosen{} : found->second;
  const GameOption* seating = game.seating();
  const int seats = seating == nullptr ? game.seats : seating->seats.at(seating->value(chosen));
  return {game.name, seated(view.players, seats), chosen};
}

Button how_to_play_button(const GameOffer& game, Send send) {
  return with(Icon::help, button(tr("How to play"), send(Open{how_to_play_page(game.name)})));
}

Page new_game_page(std::string game) {
  return [game = std::move(game)](const MenuView& view, Send send) {
    const GameOffer& offer = *view.offer(game);
    const StartGame start = as_chosen(view, offer);
    const GlassSize room = view.room();
    const bool roomy = std::min(room.width_mm, room.height_mm) > 310;
    const bool wide = room.width_mm > room.height_mm;
    const bool in_columns = wide && !offer.options.empty();
    double seats_mm = room.width_mm;
    if (in_columns) seats_mm = roomy ? 0.42 * room.width_mm : narrowest_seat_mm + 14;

    std::vector<Widget> left;
    if (roomy) left.push_back(game_picture(&offer, 0, 40, 6).grown());
    left.push_back(seat_panels(offer, start.players, seats_mm, send));
    if (!in_columns && !offer.options.empty()) left.push_back(option_choices(offer, start.options, send));
    Widget body = list("players", column(std::move(left)));
    if (in_columns) {
      Widget options = list("options", option_choices(offer, start.options, send));
      body = row({std::move(body).sized(seats_mm, 0), std::move(options).grown()}, 6);
    }

    std::vector<Widget> asides{widget_of(back_button(send)).grown()};
    if (!offer.how_to_play.empty()) asides.push_back(widget_of(how_to_play_button(offer, send)).grown());
    Widget go = start_button(start, roomy ? 30 : 22, send);
    Widget foot = wide ? row({row(std::move(asides)).grown(0.42), std::move(go).grown(0.57)}, 6)
                       : column({row(std::move(asides)), std::move(go)});
    return Card{.body = column({game_heading(offer, !roomy || !wide), std::move(body).grown(), std::move(foot)}, 5),
                .whole_screen = true};
  };
}

Page how_to_play_page(std::string game) {
  return [game = std::move(game)](const MenuView& view, Send send) {
    const GameOffer& offer = *view.offer(game);
    const GlassSize room = view.room();
    const std::size_t across = room.width_mm > 560 ? 2 : 1;
    const double each_mm = (room.width_mm + 5) / static_cast<double>(across) - 5;
    std::vector<Widget> steps;
    steps.reserve(offer.how_to_play.size());
    for (const HowToStep& step : offer.how_to_play)
      steps.push_back(how_to_step(step, steps.size() + 1, std::min(each_mm, 330.0), each_mm > 290));
    return Card{.title = tr("{}: how to play", offer.title),
                .body = grid(std::move(steps), each_mm - 0.01, 5).grown(),
                .actions = {back_button(send)},
                .whole_screen = true};
  };
}

}  // namespace baize::ui
