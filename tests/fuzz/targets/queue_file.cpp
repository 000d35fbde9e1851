#include "club/queue/queue_file.hpp"

#include "fuzz/targets/targets.hpp"

namespace baize::fuzz {

void queue_file(std::string_view bytes) {
  club::Queue queue = club::queue_in(bytes, "queue.json");
  without_refusal([&] { expect(club::queue_in(text_of(queue), "queue.json") == queue, "the queue reads back"); });
  const std::string last = queue.state().last_match ? queue.state().last_match->occasion : "";
  queue.follow({.occasion = last});
  if (const club::Queuer* holder = queue.holder()) queue.skip(std::string(holder->name));
  if (const std::optional<std::string> occasion = queue.begin()) {
    const std::string challenger = queue.challenger()->name;
    queue.follow({.players = {{"", true}, {"", false}}, .over = true, .occasion = *occasion});
    expect(queue.holder()->name == challenger && queue.streak() == 1, "the winner stays");
  }
  queue.forget(std::string(queue.best().name));
}

}  // namespace baize::fuzz
