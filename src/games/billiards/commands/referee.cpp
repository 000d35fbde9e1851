#include "games/billiards/rules/referee/referee.hpp"

#include <array>
#include <iostream>
#include <optional>
#include <span>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "core/json_reader.hpp"
#include "core/line_reader.hpp"
#include "games/billiards/commands/commands.hpp"
#include "physics/shot.hpp"

namespace baize::games::billiards {
namespace {

using physics::BallId;
using Kind = Incident::Kind;

/// Of a score, a target or a count of fouls: far beyond any game.
constexpr int most_points = 1'000'000;
constexpr double longest_shot_seconds = 1e6;

/// A member that may be left out, or given as null.
std::optional<JsonField> given(const JsonField& object, std::string_view key) {
  const std::optional<JsonField> field = object.find(key);
  return field && !field->is_null() ? field : std::nullopt;
}

void read_flag(const JsonField& object, std::string_view key, bool& flag) {
  if (const auto field = given(object, key)) flag = field->boolean();
}

std::array<int, 2> read_pair(const JsonField& field, int least) {
  const std::vector<JsonField> items = field.items(2, 2);
  return {items[0].integer(least, most_points), items[1].integer(least, most_points)};
}

RefereeOptions read_options(const JsonField& field) {
  field.allow_only({"calls", "eight_on_break_wins", "scratch_on_eight_loses", "kitchen_after_scratch", "rail_rule",
                    "three_fouls", "three_ball_break", "equalising_inning"});
  RefereeOptions options;
  if (const auto calls = given(field, "calls")) options.calls = static_cast<Calls>(calls->choice(calls_names));
  read_flag(field, "eight_on_break_wins", options.eight_on_break_wins);
  read_flag(field, "scratch_on_eight_loses", options.scratch_on_eight_loses);
  read_flag(field, "kitchen_after_scratch", options.kitchen_after_scratch);
  read_flag(field, "rail_rule", options.rail_rule);
  read_flag(field, "three_fouls", options.three_fouls);
  read_flag(field, "three_ball_break", options.three_ball_break);
  read_flag(field, "equalising_inning", options.equalising_inning);
  return options;
}

/// Reads the parts of a line whose words depend on its game.
class SituationReader {
 public:
  explicit SituationReader(const Discipline* game) : game_(game), ball_names_(game->ball_names()) {}

  void read_pool(const JsonField& line, Situation& situation) const {
    situation.on_table = object_balls(line["on_table"], 1);
    if (const auto field = given(line, "in_kitchen")) situation.in_kitchen = object_balls(*field, 0);
    if (const auto field = given(line, "touching")) situation.touching = object_balls(*field, 0);
    if (const auto field = given(line, "groups"); field && game_->groups) situation.groups = groups(*field);
    if (const auto field = given(line, "call")) situation.call = call(*field);
    if (const auto field = given(line, "fouls")) situation.fouls = read_pair(*field, 0);
    if (const auto field = given(line, "ball_in_hand")) {
      situation.in_hand = static_cast<InHand>(field->choice(in_hand_names));
    }
    read_flag(line, "may_push", situation.may_push);
    read_flag(line, "free_shot", situation.free_shot);
    read_flag(line, "snookered", situation.snookered);
  }

  void read_carom(const JsonField& line, Situation& situation) const {
    situation.score = read_pair(line["score"], 0);
    situation.target = read_pair(line["target"], 1);
    if (const auto field = given(line, "touching_after")) {
      constexpr std::size_t most_pairs = 6;  // of three balls, each pair given both ways round
      for (const JsonField& pair : field->items(0, most_pairs)) situation.touching_after.push_back(two_balls(pair));
    }
  }

  /// Nothing for an event that no rule turns on.
  std::optional<Incident> incident(const JsonField& event) const {
    const std::optional<Kind> kind = kind_of(event);
    if (!kind) return std::nullopt;
    Incident result{.kind = *kind};
    if (kind == Kind::ball || kind == Kind::jump) {
      const auto [first, second] = two_balls(event["balls"]);
      result.ball = first;
      result.other = second;
    } else {
      result.ball = ball(event["balls"].items(1, 1).front());
    }
    if (kind == Kind::pocket) result.pocket = pocket(event["pocket"]);
    if (const auto t = given(event, "t")) result.t = t->number(0, longest_shot_seconds);

    bool is_frozen = false;
    if (kind == Kind::cushion) read_flag(event, "frozen", is_frozen);
    return is_frozen ? std::nullopt : std::optional(result);
  }

 private:
  static std::optional<Kind> kind_of(const JsonField& event) {
    constexpr std::array<std::string_view, 10> names{"strike", "ball", "cushion", "pocket", "off-table",
                                                     "jump",   "line", "roll",    "stop",   "cloth"};
    constexpr std::array kinds{Kind::strike, Kind::ball, Kind::cushion, Kind::pocket, Kind::off_table, Kind::jump};
    const std::size_t index = event["kind"].choice(names);
    if (index < kinds.size()) return kinds.at(index);
    if (names.at(index) != "line") return std::nullopt;
    return event["line"].choice({"head", "centre"}) == 0 ? Kind::head_string : Kind::centre_line;
  }

  BallId ball(const JsonField& field) const {
    if (field.value().is_number()) field.refuse("is a number; put a ball's name in quotes");
    return static_cast<BallId>(field.choice(ball_names_));
  }

  BallId object_ball(const JsonField& field) const {
    const BallId id = ball(field);
    if (id == physics::cue_ball) field.refuse("is the cue ball; name only object balls here");
    return id;
  }

  BallSet object_balls(const JsonField& field, std::size_t least) const {
    BallSet balls;
    for (const JsonField& item : field.items(least, ball_names_.size())) balls.set(object_ball(item));
    return balls;
  }

  std::array<BallId, 2> two_balls(const JsonField& field) const {
    const std::vector<JsonField> items = field.items(2, 2);
    const std::array balls{ball(items[0]), ball(items[1])};
    if (balls[0] == balls[1]) field.refuse("names one ball twice; give two different balls");
    return balls;
  }

  int pocket(const JsonField& field) const {
    static const std::vector<std::string_view> names = [] {
      const physics::Table table;
      std::vector<std::string_view> all;
      for (const physics::Pocket& each : table.pockets()) all.push_back(each.name);
      return all;
    }();
    if (!game_->has_pockets()) field.refuse("is a pocket, and this game's table has none; leave the event out");
    return static_cast<int>(field.choice(names));
  }

  Groups groups(const JsonField& field) const {
    const auto& names = *game_->groups;
    const std::vector<JsonField> items = field.items(2, 2);
    const Groups result{static_cast<Group>(items[0].choice(names)), static_cast<Group>(items[1].choice(names))};
    if (result[0] == result[1]) field.refuse("names one group twice; give each player his own");
    return result;
  }

  Call call(const JsonField& field) const {
    if (field.is_text()) return {field.choice({"safety", "push-out"}) == 0 ? Call::Kind::safety : Call::Kind::push_out};
    return {Call::Kind::pot, object_ball(field["ball"]), pocket(field["pocket"])};
  }

  const Discipline* game_;
  std::vector<std::string_view> ball_names_;
};

Situation read_situation(const JsonField& line) {
  Situation situation{.game = disciplines.at(line["game"].choice(discipline_names())),
                      .turn = line["turn"].integer(0, 1)};
  read_flag(line, "break", situation.is_break);
  if (const auto options = given(line, "options")) situation.options = read_options(*options);

  const SituationReader reader(situation.game);
  if (!situation.game->has_pockets()) {
    reader.read_carom(line, situation);
  } else {
    reader.read_pool(line, situation);
  }
  for (const JsonField& event : line["events"].items(0, physics::max_events)) {
    if (const auto incident = reader.incident(event)) situation.incidents.push_back(*incident);
  }
  return situation;
}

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

/// The keys that only some games have, each after a comma.
std::string extras(const Discipline* game, const Ruling& ruling) {
  std::string keys;
  if (game->scores_points()) keys += fmt::format(R"(,"score":[{}])", fmt::join(ruling.score, ","));
  if (game->counts_fouls)
    keys += fmt::format(R"(,"fouls":[{}],"may_push":{})", fmt::join(ruling.fouls, ","), ruling.may_push);
  if (game->groups) keys += R"(,"groups":)" + (ruling.groups ? names_in(game, *ruling.groups) : "null");
  if (game->gives_free_shots) keys += fmt::format(R"(,"free_shot":{})", ruling.free_shot);
  return keys;
}

std::string write_ruling(const JsonField& id, const Discipline* game, const Ruling& ruling) {
  std::vector<std::string> choices;
  for (const Choice choice : ruling.choices) choices.push_back(word(choice_names, choice));
  return fmt::format(
      R"({{"id":{},"foul":{},"next":{},"ball_in_hand":{},"spot":{},"choices":[{}],"break":{},"winner":{}{}}})",
      id.value().dump(), ruling.fault ? word(foul_names, ruling.fault->foul) : "null",
      ruling.outcome ? "null" : std::to_string(ruling.next),
      ruling.in_hand ? word(in_hand_names, *ruling.in_hand) : "null", names_in(game, ruling.spot),
      fmt::join(choices, ","), ruling.is_break, winner_of(ruling), extras(game, ruling));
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
    if (!(std::cout << write_ruling(id, situation.game, judge(situation)) << '\n' << std::flush)) return;
  }
}

}  // namespace baize::games::billiards
