#include <iostream>
#include <span>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "core/line_reader.hpp"
#include "games/billiards/commands/commands.hpp"
#include "games/billiards/commands/situation_line.hpp"
#include "games/billiards/rules/referee/snooker.hpp"

namespace baize::games::billiards {
namespace {

// Every word here is one of our own, so none needs escaping.

std::string word(std::span<const std::string_view> names, auto value) {
  return fmt::format(R"("{}")", names[static_cast<std::size_t>(value)]);
}

/// Of balls or groups.
std::string names_in(const Discipline* game, const auto& items) {
  std::vector<std::string> words;
  for (const auto& item : items) words.push_back(fmt::format(R"("{}")", game->name_of(item)));
  return fmt::format("[{}]", fmt::join(words, ","));
}

std::string winner_of(const Ruling& ruling) {
  if (!ruling.outcome) return "null";
  return ruling.outcome->winner ? std::to_string(*ruling.outcome->winner) : R"("draw")";
}

/// The most that the next player could score from the balls that the ruling leaves.
int remaining_after(const Situation& situation, const Ruling& ruling) {
  if (ruling.outcome) return 0;
  const BallSet left = situation.on_table & ~situation.balls_with(Incident::Kind::pocket) &
                       ~situation.balls_with(Incident::Kind::off_table);
  return points_remaining(left | set_of(ruling.spot), ruling.frame);
}

std::string frame_keys(const Situation& situation, const Ruling& ruling) {
  const Fault fault = ruling.fault.value_or(Fault{});
  const Frame& frame = ruling.frame;
  return fmt::format(R"(,"penalty":{},"miss":{},"misses":{},"run":{},"on_colour":{},"free_ball":{},"remaining":{})",
                     fault.penalty, fault.miss, frame.misses, frame.run, frame.on_colour, frame.free_ball,
                     remaining_after(situation, ruling));
}

/// The keys that only some games have, each after a comma.
std::string extras(const Situation& situation, const Ruling& ruling) {
  const Discipline* game = situation.game;
  std::string keys;
  if (game->scoring != Scoring::none) {
    keys += fmt::format(R"(,"{}":[{}])", game->scores_points() ? "score" : "lives", fmt::join(ruling.score, ","));
  }
  if (game->scoring == Scoring::frame) keys += frame_keys(situation, ruling);
  if (game->counts_fouls) keys += fmt::format(R"(,"fouls":[{}])", fmt::join(ruling.fouls, ","));
  if (game->allows_push_out) keys += fmt::format(R"(,"may_push":{})", ruling.may_push);
  if (game->rerack != nullptr) keys += fmt::format(R"(,"rerack":{})", ruling.rerack);
  if (game->groups) keys += R"(,"groups":)" + (ruling.groups ? names_in(game, *ruling.groups) : "null");
  if (game->gives_free_shots) keys += fmt::format(R"(,"free_shot":{})", ruling.free_shot);
  return keys;
}

std::string write_ruling(const JsonField& id, const Situation& situation, const Ruling& ruling) {
  std::vector<std::string> choices;
  for (const Choice choice : ruling.choices) choices.push_back(word(choice_names, choice));
  return fmt::format(
      R"({{"id":{},"foul":{},"next":{},"ball_in_hand":{},"spot":{},"choices":[{}],"break":{},"winner":{}{}}})",
      id.value().dump(), ruling.fault ? word(foul_names, ruling.fault->foul) : "null",
      ruling.outcome ? "null" : std::to_string(ruling.next),
      ruling.in_hand ? word(in_hand_names, *ruling.in_hand) : "null", names_in(situation.game, ruling.spot),
      fmt::join(choices, ","), ruling.is_break, winner_of(ruling), extras(situation, ruling));
}

}  // namespace

void referee(const std::filesystem::path& situations) {
  LineReader lines(situations);
  while (const auto line = lines.next()) {
    const JsonDocument document(*line, lines.place());
    const JsonField id = document.root()["id"];
    if (!id.value().is_primitive()) id.refuse("is not text or a number; give one of those");
    const Situation situation = read_situation(document.root());

    // Flushed, for a program that waits for each ruling before it sends the next line. `main` reports a failure.
    if (!(std::cout << write_ruling(id, situation, judge(situation)) << '\n' << std::flush)) return;
  }
}

}  // namespace baize::games::billiards
