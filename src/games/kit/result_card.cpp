#include "games/kit/result_card.hpp"

#include "core/language.hpp"

namespace baize::games {

PlayAgain winner_stays(std::string_view game, std::span<const Player> players, int winning_side) {
  std::vector<Player> next(players.size());
  for (std::size_t pair = 0; pair + 1 < players.size(); pair += 2) next[pair + 1] = players[pair + winning_side];
  return {tr("Winner stays"), {std::string(game), seated(std::move(next), players.size())}};
}

std::vector<ui::Button> result_buttons(Outbox& outbox, std::function<void()> rematch, std::optional<PlayAgain> again) {
  std::vector buttons{ui::button(tr("Rematch"), std::move(rematch), true)};
  if (again) buttons.push_back(ui::button(again->label, [&outbox, again] { outbox.leave(again->leaving); }));
  buttons.push_back(ui::button(tr("Other game"), [&outbox] { outbox.leave(); }));
  return buttons;
}

ui::Dialog result_card(std::string result, std::vector<ui::Button> buttons) {
  return {.title = std::move(result), .rows = {std::move(buttons)}, .row_mm = 26, .title_mm = 13};
}

}  // namespace baize::games
