#pragma once

#include <algorithm>
#include <string>
#include <vector>

#include "club/people/preferences.hpp"
#include "journal/entry.hpp"
#include "ui/pages/offer.hpp"
#include "ui/pages/page.hpp"
#include "ui/widget.hpp"

// What several pages show alike.
namespace baize::ui {

/// From about 32 inches, a page has room for larger words and pictures.
constexpr bool is_roomy(GlassSize room) { return std::min(room.width_mm, room.height_mm) > 310; }
/// And then, from a long edge, for two halves side by side.
constexpr bool is_broad(GlassSize room) { return room.width_mm > 560 && is_roomy(room); }

/// How much larger a page is drawn, and the room that this leaves it.
struct Fit {
  double zoom = 1;
  GlassSize room;
};
/// For a page that needs this much from a long edge.
Fit fit(GlassSize room, GlassSize needed = {480, 250});
/// A page that hides the table, drawn as large as `fit` allows.
Card full_page(const MenuView& view, std::string title, Widget body, std::vector<Button> actions);

/// The game's own picture, or an emblem for one that has none. With null, it is a game that this baize does not have.
Widget game_picture(const GameOffer* game, double width_mm, double height_mm, double corner_mm = 4);
/// A side's colour, names and score, on one line. `preferences` may be null.
Widget side_and_score(const journal::Summary& game, std::size_t side, const club::Preferences* preferences);
/// The winner first, and then by their scores.
std::vector<std::size_t> sides_by_standing(const journal::Summary& game);
constexpr std::size_t most_sides_named = 4;
/// Every side on two lines. With more than `most_sides_named`, only the leaders are named.
Widget sides_and_score(const journal::Summary& game, const club::Preferences* preferences);
/// For the table's name: as large as fits that width on one line, within these heights of capitals.
TextStyle sign_style(const std::string& name, double width_mm, double least_mm, double largest_mm);
/// Of a step.
Widget number_badge(std::size_t number);
/// A heading over widgets, on a panel. Its controls share any spare height.
Widget section(Icon sign, std::string heading, std::vector<Widget> widgets);
/// In the place of a list that is empty.
Widget nothing_yet(Icon sign, std::string words);
/// At the middle of whatever height it is given.
Widget centred(Widget widget);
/// Rows of at most `across`, as even as can be, which all fill the width.
Widget even_rows(std::vector<Widget> widgets, std::size_t across, double width_mm, double gap_mm = 4);

}  // namespace baize::ui
