// The members named here are the journal's format: renaming one needs a migration. One that a record lacks keeps
// its default, so adding one needs none.
#include "games/billiards/codec/saving.hpp"

#include <algorithm>
#include <cmath>

#include <nlohmann/json.hpp>

#include "club/people/preferences.hpp"
#include "core/input_error.hpp"
#include "core/json_reader.hpp"

namespace baize::games::billiards {
namespace {

template <typename... Words>
constexpr auto names(Words... words) {
  return std::array{std::string_view(words)...};
}

// Each in the order of its enum.
constexpr auto names_of(physics::TableKind /*kind*/) { return physics::table_names; }
constexpr auto names_of(physics::BallState /*state*/) { return names("on-table", "pocketed", "off-table"); }
constexpr auto names_of(physics::EventKind /*kind*/) { return physics::event_names; }
constexpr auto names_of(ui::Edge /*edge*/) { return names("near", "foot", "far", "head"); }
constexpr auto names_of(Group /*group*/) { return names("low", "high"); }
constexpr auto names_of(InHand /*where*/) { return in_hand_names; }
constexpr auto names_of(Foul /*foul*/) { return foul_names; }
constexpr auto names_of(Choice /*choice*/) { return choice_names; }
constexpr auto names_of(Calls /*calls*/) { return calls_names; }
constexpr auto names_of(NextBreak /*next*/) { return next_break_names; }
constexpr auto names_of(Ending /*ending*/) { return ending_names; }
constexpr auto names_of(BadLag /*why*/) { return bad_lag_names; }
constexpr auto names_of(Call::Kind /*kind*/) { return call_kind_names; }
constexpr auto names_of(GuideLength /*length*/) { return names("stub", "ghost", "paths"); }
constexpr auto names_of(Record::Cause /*cause*/) { return names("shot", "choice", "take-back"); }

template <typename Enum>
concept Named = requires(Enum value) { names_of(value); };

/// A GLM vector or quaternion, as a list of its numbers.
template <typename Vector>
struct ByNumbers {
  static void to_json(nlohmann::json& out, const Vector& vector) {
    for (int index = 0; index < Vector::length(); ++index) out.push_back(vector[index]);
  }
  static void from_json(const nlohmann::json& in, Vector& vector) {
    for (int index = 0; index < Vector::length(); ++index) vector[index] = in.at(static_cast<std::size_t>(index));
  }
};

}  // namespace
}  // namespace baize::games::billiards

namespace nlohmann {

namespace billiards = baize::games::billiards;

template <billiards::Named Enum>
struct adl_serializer<Enum> {
  static constexpr auto all = billiards::names_of(Enum{});

  static void to_json(json& out, Enum value) { out = all.at(static_cast<std::size_t>(value)); }
  static void from_json(const json& in, Enum& value) {
    const auto* found = std::ranges::find(all, in.get<std::string>());
    if (found == all.end()) throw std::out_of_range(in.dump() + " is not a known word");
    value = static_cast<Enum>(found - all.begin());
  }
};

template <>
struct adl_serializer<baize::physics::Vec2> : billiards::ByNumbers<baize::physics::Vec2> {};
template <>
struct adl_serializer<baize::physics::Vec3> : billiards::ByNumbers<baize::physics::Vec3> {};
template <>
struct adl_serializer<baize::physics::Quat> : billiards::ByNumbers<baize::physics::Quat> {};

template <>
struct adl_serializer<const billiards::Discipline*> {
  static void to_json(json& out, const billiards::Discipline* game) { out = game->name; }
  static void from_json(const json& in, const billiards::Discipline*& game) {
    game = billiards::discipline_named(in.get<std::string>());
    if (game == nullptr) throw std::out_of_range(in.dump() + " is not a known word");
  }
};

template <typename T>
struct adl_serializer<std::optional<T>> {
  static void to_json(json& out, const std::optional<T>& value) { out = value ? json(*value) : json(); }
  static void from_json(const json& in, std::optional<T>& value) {
    value = in.is_null() ? std::nullopt : std::optional(in.get<T>());
  }
};

}  // namespace nlohmann

#define BAIZE_WRITE(member) out[#member] = value.member;
#define BAIZE_READ(member) \
  if (const auto found = members.find(#member); found != members.end()) found->second.get_to(value.member);
#define BAIZE_STORED(Type, ...)                                                                                 \
  inline void to_json(nlohmann::json& out, const Type& value) { NLOHMANN_JSON_PASTE(BAIZE_WRITE, __VA_ARGS__) } \
  inline void from_json(const nlohmann::json& in, Type& value) {                                                \
    const auto& members = in.get_ref<const nlohmann::json::object_t&>();                                        \
    NLOHMANN_JSON_PASTE(BAIZE_READ, __VA_ARGS__)                                                                \
  }

namespace baize::physics {

BAIZE_STORED(Parameters, ball_radius, ball_mass, gravity, slide_friction, roll_friction, roll_friction_rise,
             spin_deceleration, cloth_restitution, ball_restitution, ball_friction, ball_friction_slow,
             ball_friction_decay, springy_packs, cushion_restitution, cushion_restitution_fall, cushion_friction,
             cushion_friction_slow, cushion_upright_grip, cushion_height, pocket_slack, cue_mass, cue_end_mass,
             tip_restitution, tip_friction)
BAIZE_STORED(Ball, id, pos, state, orientation)
BAIZE_STORED(Strike, ball, speed, azimuth, elevation, side, height)
BAIZE_STORED(Motion, pos, vel, spin)
BAIZE_STORED(Event, t, kind, ball, other, place, impact_speed, after)
BAIZE_STORED(Shot, start, events, balls, duration, cut_short)

}  // namespace baize::physics

namespace baize::games::billiards {

BAIZE_STORED(RefereeOptions, calls, eight_on_break_wins, scratch_on_eight_loses, kitchen_after_scratch, rail_rule,
             three_fouls, three_ball_break, equalising_inning, early_ten_wins, miss_rule, free_break)
BAIZE_STORED(MatchRules, game, options, race_to, target, next_break, doubles, one_on_the_spot, tight_rack, lag, sides,
             lives, racks_spared)
BAIZE_STORED(Outcome, winner)
BAIZE_STORED(Frame, on_colour, free_ball, run, misses, respotted_black)
BAIZE_STORED(Replacement, balls, is_break, in_hand, frame)
BAIZE_STORED(LagStroke, distance, bad)
BAIZE_STORED(Lag, strokes, again)
BAIZE_STORED(Match, rules, seed, balls, turn, partner, breaker, is_break, in_hand, choices, to_respot, to_replace, lag,
             groups, fouls, may_push, free_shot, score, frame, out, racks_won, conceded, rack_outcome, outcome)
BAIZE_STORED(Practice, balls, seed)
BAIZE_STORED(Fault, foul, ball, t, place, penalty, miss)
BAIZE_STORED(Call, kind, ball, pocket)
BAIZE_STORED(BallStyle, game, has_yellow)
BAIZE_STORED(Terms, table, parameters, balls, opponent_confirms, shot_clock_seconds)
BAIZE_STORED(Seat, edge, left_handed)

inline void to_json(nlohmann::json& out, const std::variant<Practice, Match>& game) {
  std::visit([&](const auto& each) { out = each; }, game);
}
inline void from_json(const nlohmann::json& in, std::variant<Practice, Match>& game) {
  if (in.contains("rules")) game.emplace<Match>();
  std::visit([&](auto& each) { in.get_to(each); }, game);
}

BAIZE_STORED(Tally, made, fouls, innings, rack_innings, at_table)

// Not `to_json`, which would have to be in the journal's namespace, and the journal has a form of its own for them.
constexpr std::array<std::pair<const char*, int journal::Figures::*>, 7> figure_members{
    {{"attempts", &journal::Figures::attempts},
     {"pots", &journal::Figures::pots},
     {"fouls", &journal::Figures::fouls},
     {"breaks", &journal::Figures::breaks},
     {"break_and_runs", &journal::Figures::break_and_runs},
     {"points", &journal::Figures::points},
     {"innings", &journal::Figures::innings}}};

inline void to_json(nlohmann::json& out, const Scorecard& card) {
  out = {{"players", nlohmann::json::array()}, {"breaker_is_in", card.breaker_is_in}};
  for (const journal::Figures& figures : card.players) {
    nlohmann::json& counts = out["players"].emplace_back();
    for (const auto& [name, member] : figure_members) counts[name] = figures.*member;
  }
}
inline void from_json(const nlohmann::json& in, Scorecard& card) {
  card.breaker_is_in = in.value("breaker_is_in", false);
  for (const nlohmann::json& counts : in.at("players")) {
    journal::Figures& figures = card.players.emplace_back();
    for (const auto& [name, member] : figure_members) figures.*member = counts.value(name, 0);
  }
}

BAIZE_STORED(Position, game, shots, run, best_runs, tallies, scorecard)
BAIZE_STORED(Turn, before, strike, shot, fault, ending, timed_out, call, reracked)
BAIZE_STORED(Help, hints_agreed, used)

inline void to_json(nlohmann::json& out, const Participant& each) {
  out = {{"name", each.player.spelling()}, {"seat", each.seat}, {"guide", each.guide}};
  if (each.colour) out["colour"] = club::colour_names.at(*each.colour);
}
inline void from_json(const nlohmann::json& in, Participant& each) {
  each = {Player::parse(0, in.at("name").get<std::string>()), in.at("seat"), in.at("guide")};
  if (!in.contains("colour")) return;
  const auto* found = std::ranges::find(club::colour_names, in["colour"].get<std::string>());
  if (found == club::colour_names.end()) throw std::out_of_range(in["colour"].dump() + " is not a known word");
  each.colour = found - club::colour_names.begin();
}

BAIZE_STORED(Record, terms, players, position, last, cause, help)

namespace {

const Format record_format{.version_required = false};

/// nlohmann/json casts any number to the type that is asked for, which is undefined for a fraction that does not fit.
void check_numbers(const nlohmann::json& value) {
  constexpr double largest = 1e9;
  const bool has_odd_seed = value.contains("seed") && !value["seed"].is_number_unsigned();
  if (has_odd_seed || (value.is_number_float() && std::abs(value.get<double>()) > largest)) {
    throw std::out_of_range("impossible number");
  }
  if (!value.is_structured()) return;
  for (const nlohmann::json& each : value) check_numbers(each);
}

}  // namespace

journal::Summary summary_of(const Record& record) {
  const Match* match = record.match();
  journal::Summary summary{.game = std::string(record.game_name()), .shots = record.position.shots};
  summary.assisted = record.help.used;
  // With one shot a turn there are no runs.
  const bool has_runs = match == nullptr || match->rules.game->scoring != Scoring::lives;
  for (const Participant& each : record.players) {
    const auto index = static_cast<int>(summary.players.size());
    const bool won = match != nullptr && match->outcome && match->outcome->winner == index % match->sides();
    summary.players.push_back({each.player.spelling(), won, has_runs ? record.position.best_runs.at(index) : 0});
  }
  summary.counted = match == nullptr || record.position.scorecard;
  if (match == nullptr) return summary;
  for (std::size_t player = 0; record.position.scorecard && player < summary.players.size(); ++player)
    summary.players[player].figures = record.position.scorecard->players.at(player);
  summary.racks = match->racks_won;
  const bool by_racks = match->rules.game->scoring == Scoring::none || match->rules.race_to > 1;
  summary.score = by_racks ? match->racks_won : match->score;
  const auto [target, other_target] = match->rules.target;
  if (match->rules.game->scoring == Scoring::to_target && target != other_target)
    summary.targets = {target, other_target};
  summary.over = match->outcome.has_value();
  return summary;
}

journal::Entry entry_of(const Record& record) {
  nlohmann::json stored = record;
  stored["version"] = record_format.version();
  return {summary_of(record), stored.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace)};
}

Record record_in(const journal::Entry& entry) {
  try {
    const JsonDocument document(entry.record, "a saved game", record_format);
    check_numbers(document.root().value());
    Record record = document.root().value();
    // Someone may have been renamed or forgotten since, and the summary has their present name.
    if (entry.summary.players.size() == record.players.size()) {
      for (std::size_t seat = 0; seat < record.players.size(); ++seat) {
        Player& player = record.players[seat].player;
        if (!player.is_computer()) player.name = entry.summary.players[seat].name;
      }
    }
    seat_in_order(record.players);
    check_record(record);
    return record;
  } catch (const NewerFormat&) {
    throw;
  } catch (const std::exception& error) {
    throw InputError("a saved game cannot be read ({}); delete it under Past games", error.what());
  }
}

std::optional<Record> shot_in(const journal::Entry& entry, const Record& game) try {
  Record record = record_in(entry);
  const bool is_the_same = record.match() != nullptr && record.terms.balls.game == game.terms.balls.game &&
                           record.terms.table == game.terms.table && record.players.size() == game.players.size();
  if (!is_the_same || !record.last) return std::nullopt;
  const Turn& turn = *record.last;
  if (!turn.before.match()->awaits_stroke()) return std::nullopt;
  if (record.cause != Record::Cause::shot) {  // a choice has since changed the position
    const physics::Table table = table_of(record.terms);
    record.position = after_playing(turn.before, play(table, *turn.before.match(), turn.strike, turn.call));
    record.cause = Record::Cause::shot;
  }
  return record;
} catch (const InputError&) {
  return std::nullopt;
}

}  // namespace baize::games::billiards
