#include "games/billiards/options.hpp"

#include <algorithm>
#include <array>
#include <random>

#include "core/language.hpp"
#include "core/player.hpp"
#include "games/api/preferences.hpp"
#include "games/billiards/habits.hpp"
#include "games/billiards/practice/offers.hpp"
#include "games/billiards/rules/match/layout.hpp"
#include "games/billiards/showcase/showcase.hpp"
#include "games/billiards/wording.hpp"

namespace baize::games::billiards {
namespace {

using physics::TableKind;

constexpr int house_preset = preset_names.size();
constexpr double family_pocket_slack = 0.02;  // m

/// Who breaks first, in the order of that option's labels.
enum class First { as_named, by_lot, by_lag };

/// A phrase for each Preset.
std::array<std::string_view, 3> preset_phrases(const Discipline& game) {
  std::array<std::string_view, 3> words{phrase("By the book. Your opponent has to agree to take-backs and hints."),
                                        phrase("By the book, with free take-backs and hints."),
                                        phrase("Wider pockets, full guides, no calls and fewer fouls.")};
  auto& [league, bar, family] = words;
  if (!game.has_pockets()) family = phrase("Full guides, no shot clock and no equalising inning.");
  if (game.calls_shots()) {
    league = phrase("By the book: every ball is called. Your opponent has to agree to take-backs and hints.");
    if (game.groups) bar = phrase("Only the 8 is called. It wins on the break, and a scratch on it loses.");
    if (game.allows_push_out) bar = phrase("Every ball is called, and the 10 wins at any time after the break.");
  } else if (game.allows_push_out) {
    league = phrase("A tight rack and the three-ball break. Your opponent has to agree to take-backs and hints.");
    bar = phrase("No three-ball break, and free take-backs and hints.");
  }
  if (game.scoring == Scoring::frame) family = phrase("Wider pockets, full guides, and no miss is ever called.");
  if (game.scoring == Scoring::lives) {
    words = {phrase("The break is a shot like any other. The next player has to agree to take-backs and hints."),
             phrase("A dry break costs no life. Take-backs and hints are free."),
             phrase("Wider pockets and full guides. A dry break costs no life.")};
  }
  return words;
}

ui::GameOption preset_option(const Discipline& game, const config::SettingValues& house) {
  ui::GameOption option{.key = "preset",
                        .labels = {tr("League"), tr("Bar"), tr("Family"), tr("House")},
                        .usual = static_cast<std::size_t>(house_value(house, "preset")),
                        .title = tr("Rules")};
  for (const std::string_view words : preset_phrases(game)) option.meanings.emplace_back(translated(words));
  option.meanings.push_back(tr("The rules that the owner of this table has set."));
  return option;
}

ui::GameOption table_option(const Discipline& game) {
  ui::GameOption option{.key = "table", .usual = game.usual_table, .title = tr("Table size")};
  for (const TableOffer& table : game.tables) option.labels.emplace_back(translated(table.label));
  return option;
}

ui::GameOption target_option(const Discipline& game) {
  using Stops = std::vector<std::size_t>;
  return {.key = "target",
          .usual = static_cast<std::size_t>(*game.usual_target),
          .title = tr("Points"),
          .numbers = ui::Numbers{.stops = game.has_pockets() ? Stops{15, 25, 50, 100, 150} : Stops{3, 5, 10, 25, 40}},
          .length = ui::Length::points};
}

ui::GameOption lives_option() {
  constexpr std::size_t most_lives = 5;  // more could not be counted under twelve names on a small screen
  return {.key = "lives",
          .usual = static_cast<std::size_t>(MatchRules{}.lives),
          .title = tr("Lives"),
          .numbers = ui::Numbers{.most = most_lives, .stops = {1, 2, 3, 4, 5}}};
}

ui::GameOption race_option(const RackWords& words) {
  const auto meaning = [words](std::size_t race) {
    return counted(static_cast<long>(race), words.one_decides, words.first_to);
  };
  return {.key = "race",
          .usual = 1,
          .title = tr("Race to"),
          .numbers = ui::Numbers{.stops = {1, 2, 3, 5, 7}, .meaning = meaning},
          .length = ui::Length::racks};
}

std::vector<ui::GameOption> options_for(const Discipline& game, const config::SettingValues& house) {
  if (game.scoring == Scoring::lives) {
    return {preset_option(game, house),
            table_option(game),
            lives_option(),
            race_option(game.words),
            {.key = "first", .labels = {tr("As named"), tr("By lot")}, .title = tr("Order")}};
  }
  std::vector<ui::GameOption> options{
      preset_option(game, house),
      {.key = "doubles", .labels = {tr("Singles"), tr("Doubles")}, .seats = {2, 4}, .title = tr("Sides")}};
  if (game.tables.size() > 1) options.push_back(table_option(game));
  if (game.own_balls)
    options.push_back({.key = "balls", .labels = {tr("Spotted white"), tr("Yellow")}, .title = tr("Second ball")});
  if (game.usual_target) options.push_back(target_option(game));
  options.push_back(race_option(game.words));
  options.push_back({.key = "first",
                     .labels = {tr("First named"), tr("Toss"), tr("Lag")},
                     .title = game.has_pockets() ? tr("First break") : tr("First start")});
  options.push_back({.key = "break",
                     .labels = {tr("In turn"), tr("Winner"), tr("Loser")},
                     .title = game.has_pockets() ? tr("Later breaks") : tr("Later starts"),
                     .applies = [race = race_option(game.words)](const ui::Chosen& all) {
                       return race.value(all, 0) > 1 || race.value(all, 1) > 1;
                     }});
  return options;
}

club::Guide usual_guide_in(std::size_t preset) {
  return preset == static_cast<std::size_t>(Preset::family) ? club::Guide::full : club::Guide::ghost;
}

/// Each has the guide that was chosen for this game, or else their own, or else the `usual` one.
std::vector<Participant> participants_of(const Setup& setup, std::size_t count, club::Guide usual) {
  std::vector<Participant> all;
  all.reserve(count);
  for (const Player& player : seated(setup.players, count)) {
    const club::Habits habits = habits_of(*setup.files, player);
    const auto chosen = setup.options.find(ui::own_key(ui::guide_key, player.id));
    const club::Guide guide =
        chosen != setup.options.end() ? static_cast<club::Guide>(chosen->second) : habits.guide.value_or(usual);
    all.push_back({player, {setup.edge, habits.left_handed.value_or(false)}, length_of(guide)});
  }
  return all;
}

void draw_for_order(std::vector<Participant>& players, MatchRules& rules, std::uint64_t seed) {
  if (rules.sides != 2) {
    shuffle(players, seed);
    seat_in_order(players);
  } else if (std::mt19937_64(seed)() % 2 == 1) {
    change_sides(players);
    rules = with_sides_changed(rules);
  }
}

/// With each of two sides' own race and target.
MatchRules with_lengths(MatchRules rules, const std::vector<ui::GameOption>& options, const ui::Chosen& chosen) {
  for (const ui::GameOption& option : options) {
    const std::array both{static_cast<int>(option.value(chosen, 0)), static_cast<int>(option.value(chosen, 1))};
    if (option.length == ui::Length::points) rules.target = both;
    if (option.length == ui::Length::racks) rules = with_race(rules, both);
  }
  return rules;
}

Record opening_match(const Discipline& game, const Setup& setup) {
  const std::vector<ui::GameOption> options = options_for(game, setup.house);
  const auto chosen = [&](std::string_view key) {
    const auto option = std::ranges::find(options, key, &ui::GameOption::key);
    return option == options.end() ? 0 : static_cast<int>(option->value(setup.options));
  };
  const auto is = [&](Preset preset) { return chosen("preset") == static_cast<int>(preset); };
  const auto first = static_cast<First>(chosen("first"));
  MatchRules rules = chosen("preset") == house_preset ? house_rules(game, setup.house)
                                                      : rules_of(game, static_cast<Preset>(chosen("preset")));
  rules.race_to = chosen("race");
  rules.next_break = static_cast<NextBreak>(chosen("break"));
  rules.lag = first == First::by_lag;
  if (game.scoring == Scoring::lives) {
    rules.sides = std::clamp(static_cast<int>(setup.players.size()), 2, most_sides);
    rules.lives = chosen("lives");
  } else {
    rules.doubles = setup.players.size() > 2;
  }
  if (rules.sides == 2) rules = with_lengths(rules, options, setup.options);

  const TableKind table = game.tables[chosen("table")].kind;
  const bool family = is(Preset::family);
  Record record{
      .terms = {.table = table,
                .parameters = house_parameters(table, setup.house),
                .balls = {&game, chosen("balls") == 1},
                .opponent_confirms = is(Preset::league),
                .shot_clock_seconds = family ? 0 : static_cast<int>(house_value(setup.house, "shot_clock_seconds"))},
      .players = participants_of(setup, rules.doubles ? 4 : rules.sides, usual_guide_in(chosen("preset")))};
  if (family) record.terms.parameters.pocket_slack = family_pocket_slack;
  if (first == First::by_lot) draw_for_order(record.players, rules, setup.seed);
  record.position = opening_position_of(begin_match(table_of(record.terms), rules, setup.seed));
  return record;
}

}  // namespace

std::vector<ui::GameOffer> offers(const config::SettingValues& house) {
  std::vector<ui::GameOffer> all;
  for (const Discipline* game : disciplines) {
    all.push_back({std::string(game->name), title_of(game->name), options_for(*game, house)});
    if (game->scoring == Scoring::lives) {
      all.back().in_sides = false;
      all.back().most_seats = most_sides;
    } else {
      all.back().best_run_title = game->scoring == Scoring::frame ? phrase("Highest break") : phrase("Best run");
    }
    all.back().usual_guide = [preset = preset_option(*game, house)](const ui::Chosen& chosen) {
      return usual_guide_in(preset.value(chosen));
    };
    show_off(all.back(), *game);
  }
  std::ranges::move(learning_offers(), std::back_inserter(all));
  return all;
}

Record opening_record(std::string_view name, const Setup& setup) {
  if (const Discipline* game = discipline_named(name)) return opening_match(*game, setup);
  const Terms terms{.parameters = house_parameters(TableKind::pool_9ft, setup.house)};
  std::vector<Participant> players =
      participants_of(setup, std::max<std::size_t>(1, setup.players.size()), club::Guide::ghost);
  players.front().player.controller = Player::Person{};  // the computer needs no practice
  return {.terms = terms, .players = std::move(players), .position = {racked(table_of(terms), setup.seed)}};
}

}  // namespace baize::games::billiards
