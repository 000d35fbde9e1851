#include "ui/club/queue/next_match.hpp"

#include "core/language.hpp"
#include "ui/club/game_choice.hpp"
#include "ui/club/handicap/terms.hpp"
#include "ui/club/queue/pages.hpp"

namespace baize::ui {

Chosen options_on_offer(const GameOffer& game, const Chosen& stored) {
  return game.completed(are_offered(game, stored) ? stored : Chosen{});
}

const club::Queue* open_queue(const MenuView& view) {
  const club::Queue* queue = view.club.queue.get();
  const GameOffer* game = queue != nullptr && queue->is_open() ? view.offer(queue->terms().game) : nullptr;
  return game != nullptr && game->for_two() ? queue : nullptr;
}

std::optional<StartGame> next_match(const MenuView& view, const club::Queue& queue) {
  const GameOffer* game = view.offer(queue.terms().game);
  if (game == nullptr || !game->for_two() || queue.challenger() == nullptr) return std::nullopt;
  StartGame match = match_between(view, *game, {queue.challenger()->name, queue.holder()->name},
                                  options_on_offer(*game, queue.terms().options),
                                  queue.terms().handicaps ? Playing::with_handicap : Playing::level);
  if (queue.playing() && are_offered(*game, queue.state().last_match->options))
    match.options = queue.state().last_match->options;
  return match;
}

std::vector<Button> queue_ways_on(const MenuView& view, std::string_view occasion, Send send) {
  const club::Queue* queue = open_queue(view);
  if (queue == nullptr || !queue->owns(occasion)) return {};
  std::vector<Button> buttons;
  const club::Queuer* challenger = queue->challenger();
  if (challenger != nullptr) {
    const bool drawn = queue->state().last_match->result == club::Queue::Result::drawn;
    buttons.push_back(with(Icon::play, button(drawn ? tr("Play it again") : tr("Next match"),
                                              send(QueueCommand{QueueCommand::Kind::play}), true)));
  }
  if (queue->beaten() != nullptr) buttons.push_back(rejoin_button(*queue, send));
  buttons.push_back(with(Icon::queue, button(tr("Queue"), send(Open{queue_page()}), challenger == nullptr)));
  return buttons;
}

Button rejoin_button(const club::Queue& queue, Send send) {
  const QueueCommand rejoin{QueueCommand::Kind::join, queue.beaten()->name};
  return with(Icon::again, button(tr("Loser rejoins"), queue.full() ? nullptr : send(rejoin)));
}

std::string streak_in_words(int wins) { return wins == 1 ? tr("1 win") : tr("{} wins in a row", wins); }

}  // namespace baize::ui
