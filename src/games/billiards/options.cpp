#include "games/billiards/options.hpp"

#include <algorithm>
#include <array>
#include <random>

#include "core/language.hpp"
#include "core/player.hpp"
#include "games/billiards/practice/offers.hpp"
#include "games/billiards/showcase/showcase.hpp"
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
  return {.key = key,
          .usual = usual ? 1.0 : 0.0,
          .label = [](double answer) { return answer != 0 ? tr("Yes") : tr("No"); },
          .kind = Setting::Kind::yes_or_no,
          .rank = rank,
          .title = question};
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
           .label = phrase_among({phrase("Every ball"), phrase("Only the 8"), phrase("Nothing")}),
           .words = {"all", "eight", "none"},
           .title = phrase("What is called")},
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

/// In the order of Preset, and then the house's.
std::vector<std::string> preset_meanings(const Discipline& game) {
  std::vector<std::string> meanings{tr("By the book. Your opponent has to agree to take-backs and hints."),
                                    tr("By the book, with free take-backs and hints."),
                                    game.has_pockets() ? tr("Wider pockets, full guides, no calls and fewer fouls.")
                                                       : tr("Full guides, no shot clock and no equalising inning."),
                                    tr("The rules that the owner of this table has set.")};
  if (game.calls_shots) {
    meanings[0] = tr("By the book: every ball is called. Your opponent has to agree to take-backs and hints.");
    meanings[1] = tr("Only the 8 is called. It wins on the break, and a scratch on it loses.");
  }
  return meanings;
}

ui::GameOption target_option(int usual) {
  ui::GameOption option{.key = "target",
                        .usual = static_cast<std::size_t>(std::ranges::find(targets, usual) - targets.begin()),
                        .title = tr("Points")};
  for (const int target : targets) option.labels.push_back(std::to_string(target));
  return option;
}

ui::GameOption race_option(const RackWords& words) {
  ui::GameOption option{.key = "race", .title = tr("Race to")};
  for (const int race : races) {
    option.labels.push_back(std::to_string(race));
    option.meanings.push_back(counted(race, words.one_decides, words.first_to));
  }
  return option;
}

std::vector<ui::GameOption> options_for(const Discipline& game, const config::SettingValues& house) {
  std::vector<ui::GameOption> options{
      {.key = "preset",
       .labels = {tr("League"), tr("Bar"), tr("Family"), tr("House")},
       .usual = static_cast<std::size_t>(house_value(house, "preset")),
       .title = tr("Rules"),
       .meanings = preset_meanings(game)},
      {.key = "doubles", .labels = {tr("Singles"), tr("Doubles")}, .seats = {2, 4}, .title = tr("Sides")},
      {.key = "table", .usual = game.usual_table, .title = tr("Table size")}};
  for (const std::string_view label : game.tables.labels) options.back().labels.emplace_back(translated(label));
  if (game.own_balls)
    options.push_back({.key = "balls", .labels = {tr("Spotted white"), tr("Yellow")}, .title = tr("Second ball")});
  if (game.usual_target) options.push_back(target_option(*game.usual_target));
  options.push_back(race_option(game.words));
  options.push_back({.key = "first",
                     .labels = {tr("First named"), tr("Toss")},
                     .title = game.has_pockets() ? tr("First break") : tr("First start")});
  options.push_back({.key = "break",
                     .labels = {tr("In turn"), tr("Winner"), tr("Loser")},
                     .title = game.has_pockets() ? tr("Later breaks") : tr("Later starts")});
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
  record.position = opening_position_of(begin_match({table, record.terms.parameters}, rules, setup.seed));
  return record;
}

}  // namespace

std::span<const Setting> house_settings() {
  static const std::vector<Setting> all{
      {.key = "physics",
       .label = phrase_among({phrase("Real"), phrase("Classic")}),
       .words = {"real", "classic"},
       .title = phrase("Physics")},
      {.key = "cushion_restitution", .read = read_restitution},
      house_switch("miscues", phrase("Miscues")),
      {.key = "preset",
       .label = phrase_among({phrase("League"), phrase("Bar"), phrase("Family"), phrase("House")}),
       .words = {"league", "bar", "family", "house"},
       .rank = -1,
       .title = phrase("Usual rules")},
      {.key = "rules",
       .label = phrase_among({phrase("House rules")}),
       .members = house_rules(),
       .rank = -1,
       .title = phrase("House rules")},
      {.key = "shot_clock_seconds",
       .stops = {0, 30, 45, 60},
       .label = [](double s) { return s > 0 ? tr("{} s", static_cast<int>(s)) : tr("No limit"); },
       .kind = Setting::Kind::whole_number,
       .read = read_shot_clock,
       .title = phrase("Shot clock")}};
  return all;
}

std::vector<ui::GameOffer> offers(const config::SettingValues& house) {
  std::vector<ui::GameOffer> all;
  for (const Discipline* game : disciplines) {
    all.push_back({std::string(game->name), title_of(game->name), options_for(*game, house)});
    all.back().bests = phrase("Best runs: {}");
    show_off(all.back(), *game);
  }
  std::ranges::move(learning_offers(), std::back_inserter(all));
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
