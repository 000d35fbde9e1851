#include "games/billiards/options.hpp"

#include <algorithm>
#include <array>
#include <random>

#include "core/language.hpp"
#include "core/player.hpp"
#include "games/billiards/wording.hpp"

namespace baize::games::billiards {
namespace {

using config::Setting;
using physics::TableKind;

constexpr std::array races{1, 2, 3, 5, 7};
constexpr std::array targets{1, 3, 5, 10, 15, 25, 40, 100};
constexpr std::size_t house_preset = preset_names.size();
constexpr double family_pocket_slack = 0.02;  // m

Setting house_switch(std::string_view key, std::string_view question, bool usual = false, int rank = 0) {
  const auto label = [question](double answer) {
    return answer != 0 ? tr("{}: yes", translated(question)) : tr("{}: no", translated(question));
  };
  return {.key = key, .usual = usual ? 1.0 : 0.0, .label = label, .kind = Setting::Kind::yes_or_no, .rank = rank};
}

/// A label that is one of these phrases.
std::function<std::string(double)> phrase_among(std::vector<std::string_view> phrases) {
  return [phrases = std::move(phrases)](double index) {
    return std::string(translated(phrases.at(static_cast<std::size_t>(index))));
  };
}

/// The lobby offers these beside the three presets. The usual values are the rule books'.
std::vector<Setting> house_rules() {
  return {{.key = "calls",
           .label = phrase_among({phrase("Call every ball"), phrase("Call only the 8"), phrase("Call nothing")}),
           .words = {"all", "eight", "none"}},
          house_switch("eight_on_break_wins", phrase("The 8 on the break wins")),
          house_switch("scratch_on_eight_loses", phrase("A scratch on the 8 loses")),
          house_switch("kitchen_after_scratch", phrase("Behind the line after a scratch")),
          house_switch("rail_rule", phrase("A ball must reach a cushion"), true),
          house_switch("three_fouls", phrase("Three fouls lose nine-ball"), true),
          house_switch("three_ball_break", phrase("Three-ball break in nine-ball")),
          house_switch("equalising_inning", phrase("Equalising inning in carom"), true, 1),
          house_switch("one_on_the_spot", phrase("The 1 is racked on the spot"))};
}

/// 0 leaves the table its own.
double read_restitution(const JsonField& field) { return field.is_null() ? 0 : field.number(0.1, 1); }

double read_shot_clock(const JsonField& field) {
  const int seconds = field.integer(0, 600);
  if (seconds > 0 && seconds < 10) field.refuse("is too short; give 10 or more, or 0 for none");
  return seconds;
}

double house_value(const config::SettingValues& house, std::string_view key) {
  return value_of(house_settings(), house, key);
}

template <std::size_t count>
std::vector<std::string> labels_of(const std::array<int, count>& values, std::string for_one,
                                   std::string_view for_more) {
  std::vector<std::string> labels{std::move(for_one)};
  for (const int value : std::span(values).subspan(1))
    labels.push_back(fmt::format(fmt::runtime(translated(for_more)), value));
  return labels;
}

std::vector<ui::GameOption> options_for(const Discipline& game, const config::SettingValues& house) {
  std::vector<ui::GameOption> options{{"preset",
                                       {tr("League rules"), tr("Bar rules"), tr("Family rules"), tr("House rules")},
                                       static_cast<std::size_t>(house_value(house, "preset"))},
                                      {"doubles", {tr("Singles"), tr("Doubles")}, 0, {2, 4}},
                                      {"table", {}, game.usual_table}};
  for (const std::string_view label : game.tables.labels) options.back().labels.emplace_back(translated(label));
  if (game.own_balls) options.push_back({"balls", {tr("With a spotted white"), tr("With a yellow ball")}});
  if (game.usual_target) {
    options.push_back({"target", labels_of(targets, tr("First point wins"), phrase("To {} points")),
                       static_cast<std::size_t>(std::ranges::find(targets, *game.usual_target) - targets.begin())});
  }
  options.push_back({"race", labels_of(races, std::string(translated(game.words.one)), phrase("Race to {}"))});
  options.push_back({"first", {tr("First named starts"), tr("Toss to start")}});
  options.push_back({"break", {tr("Breaks alternate"), tr("Winner breaks"), tr("Loser breaks")}});
  return options;
}

RefereeOptions house_options(const config::SettingValues& house) {
  const auto holds = [&](std::string_view key) { return house_value(house, key) != 0; };
  return {.calls = static_cast<Calls>(static_cast<int>(house_value(house, "calls"))),
          .eight_on_break_wins = holds("eight_on_break_wins"),
          .scratch_on_eight_loses = holds("scratch_on_eight_loses"),
          .kitchen_after_scratch = holds("kitchen_after_scratch"),
          .rail_rule = holds("rail_rule"),
          .three_fouls = holds("three_fouls"),
          .three_ball_break = holds("three_ball_break"),
          .equalising_inning = holds("equalising_inning")};
}

std::vector<Participant> participants_of(const Setup& setup, std::size_t count, GuideLength guide) {
  std::vector<Participant> all;
  for (const Player& player : seated(setup.players, count)) all.push_back({player, {.edge = setup.edge}, guide});
  return all;
}

Record opening_match(const Discipline& game, const Setup& setup) {
  const std::vector<ui::GameOption> options = options_for(game, setup.house);
  const auto chosen = [&](std::string_view key) -> std::size_t {
    if (const auto given = setup.options.find(key); given != setup.options.end()) return given->second;
    const auto option = std::ranges::find(options, key, &ui::GameOption::key);
    return option == options.end() ? 0 : option->usual;
  };
  const bool by_house = chosen("preset") == house_preset;
  const auto is = [&](Preset preset) { return chosen("preset") == static_cast<std::size_t>(preset); };
  const int target = targets.at(chosen("target"));
  const MatchRules rules{
      .game = &game,
      .options = by_house ? house_options(setup.house) : options_of(static_cast<Preset>(chosen("preset"))),
      .race_to = races.at(chosen("race")),
      .target = {target, target},
      .next_break = static_cast<NextBreak>(chosen("break")),
      .doubles = setup.players.size() > 2,
      .one_on_the_spot = by_house && house_value(setup.house, "one_on_the_spot") != 0};

  const TableKind table = game.tables.sizes.at(chosen("table"));
  const bool family = is(Preset::family);
  Record record{
      .terms = {.table = table,
                .parameters = house_parameters(table, setup.house),
                .balls = {&game, chosen("balls") == 1},
                .opponent_confirms = is(Preset::league),
                .shot_clock_seconds = family ? 0 : static_cast<int>(house_value(setup.house, "shot_clock_seconds"))},
      .players = participants_of(setup, rules.doubles ? 4 : 2, family ? GuideLength::paths : GuideLength::ghost)};
  if (family) record.terms.parameters.pocket_slack = family_pocket_slack;
  if (chosen("first") == 1 && std::mt19937_64(setup.seed)() % 2 == 1) change_sides(record.players);
  record.position.game = begin_match({table, record.terms.parameters}, rules, setup.seed);
  return record;
}

}  // namespace

std::span<const Setting> house_settings() {
  static const std::vector<Setting> all{
      {.key = "physics",
       .label = phrase_among({phrase("Physics: real"), phrase("Physics: classic")}),
       .words = {"real", "classic"}},
      {.key = "cushion_restitution", .read = read_restitution},
      house_switch("miscues", phrase("Miscues")),
      {.key = "preset",
       .label = [name = phrase_among({phrase("League rules"), phrase("Bar rules"), phrase("Family rules"),
                                      phrase("House rules")})](double index) { return tr("Usually: {}", name(index)); },
       .words = {"league", "bar", "family", "house"},
       .rank = -1},
      {.key = "rules", .label = phrase_among({phrase("House rules")}), .members = house_rules(), .rank = -1},
      {.key = "shot_clock_seconds",
       .stops = {0, 30, 45, 60},
       .label = [](double s) { return s > 0 ? tr("Shot clock: {} s", static_cast<int>(s)) : tr("Shot clock: off"); },
       .kind = Setting::Kind::whole_number,
       .read = read_shot_clock}};
  return all;
}

std::vector<ui::GameOffer> offers(const config::SettingValues& house) {
  std::vector<ui::GameOffer> all;
  for (const Discipline* game : disciplines) {
    all.push_back({std::string(game->name), title_of(game->name), options_for(*game, house)});
  }
  all.push_back({.name = std::string(practice_name), .title = title_of(practice_name), .seats = 1, .seats_by_flag = 4});
  for (ui::GameOffer& offer : all) offer.bests = phrase("Best runs: {}");
  return all;
}

Record opening_record(std::string_view name, const Setup& setup) {
  if (const Discipline* game = discipline_named(name)) return opening_match(*game, setup);
  const Terms terms{.parameters = house_parameters(TableKind::pool_9ft, setup.house)};
  std::vector<Participant> players =
      participants_of(setup, std::max<std::size_t>(1, setup.players.size()), GuideLength::ghost);
  players.front().player.controller = Player::Person{};  // the computer needs no practice
  return {
      .terms = terms, .players = std::move(players), .position = {racked({terms.table, terms.parameters}, setup.seed)}};
}

physics::Parameters house_parameters(TableKind kind, const config::SettingValues& house) {
  constexpr double chalked_leather = 0.6;  // it grips out to 0.51 of the ball's radius
  physics::Parameters parameters = physics::standard_parameters(kind);
  if (house_value(house, "physics") != 0) parameters = physics::classic(parameters);
  if (const double share = house_value(house, "cushion_restitution"); share > 0) parameters.cushion_restitution = share;
  if (house_value(house, "miscues") != 0) parameters.tip_friction = chalked_leather;
  return parameters;
}

}  // namespace baize::games::billiards
