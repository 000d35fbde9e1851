// The members named here are the journal's format: renaming one needs a migration.
#include "games/billiards/codec/saving.hpp"

#include <algorithm>
#include <cmath>

#include <nlohmann/json.hpp>

#include "core/input_error.hpp"
#include "core/json_reader.hpp"
#include "games/billiards/codec/validation.hpp"

namespace baize::games::billiards {
namespace {

template <typename... Words>
constexpr auto names(Words... words) {
  return std::array{std::string_view(words)...};
}

// Each in the order of its enum.
constexpr auto names_of(physics::TableKind /*kind*/) { return physics::table_names; }
constexpr auto names_of(physics::BallState /*state*/) { return names("on-table", "pocketed", "off-table"); }
constexpr auto names_of(physics::EventKind /*kind*/) {
  return names("strike", "ball", "cushion", "pocket", "cloth", "off-table", "roll", "stop");
}
constexpr auto names_of(ui::Edge /*edge*/) { return names("near", "foot", "far", "head"); }
constexpr auto names_of(GameKind /*game*/) { return game_kind_names; }
constexpr auto names_of(Group /*group*/) { return names("low", "high"); }
constexpr auto names_of(InHand /*where*/) { return in_hand_names; }
constexpr auto names_of(Foul /*foul*/) { return foul_names; }
constexpr auto names_of(Choice /*choice*/) { return choice_names; }
constexpr auto names_of(Calls /*calls*/) { return calls_names; }
constexpr auto names_of(NextBreak /*next*/) { return next_break_names; }
constexpr auto names_of(Ending /*ending*/) {
  return names("last-ball", "black-lost", "scratch-on-eight", "three-fouls", "target");
}
constexpr auto names_of(GuideLength /*length*/) { return names("stub", "ghost", "paths"); }
constexpr auto names_of(Record::Cause /*cause*/) { return names("shot", "choice", "take-back"); }

template <typename Enum>
concept Named = requires(Enum value) { names_of(value); };

template <Named Enum>
struct ByName {
  static constexpr auto all = names_of(Enum{});

  static void to_json(nlohmann::json& json, Enum value) { json = all.at(static_cast<std::size_t>(value)); }
  static void from_json(const nlohmann::json& json, Enum& value) {
    const auto* found = std::ranges::find(all, json.get<std::string>());
    if (found == all.end()) throw std::out_of_range(json.dump() + " is not a known word");
    value = static_cast<Enum>(found - all.begin());
  }
};

/// A GLM vector or quaternion, as a list of its numbers.
template <typename Vector>
struct ByNumbers {
  static void to_json(nlohmann::json& json, const Vector& vector) {
    for (int index = 0; index < Vector::length(); ++index) json.push_back(vector[index]);
  }
  static void from_json(const nlohmann::json& json, Vector& vector) {
    for (int index = 0; index < Vector::length(); ++index) vector[index] = json.at(static_cast<std::size_t>(index));
  }
};

}  // namespace
}  // namespace baize::games::billiards

namespace nlohmann {

namespace billiards = baize::games::billiards;

template <billiards::Named Enum>
struct adl_serializer<Enum> : billiards::ByName<Enum> {};
template <>
struct adl_serializer<baize::physics::Vec2> : billiards::ByNumbers<baize::physics::Vec2> {};
template <>
struct adl_serializer<baize::physics::Vec3> : billiards::ByNumbers<baize::physics::Vec3> {};
template <>
struct adl_serializer<baize::physics::Quat> : billiards::ByNumbers<baize::physics::Quat> {};

template <typename T>
struct adl_serializer<std::optional<T>> {
  static void to_json(json& out, const std::optional<T>& value) { out = value ? json(*value) : json(); }
  static void from_json(const json& in, std::optional<T>& value) {
    value = in.is_null() ? std::nullopt : std::optional(in.get<T>());
  }
};

template <>
struct adl_serializer<std::variant<billiards::Practice, billiards::Match>> {
  using Either = std::variant<billiards::Practice, billiards::Match>;
  static void to_json(json& out, const Either& game);
  static void from_json(const json& in, Either& game);
};

}  // namespace nlohmann

namespace baize::physics {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Parameters, ball_radius, ball_mass, gravity, slide_friction, roll_friction,
                                   spin_deceleration, cloth_restitution, ball_restitution, ball_friction, springy_packs,
                                   cushion_restitution, cushion_friction, cushion_height, pocket_slack, cue_mass,
                                   cue_end_mass, tip_restitution, tip_friction)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Ball, id, pos, state, orientation)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Strike, ball, speed, azimuth, elevation, side, height)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Motion, pos, vel, spin)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Event, t, kind, ball, other, place, impact_speed, after)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Shot, start, events, balls, duration, cut_short)

}  // namespace baize::physics

namespace baize::games::billiards {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(RefereeOptions, calls, eight_on_break_wins, scratch_on_eight_loses,
                                   kitchen_after_scratch, rail_rule, three_fouls, three_ball_break, equalising_inning)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(MatchRules, game, options, race_to, target, next_break, doubles, one_on_the_spot)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Outcome, winner)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Match, rules, seed, balls, turn, partner, breaker, is_break, in_hand, choices,
                                   to_respot, groups, fouls, may_push, free_shot, score, racks_won, rack_outcome,
                                   outcome)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Practice, balls, seed)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Fault, foul, ball, t, place)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(BallStyle, game, has_yellow)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Terms, table, parameters, balls, opponent_confirms, shot_clock_seconds)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Seat, edge, left_handed)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Player, name, seat, guide)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Position, game, shots, run, best_runs)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Turn, before, strike, shot, fault, ending, timed_out)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Help, hints_agreed, used)
// Its `help` is read and written apart, since a record may lack it.
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Record, terms, players, position, last, cause)

namespace {

/// nlohmann/json casts any number to the type that is asked for, which is undefined for a fraction that does not fit.
void check_numbers(const nlohmann::json& value, std::size_t depth = 0) {
  constexpr double largest = 1e9;
  if (depth > JsonDocument::max_nesting) throw std::out_of_range("impossible nesting");
  const bool has_odd_seed = value.contains("seed") && !value["seed"].is_number_unsigned();
  if (has_odd_seed || (value.is_number_float() && std::abs(value.get<double>()) > largest)) {
    throw std::out_of_range("impossible number");
  }
  if (!value.is_structured()) return;
  for (const nlohmann::json& each : value) check_numbers(each, depth + 1);
}

}  // namespace

journal::Summary summary_of(const Record& record) {
  const Match* match = record.match();
  journal::Summary summary{.game = std::string(record.game_name()), .shots = record.position.shots};
  summary.assisted = record.help.used;
  for (const Player& player : record.players) {
    const std::size_t index = summary.players.size();
    const bool won = match != nullptr && match->outcome && match->outcome->winner == static_cast<Side>(index % 2);
    summary.players.push_back({player.name, won, record.position.best_runs.at(index)});
  }
  if (match == nullptr) return summary;
  const auto& score = is_carom(match->rules.game) && match->rules.race_to == 1 ? match->score : match->racks_won;
  summary.score = {score[0], score[1]};
  summary.over = match->outcome.has_value();
  return summary;
}

journal::Entry entry_of(const Record& record) {
  nlohmann::json json = record;
  json["help"] = record.help;
  return {summary_of(record), json.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace)};
}

Record record_in(const journal::Entry& entry) {
  try {
    const nlohmann::json json = nlohmann::json::parse(entry.record);
    check_numbers(json);
    Record record = json;
    record.help = json.value("help", Help{});
    check_record(record);
    return record;
  } catch (const std::exception& error) {
    throw InputError("a saved game cannot be read ({}); delete it under Past games", error.what());
  }
}

}  // namespace baize::games::billiards

void nlohmann::adl_serializer<std::variant<baize::games::billiards::Practice, baize::games::billiards::Match>>::to_json(
    json& out, const Either& game) {
  std::visit([&](const auto& each) { out = each; }, game);
}

void nlohmann::adl_serializer<
    std::variant<baize::games::billiards::Practice, baize::games::billiards::Match>>::from_json(const json& in,
                                                                                                Either& game) {
  game = in.contains("rules") ? Either(in.get<billiards::Match>()) : Either(in.get<billiards::Practice>());
}
