#include "club/queue/queue_file.hpp"

#include <array>
#include <set>

#include <nlohmann/json.hpp>

#include "club/stored_fields.hpp"
#include "core/text.hpp"

namespace baize::club {
namespace {

const Format queue_format;
constexpr std::array<std::string_view, 4> result_words{"none", "drawn", "holder-won", "challenger-won"};

Queuer queuer_in(const JsonField& field) {
  field.allow_only({"name", "ticket", "away"});
  Queuer person{entered_name_in(field["name"])};
  if (const auto ticket = field.find("ticket")) person.ticket = short_text_in(*ticket);
  if (const auto away = field.find("away")) person.away = away->boolean();
  return person;
}

Streak best_streak_in(const JsonField& parent) {
  const auto best = parent.find("best");
  if (!best) return {};
  best->allow_only({"name", "wins"});
  return {entered_name_in((*best)["name"]), (*best)["wins"].integer(1, largest_stored)};
}

QueueTerms queue_terms_in(const JsonField& root) {
  if (root["game"].text().empty()) root["game"].refuse("is empty; name a game, or give null");
  return {short_text_in(root["game"]), game_options_in(root["options"]), root["handicaps"].boolean()};
}

std::vector<Queuer> line_in(const JsonField& field) {
  std::vector<Queuer> line;
  std::set<std::string> keys;
  // A result that is taken back returns its two players even to a full line.
  for (const JsonField& item : field.items(0, Queue::most_people + 2)) {
    line.push_back(queuer_in(item));
    if (!keys.insert(name_key(line.back().name)).second) item.refuse("is in the line twice; remove one");
  }
  return line;
}

Queue::LastMatch last_match_in(const JsonField& field, const std::vector<Queuer>& line) {
  field.allow_only({"occasion", "holder", "challenger", "streak", "best", "result", "options"});
  Queue::LastMatch last{short_text_in(field["occasion"]),
                        queuer_in(field["holder"]),
                        queuer_in(field["challenger"]),
                        field["streak"].integer(0, largest_stored),
                        best_streak_in(field),
                        static_cast<Queue::Result>(field["result"].choice(result_words)),
                        game_options_in(field["options"])};
  const bool at_the_head = line.size() >= 2 && line[0].name == last.holder.name && line[1].name == last.challenger.name;
  if (last.occasion.empty() || same_name(last.holder.name, last.challenger.name) ||
      (last.result == Queue::Result::none && !at_the_head)) {
    field.refuse("is not between the first two of the line; remove it");
  }
  return last;
}

nlohmann::ordered_json stored(const Queuer& person) {
  nlohmann::ordered_json json{{"name", person.name}};
  if (!person.ticket.empty()) json["ticket"] = person.ticket;
  if (person.away) json["away"] = true;
  return json;
}

void store_streaks(nlohmann::ordered_json& parent, int streak, const Streak& best) {
  parent["streak"] = streak;
  if (best.wins > 0) parent["best"] = {{"name", best.name}, {"wins", best.wins}};
}

}  // namespace

Queue queue_in(std::string_view text, std::string place) {
  const JsonDocument document(text, std::move(place), queue_format);
  const JsonField root = document.root();
  root.allow_only({"version", "matches", "game", "options", "handicaps", "opened", "changed", "line", "streak", "best",
                   "beaten", "match"});
  Queue::State state{.matches = root["matches"].integer(0, largest_stored)};
  if (root["game"].is_null()) return Queue(std::move(state));
  state.terms = queue_terms_in(root);
  state.opened_at = unix_time_in(root["opened"]);
  state.changed_at = unix_time_in(root["changed"]);
  state.line = line_in(root["line"]);
  state.streak = root["streak"].integer(0, state.line.empty() ? 0 : largest_stored);
  state.best = best_streak_in(root);
  if (const auto beaten = root.find("beaten")) state.beaten = queuer_in(*beaten);
  if (const auto match = root.find("match")) state.last_match = last_match_in(*match, state.line);
  return Queue(std::move(state));
}

std::string text_of(const Queue& queue) {
  using Json = nlohmann::ordered_json;
  const Queue::State& state = queue.state();
  Json file{{"version", queue_format.version()}, {"matches", state.matches}, {"game", nullptr}};
  if (queue.is_open()) {
    file["game"] = state.terms.game;
    file["options"] = written_options(state.terms.options);
    file["handicaps"] = state.terms.handicaps;
    file["opened"] = state.opened_at;
    file["changed"] = state.changed_at;
    file["line"] = Json::array();
    for (const Queuer& each : state.line) file["line"].push_back(stored(each));
    store_streaks(file, state.streak, state.best);
  }
  if (state.beaten) file["beaten"] = stored(*state.beaten);
  if (const auto& last = state.last_match) {
    Json match{
        {"occasion", last->occasion}, {"holder", stored(last->holder)}, {"challenger", stored(last->challenger)}};
    store_streaks(match, last->streak, last->best);
    match["result"] = result_words.at(static_cast<std::size_t>(last->result));
    match["options"] = written_options(last->options);
    file["match"] = std::move(match);
  }
  return file.dump(2, ' ', false, Json::error_handler_t::replace) + '\n';
}

}  // namespace baize::club
