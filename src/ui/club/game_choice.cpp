#include "ui/club/game_choice.hpp"

#include <algorithm>
#include <iterator>

#include "ui/pages/options.hpp"
#include "ui/pages/parts.hpp"

namespace baize::ui {
namespace {

GameOffer as_series(const GameOffer& game) {
  GameOffer series{.name = "a series of " + game.name};
  std::ranges::copy_if(game.options, std::back_inserter(series.options),
                       [](const GameOption& option) { return option.seats.empty(); });
  return series;
}

}  // namespace

std::string title_of_game(const MenuView& view, const std::string& game) {
  const GameOffer* offer = view.offer(game);
  return offer == nullptr ? game : offer->title;
}

Card games_for_two(const MenuView& view, std::string title, const std::function<Action(const GameOffer&)>& choose,
                   Send send) {
  constexpr double narrowest_mm = 98;  // that holds any game's title on a line
  constexpr double gap_mm = 4;
  const auto [zoom, room] = fit(view.room());
  std::vector<Widget> tiles;
  for (const GameOffer& game : view.offers) {
    if (!game.for_two()) continue;
    tiles.push_back(column({game_picture(&game, 0, 20).grown(), label(game.title, style::strong.centred())}, 1)
                        .padded(2, 2)
                        .on_panel(raised_slate, 6)
                        .named(game.title)
                        .tapped(choose(game)));
  }
  const auto across = static_cast<std::size_t>(std::max(1.0, (room.width_mm + gap_mm) / (narrowest_mm + gap_mm)));
  return {.title = std::move(title),
          .body = even_rows(std::move(tiles), across, room.width_mm, gap_mm),
          .actions = {back_button(send)},
          .whole_screen = true,
          .zoom = zoom};
}

Chosen chosen_for_series(const MenuView& view, const GameOffer& game) {
  const GameOffer series = as_series(game);
  const auto found = view.chosen.find(series.name);
  return series.completed(found == view.chosen.end() ? Chosen{} : found->second);
}

bool are_offered(const GameOffer& game, const Chosen& options) {
  const auto is_offered = [&](const GameOption& option) {
    const auto allows = [&](std::size_t value) {
      return option.numbers ? value >= option.numbers->least && value <= option.numbers->most
                            : value < option.labels.size();
    };
    return allows(option.value(options)) && allows(option.value(options, 0)) && allows(option.value(options, 1));
  };
  const auto is_guide = [&](std::size_t seat) {
    const auto guide = options.find(own_key(guide_key, seat));
    return guide == options.end() || guide->second <= static_cast<std::size_t>(club::Guide::full);
  };
  return std::ranges::all_of(game.options, is_offered) && is_guide(0) && is_guide(1);
}

void choose_for_series(const GameOffer& game, const Chosen& options, Send send) {
  const std::string name = as_series(game).name;
  for (const auto& [key, value] : options) send.now(ChooseOption{name, key, value});
}

Widget series_options(const MenuView& view, const GameOffer& game, double width_mm, Send send) {
  return option_choices(as_series(game), chosen_for_series(view, game), width_mm, send);
}

}  // namespace baize::ui
