#include "games/billiards/commands/situation_line.hpp"

#include <algorithm>
#include <array>
#include <iterator>
#include <optional>
#include <utility>

#include <nlohmann/json.hpp>

#include "games/billiards/rules/referee/snooker.hpp"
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

void read_count(const JsonField& object, std::string_view key, int& count, int most) {
  if (const auto field = given(object, key)) count = field->integer(0, most);
}

std::array<int, 2> read_pair(const JsonField& field, int least) {
  const std::vector<JsonField> items = field.items(2, 2);
  return {items[0].integer(least, most_points), items[1].integer(least, most_points)};
}

BySide read_score(const JsonField& field, int least) {
  const auto [first, second] = read_pair(field, least);
  return {first, second};
}

BySide read_lives(const JsonField& field) {
  BySide lives;
  for (const JsonField& item : field.items(2, most_sides)) lives.push_back(item.integer(0, most_points));
  if (std::ssize(lives) - std::ranges::count(lives, 0) < 2) {
    field.refuse("leaves nobody to play against; give at least two players a life");
  }
  return lives;
}

RefereeOptions read_options(const JsonField& field) {
  using Flag = std::pair<std::string_view, bool RefereeOptions::*>;
  constexpr std::array flags{Flag{"eight_on_break_wins", &RefereeOptions::eight_on_break_wins},
                             Flag{"scratch_on_eight_loses", &RefereeOptions::scratch_on_eight_loses},
                             Flag{"kitchen_after_scratch", &RefereeOptions::kitchen_after_scratch},
                             Flag{"rail_rule", &RefereeOptions::rail_rule},
                             Flag{"three_fouls", &RefereeOptions::three_fouls},
                             Flag{"three_ball_break", &RefereeOptions::three_ball_break},
                             Flag{"equalising_inning", &RefereeOptions::equalising_inning},
                             Flag{"early_ten_wins", &RefereeOptions::early_ten_wins},
                             Flag{"miss_rule", &RefereeOptions::miss_rule},
                             Flag{"free_break", &RefereeOptions::free_break}};
  std::vector<std::string_view> keys{"calls"};
  std::ranges::transform(flags, std::back_inserter(keys), &Flag::first);
  field.allow_only(keys);

  RefereeOptions options;
  if (const auto calls = given(field, "calls")) options.calls = static_cast<Calls>(calls->choice(calls_names));
  for (const auto& [key, flag] : flags) read_flag(field, key, options.*flag);
  return options;
}

/// Whose turn it is, and the points or lives.
void read_sides(const JsonField& line, Situation& situation) {
  const Discipline& game = *situation.game;
  if (game.scoring == Scoring::lives) situation.score = read_lives(line["lives"]);
  situation.turn = line["turn"].integer(0, static_cast<int>(situation.score.size()) - 1);
  switch (game.scoring) {
    case Scoring::none:
      break;
    case Scoring::to_target:
      situation.score = read_score(line["score"], game.counts_fouls ? -most_points : 0);
      situation.target = read_pair(line["target"], 1);
      break;
    case Scoring::frame:
      situation.score = read_score(line["score"], 0);
      break;
    case Scoring::lives:
      if (situation.score.at(situation.turn) == 0) line["turn"].refuse("is a player who is out; give one with a life");
      break;
  }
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
    if (const auto field = given(line, "ball_in_hand")) situation.in_hand = in_hand(*field);
    read_flag(line, "may_push", situation.may_push);
    read_flag(line, "free_shot", situation.free_shot);
    read_flag(line, "snookered", situation.snookered);
  }

  /// After `read_pool`.
  void read_frame(const JsonField& line, Situation& situation) const {
    Frame& frame = situation.frame;
    read_flag(line, "on_colour", frame.on_colour);
    read_flag(line, "free_ball", frame.free_ball);
    read_count(line, "run", frame.run, most_points);
    read_count(line, "misses", frame.misses, misses_that_lose - 1);
    read_count(line, "lot", situation.lot, 1);
    read_flag(line, "full_ball", situation.full_ball);
    read_flag(line, "easier_hit", situation.easier_hit);
    if (const auto field = given(line, "snookered_by")) situation.snookering_ball = object_ball(*field);
    situation.leaves_snooker = situation.snookering_ball != physics::no_ball;
    read_flag(line, "snookered_after", situation.leaves_snooker);

    if (frame.on_colour && frame.free_ball) {
      line["free_ball"].refuse("starts a turn, and on_colour comes after a pot; give only one of them");
    }
    if (situation.full_ball && situation.snookered) {
      line["full_ball"].refuse("says that a ball on is in view, and snookered that none is; give only one of them");
    }
    if (game_->balls_on(situation).none()) line["on_table"].refuse("has no colour to be on; list the colours too");
    if (const auto field = given(line, "nominated")) situation.call = nomination(*field, situation);
  }

  void read_carom(const JsonField& line, Situation& situation) const {
    if (const auto field = given(line, "touching")) {
      for (const JsonField& item : field->items(0, ball_names_.size())) situation.touching.set(ball(item));
    }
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

  InHand in_hand(const JsonField& field) const {
    const auto where = static_cast<InHand>(field.choice(in_hand_names));
    if (where == InHand::d && game_->break_from != where) {
      field.refuse("is the D, and this game's table has none; give anywhere, kitchen or baulk");
    }
    return where;
  }

  /// To name a ball that is on anyway says nothing.
  Call nomination(const JsonField& field, const Situation& situation) const {
    const BallId id = object_ball(field);
    if (game_->nominable(situation)[id]) return {Call::Kind::nominate, id};
    if (!game_->balls_on(situation)[id]) {
      field.refuse("may not be nominated; name a ball of on_table, with on_colour after a red or with free_ball");
    }
    return {};
  }

  Call call(const JsonField& field) const {
    if (field.is_text()) return {field.choice({"safety", "push-out"}) == 0 ? Call::Kind::safety : Call::Kind::push_out};
    return {Call::Kind::pot, object_ball(field["ball"]), pocket(field["pocket"])};
  }

  const Discipline* game_;
  std::vector<std::string_view> ball_names_;
};

}  // namespace

Situation read_situation(const JsonField& line) {
  Situation situation{.game = disciplines.at(line["game"].choice(discipline_names()))};
  read_sides(line, situation);
  read_flag(line, "break", situation.is_break);
  if (const auto options = given(line, "options")) situation.options = read_options(*options);

  const SituationReader reader(situation.game);
  if (!situation.game->has_pockets()) {
    reader.read_carom(line, situation);
  } else {
    reader.read_pool(line, situation);
  }
  if (situation.game->scoring == Scoring::frame) reader.read_frame(line, situation);
  for (const JsonField& event : line["events"].items(0, physics::max_events)) {
    if (const auto incident = reader.incident(event)) situation.incidents.push_back(*incident);
  }
  return situation;
}

}  // namespace baize::games::billiards
