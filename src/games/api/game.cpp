#include "games/api/game.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

namespace baize::games {

Game::~Game() = default;

Output Game::take_output() {
  Output output = std::exchange(output_, {});
  if (!unsaved_) return output;
  const auto held = std::ranges::find_if(output.messages, [](const broadcast::Message& message) {
    return message.type() == "ruling" || message.type() == broadcast::state_type;
  });
  std::move(held, output.messages.end(), std::back_inserter(output_.messages));
  output.messages.erase(held, output.messages.end());
  return output;
}

void Game::tell(broadcast::Message message) {
  std::vector<broadcast::Message>& messages = output_.messages;
  if (message.type() == broadcast::hello_type) messages.clear();
  const auto is_state = [](const broadcast::Message& told) { return told.type() == broadcast::state_type; };
  if (is_state(message) && !messages.empty() && is_state(messages.back())) messages.pop_back();
  messages.push_back(std::move(message));
}

void Game::keep(Step step) {
  output_.steps.push_back(std::move(step));
  unsaved_ = true;
}

void Game::make_sound(const std::vector<sound::Knock>& knocks) {
  output_.knocks.insert(output_.knocks.end(), knocks.begin(), knocks.end());
}

void Game::leave(Leaving leaving) { output_.leaving = std::move(leaving); }

void Game::hush() {
  output_.hush = true;
  output_.knocks.clear();
}

}  // namespace baize::games
