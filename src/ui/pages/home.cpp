// The home screen. A stranger needs two taps: a game's tile, and Start.
#include <algorithm>
#include <cmath>

#include "core/angles.hpp"
#include "core/language.hpp"
#include "render/text.hpp"
#include "ui/club/events/pages.hpp"
#include "ui/club/people/pages.hpp"
#include "ui/club/queue/pages.hpp"
#include "ui/club/standings/pages.hpp"
#include "ui/club/standings/parts.hpp"
#include "ui/invitation.hpp"
#include "ui/layout.hpp"
#include "ui/pages/page.hpp"
#include "ui/pages/parts.hpp"

namespace baize::ui {
namespace {

constexpr double tile_gap_mm = 5;
constexpr double tile_corner_mm = 6;
// The least that hold their words in either language.
constexpr double narrowest_tile_mm = 98;
constexpr double narrowest_squeezed_tile_mm = 64;  // with its title on two lines
constexpr double narrowest_lesson_mm = 100;
constexpr double narrowest_resume_mm = 195;

std::size_t how_many_fit(double width_mm, double each_mm) {
  return std::max<std::size_t>(1, static_cast<std::size_t>((width_mm + tile_gap_mm) / (each_mm + tile_gap_mm)));
}

constexpr bool is_low(GlassSize room) { return !is_roomy(room) && room.width_mm > room.height_mm; }

Action choose_game(const MenuView& view, const GameOffer& game, Send send) {
  return game.options.empty() ? send(as_chosen(view, game), Close{}) : send(Open{new_game_page(game.name)});
}

/// Three balls, racked.
void draw_emblem(render::Layer& layer, const render::Box& box) {
  const double radius_mm = box.width_mm / 4;
  const std::array<std::pair<GlassPoint, render::Colour>, 3> balls{
      {{{0, 0.87}, brass}, {{-1, -0.87}, side_colours[0]}, {{1, -0.87}, side_colours[1]}}};
  for (const auto& [place, colour] : balls) {
    const GlassPoint centre = from_local(box, place * radius_mm);
    render::Shape ball = render::disc({centre, 0.96 * radius_mm}, colour);
    ball.sheen = 0.35;
    layer.emplace_back(ball);
    layer.emplace_back(render::disc({centre + GlassPoint{-0.15, 0.15} * radius_mm, 0.4 * radius_mm}, ink));
  }
}

/// As on a rail.
void draw_sights(render::Layer& layer, const render::Box& box) {
  constexpr double pitch_mm = 16;
  const int count = static_cast<int>(box.width_mm / pitch_mm) - 1;
  for (int index = 0; index < count; ++index) {
    const GlassPoint centre = from_local(box, {pitch_mm * (index - (count - 1) / 2.0), 0});
    layer.emplace_back(render::Shape{{centre, 3, 3, radians(45)}, 0.4, brass.faded(0.25 + 0.75 * (index + 1) / count)});
  }
}

/// Beside the table's name: the leaders of the game that is most played, and until there are any a question.
Widget beside_the_name(const MenuView& view, double width_mm, Send send) {
  const std::vector<const GameOffer*> games = games_with_standings(view);
  if (games.empty())
    return label(tr("What shall we play?"), style::title.sized(is_roomy(view.room()) ? 11 : 8).in(brass));
  constexpr double margin_mm = 5;
  return leaders_strip(view, *games.front(), width_mm - 2 * margin_mm)
      .padded(margin_mm, 2)
      .on_panel(slate, tile_corner_mm)
      .named("leaders")
      .tapped(send(Open{standings_page(games.front()->name)}));
}

Widget marquee(const MenuView& view, Send send) {
  const GlassSize room = view.room();
  const std::string name = view.table_name();
  const double largest_mm = is_roomy(room) ? 24 : 15;
  const double emblem_mm = 1.4 * largest_mm;
  const bool beside = room.width_mm > room.height_mm;
  Widget other = beside_the_name(view, beside ? 0.58 * room.width_mm : room.width_mm - 2, send);
  const double other_mm = beside ? natural_width(other) : 0;
  const double width_mm = room.width_mm - emblem_mm - 28 - other_mm;
  Widget sign = row({canvas(emblem_mm, 0, draw_emblem), one_line(name, sign_style(name, width_mm, 9, largest_mm))}, 5)
                    .at_least(0, render::line_pitch * largest_mm);
  if (!beside) return column({row({spacer(), sign, spacer()}, 0), row({spacer(), other, spacer()}, 0)}, 0);
  return row({std::move(sign), canvas(0, 0, draw_sights).grown(), centred(std::move(other)).at_least(other_mm, 0)});
}

/// The ways into the club, of which those that start a game come first.
std::array<Button, 4> club_buttons(const MenuView& view, Send send) {
  return {events_button(view, send), queue_button(send), standings_button(send), people_button(send)};
}

Widget club_shelf(const MenuView& view, double width_mm, Send send) {
  std::vector<Widget> buttons;
  for (Button& each : club_buttons(view, send)) buttons.push_back(widget_of(std::move(each), 20));
  return even_rows(std::move(buttons), 2, width_mm, tile_gap_mm);
}

/// Its foot is square, and meets the caption.
Widget tile_picture(const GameOffer& game, double height_mm) {
  return canvas(
      0, height_mm,
      [paint = game_picture(&game, 0, 0, tile_corner_mm).paint](render::Layer& layer, const render::Box& box) {
        const std::size_t first = layer.size();
        paint(layer, part_of(box, {0, -tile_corner_mm / 2}, box.width_mm, box.height_mm + tile_corner_mm));
        render::clip(layer, first, box);
      });
}

enum class Prominence { plain, first, large };

/// How the tiles make way for a shelf of games to resume, so that the whole page stays in sight.
enum class Squeeze { none, no_taglines, narrow };

Widget game_tile(const MenuView& view, const GameOffer& game, Prominence prominence, Squeeze squeeze, Send send) {
  const bool roomy = is_roomy(view.room());
  const bool lit = prominence != Prominence::plain;
  const bool large = prominence == Prominence::large;
  const double title_mm = large ? 13 : (roomy ? 7 : 6);
  std::vector<Widget> lines{label(game.title, style::title.sized(title_mm).in(lit ? night : ink))};
  if (roomy && !game.tagline.empty() && (large || squeeze == Squeeze::none)) {
    // Two lines' room in each, so that the pictures of a row are level.
    lines.push_back(
        large ? label(game.tagline, style::strong.in(night))
              : column({label(game.tagline, style::note), spacer()}, 0).at_least(0, 2 * render::line_pitch * 6));
  }
  Widget caption = column(std::move(lines), 0);
  if (squeeze == Squeeze::narrow) caption = centred(std::move(caption)).at_least(0, 2 * render::line_pitch * 6 + 2);
  if (large) caption = row({std::move(caption).grown(), icon(Icon::play, 18, night)});
  return column({tile_picture(game, roomy ? 36 : 24).grown(),
                 std::move(caption).padded(large ? 8 : 4, large ? 4 : (squeeze == Squeeze::narrow ? 0 : 2))},
                0)
      .on_panel(lit ? brass : raised_slate, tile_corner_mm)
      .painted([lit](render::Layer& layer, const render::Box& box) {
        const render::Box all = part_of(box, {}, box.width_mm + 2, box.height_mm + 2);
        if (lit) layer.emplace_back(render::Shape{all, tile_corner_mm + 1, brass});
      })
      .named(game.title)
      .tapped(choose_game(view, game, send));
}

Widget game_tiles(const MenuView& view, double width_mm, bool over_resumes, Send send) {
  const GlassSize room = view.room();
  const Squeeze squeeze = over_resumes ? (is_low(room) ? Squeeze::narrow : Squeeze::no_taglines) : Squeeze::none;
  const double narrowest_mm = squeeze == Squeeze::narrow ? narrowest_squeezed_tile_mm : narrowest_tile_mm;
  std::vector<Widget> tiles;
  for (const GameOffer& game : view.offers) {
    if (game.for_learning) continue;
    const Prominence first = is_roomy(room) ? Prominence::large : Prominence::first;
    tiles.push_back(game_tile(view, game, tiles.empty() ? first : Prominence::plain, squeeze, send));
  }
  const auto in_rows = [&](double across_mm) {
    return even_rows(std::move(tiles), how_many_fit(across_mm, narrowest_mm), across_mm, tile_gap_mm);
  };
  if (!is_roomy(room) || tiles.size() < 2) return in_rows(width_mm);
  Widget first = std::move(tiles.front());
  tiles.erase(tiles.begin());
  if (room.width_mm < room.height_mm)
    return column({std::move(first).grown(2), in_rows(width_mm).grown(3)}, tile_gap_mm);
  const double first_mm = 0.33 * width_mm;
  return row({column({std::move(first).grown(), club_shelf(view, first_mm, send)}, tile_gap_mm).sized(first_mm, 0),
              in_rows(width_mm - first_mm - tile_gap_mm)},
             tile_gap_mm);
}

/// A low tile, with its picture at its left.
Widget strip_tile(Widget its_picture, Widget words, std::string name, Action act) {
  return row({std::move(its_picture), centred(std::move(words)).padded(2, 0).grown()}, 2)
      .padded(2, 2)
      .on_panel(slate, tile_corner_mm)
      .named(std::move(name))
      .tapped(std::move(act));
}

std::vector<Widget> learning_tiles(const MenuView& view, Send send) {
  const bool roomy = is_roomy(view.room());
  std::vector<Widget> tiles;
  for (const GameOffer& game : view.offers) {
    if (!game.for_learning) continue;
    tiles.push_back(strip_tile(game_picture(&game, roomy ? 44 : 22, roomy ? 25 : 18), label(game.title, style::strong),
                               game.title, choose_game(view, game, send)));
  }
  return tiles;
}

/// What there is to go on with: an event, the queue, and then games that were left.
std::vector<Widget> resume_tiles(const MenuView& view, std::size_t most, Send send) {
  std::vector<Widget> tiles;
  if (std::optional<Widget> event = event_banner(view, send)) tiles.push_back(*std::move(event));
  if (std::optional<Widget> queue = queue_banner(view, send)) tiles.push_back(*std::move(queue));
  for (const journal::Listed& listed : view.unfinished) {
    if (tiles.size() >= most) break;
    const GameOffer* game = view.offer(listed.summary.game);
    if (game == nullptr || game->for_learning || listed.summary.shots == 0 || listed.id == view.game_id) continue;
    Widget heading =
        row({icon(Icon::play, 6), label(tr("Resume"), style::strong.in(brass)), label(game->title, style::note)}, 2);
    tiles.push_back(
        strip_tile(game_picture(game, 34, 0),
                   column({std::move(heading), sides_and_score(listed.summary, view.club.preferences.get())}, 0),
                   fmt::format("resume {}", listed.id), send(ResumeGame{listed.id})));
  }
  return tiles;
}

Widget home_buttons(const MenuView& view, Send send) {
  const GlassSize room = view.room();
  std::vector<Widget> buttons;
  const auto add = [&](Button each, bool labelled) {
    buttons.push_back(labelled ? widget_of(std::move(each), 16).grown()
                               : rail_button(std::move(each), false).at_least(22, 16));
  };
  if (view.in_game) add(with(Icon::play, button(tr("Back to the game"), send(Close{}), true)), true);
  // On a small screen, one more row of words would take a row from the games.
  if (is_low(room)) {
    for (int place = 0; Button & each : club_buttons(view, send)) add(std::move(each), !view.in_game && place++ < 3);
  }
  const bool labelled = is_broad(room) || (!view.in_game && !is_low(room));
  buttons.push_back(widget_of(quiet(language_button(send)), 16).grown(labelled ? 1 : 0));
  for (Button each : {phones_button(send), history_button(send), settings_button(send)})
    add(quiet(std::move(each)), labelled);
  return wrapped(std::move(buttons), is_low(room) ? 4 : tile_gap_mm);
}

}  // namespace

Card home_page(const MenuView& view, Send send) {
  constexpr double rim_mm = 1;  // for that of the lit tile
  // The codes at a short edge reach further in than its menu button does.
  const double margin_mm = invites_phones(view) && is_roomy(view.room()) ? 4 : 0;
  const GlassPoint margin = is_long(view.edge) ? GlassPoint{margin_mm, 0} : GlassPoint{0, margin_mm};
  const double width_mm = view.room().width_mm - 2 * (rim_mm + margin.x);
  const bool roomy = is_roomy(view.room());
  const std::size_t resumes_across = how_many_fit(width_mm, narrowest_resume_mm);
  std::vector<Widget> resumes = resume_tiles(view, resumes_across, send);
  std::vector<Widget> shelves{game_tiles(view, width_mm, !resumes.empty(), send).grown()};
  if (!resumes.empty()) {
    const double each_mm = (width_mm + tile_gap_mm) / static_cast<double>(resumes_across) - tile_gap_mm;
    shelves.push_back(grid(std::move(resumes), each_mm - 0.01, tile_gap_mm));
  }
  if (view.room().width_mm <= view.room().height_mm) shelves.push_back(club_shelf(view, width_mm, send));
  if (std::vector<Widget> tiles = learning_tiles(view, send); !tiles.empty()) {
    const std::size_t across = how_many_fit(width_mm, narrowest_lesson_mm * (roomy ? 1.4 : 1));
    shelves.push_back(even_rows(std::move(tiles), across, width_mm, tile_gap_mm));
  }
  return {.body = column({marquee(view, send),
                          list("home", column(std::move(shelves), tile_gap_mm).padded(rim_mm, rim_mm)).grown(),
                          home_buttons(view, send).padded(rim_mm, 0)},
                         4)
                      .padded(margin.x, margin.y),
          .whole_screen = true,
          .invites = true};
}

}  // namespace baize::ui
