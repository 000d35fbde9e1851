#include "games/billiards/options.hpp"

#include <algorithm>
#include <array>
#include <random>

#include "core/language.hpp"
#include "core/player.hpp"
#include "games/billiards/wording.hpp"

namespace baize::games::billiards {
namespace {

using physics::TableKind;

constexpr std::array races{1, 2, 3, 5, 7};
constexpr std::array targets{1, 3, 5, 10, 15, 25, 40, 100};
constexpr std::array pool_tables{TableKind::pool_7ft, TableKind::pool_8ft, TableKind::pool_9ft};
constexpr std::array carom_tables{TableKind::carom_240, TableKind::carom_280, TableKind::carom_310};
constexpr std::size_t house_preset = preset_names.size();
constexpr double family_pocket_slack = 0.02;  // m

template <std::size_t count>
std::vector<std::string> labels_of(const std::array<int, count>& values, std::string for_one,
                                   std::string_view for_more) {
  std::vector<std::string> labels{std::move(for_one)};
  for (const int value : std::span(values).subspan(1))
    labels.push_back(fmt::format(fmt::runtime(translated(for_more)), value));
  return labels;
}

std::vector<ui::GameOption> options_for(GameKind game, const config::HouseSettings& house) {
  std::vector<ui::GameOption> options{
      {"preset", {tr("League rules"), tr("Bar rules"), tr("Family rules"), tr("House rules")}, house.preset},
      {std::string(ui::GameOption::doubles), {tr("Singles"), tr("Doubles")}}};
  if (is_carom(game)) {
    const bool free_game = game == GameKind::carom;
    options.insert(options.end(),
                   {{"table", {tr("2.40 m table"), tr("2.80 m table"), tr("3.10 m table")}, free_game ? 1U : 2U},
                    {"balls", {tr("With a spotted white"), tr("With a yellow ball")}},
                    {"target", labels_of(targets, tr("First point wins"), phrase("To {} points")), free_game ? 3U : 2U},
                    {"race", labels_of(races, tr("One game"), phrase("Race to {}"))}});
  } else {
    options.insert(
        options.end(),
        {{"table", {tr("7 ft table"), tr("8 ft table"), tr("9 ft table")}, game == GameKind::blackball ? 0U : 2U},
         {"race", labels_of(races, tr("One rack"), phrase("Race to {}"))}});
  }
  options.push_back({"first", {tr("First named starts"), tr("Toss to start")}});
  options.push_back({"break", {tr("Breaks alternate"), tr("Winner breaks"), tr("Loser breaks")}});
  return options;
}

RefereeOptions options_of(const config::HouseRules& rules) {
  return {.calls = static_cast<Calls>(rules.calls),
          .eight_on_break_wins = rules.eight_on_break_wins,
          .scratch_on_eight_loses = rules.scratch_on_eight_loses,
          .kitchen_after_scratch = rules.kitchen_after_scratch,
          .rail_rule = rules.rail_rule,
          .three_fouls = rules.three_fouls,
          .three_ball_break = rules.three_ball_break,
          .equalising_inning = rules.equalising_inning};
}

std::vector<Player> players_of(const Setup& setup, std::size_t count, GuideLength guide) {
  std::vector<Player> players(count, {.seat = {.edge = setup.edge}, .guide = guide});
  for (std::size_t index = 0; index < std::min(count, setup.players.size()); ++index)
    players[index].name = setup.players[index];
  return players;
}

Record opening_match(GameKind game, const Setup& setup) {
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
      .game = game,
      .options = by_house ? options_of(setup.house.rules) : options_of(static_cast<Preset>(chosen("preset"))),
      .race_to = races.at(chosen("race")),
      .target = {target, target},
      .next_break = static_cast<NextBreak>(chosen("break")),
      .doubles = setup.players.size() > 2,
      .one_on_the_spot = by_house && setup.house.rules.one_on_the_spot};

  const TableKind table = (is_carom(game) ? carom_tables : pool_tables).at(chosen("table"));
  const bool family = is(Preset::family);
  Record record{.terms = {.table = table,
                          .parameters = house_parameters(table, setup.house),
                          .balls = {game, chosen("balls") == 1},
                          .opponent_confirms = is(Preset::league),
                          .shot_clock_seconds = family ? 0 : setup.house.shot_clock_seconds},
                .players = players_of(setup, rules.doubles ? 4 : 2, family ? GuideLength::paths : GuideLength::ghost)};
  if (family) record.terms.parameters.pocket_slack = family_pocket_slack;
  if (chosen("first") == 1 && std::mt19937_64(setup.seed)() % 2 == 1) change_sides(record.players);
  record.position.game = begin_match({table, record.terms.parameters}, rules, setup.seed);
  return record;
}

}  // namespace

std::vector<ui::GameOffer> offers(const config::HouseSettings& house) {
  std::vector<ui::GameOffer> all;
  for (std::size_t index = 0; index < game_kind_names.size(); ++index) {
    const std::string_view name = game_kind_names[index];
    all.push_back({std::string(name), title_of(name), options_for(static_cast<GameKind>(index), house)});
  }
  all.push_back({std::string(practice_name), title_of(practice_name)});
  return all;
}

Record opening_record(std::string_view name, const Setup& setup) {
  if (const auto* game = std::ranges::find(game_kind_names, name); game != game_kind_names.end()) {
    return opening_match(static_cast<GameKind>(game - game_kind_names.begin()), setup);
  }
  const Terms terms{.parameters = house_parameters(TableKind::pool_9ft, setup.house)};
  std::vector<Player> players = players_of(setup, std::max<std::size_t>(1, setup.players.size()), GuideLength::ghost);
  if (computer_level(players.front().name)) players.front().name.clear();  // it needs no practice
  return {
      .terms = terms, .players = std::move(players), .position = {racked({terms.table, terms.parameters}, setup.seed)}};
}

physics::Parameters house_parameters(TableKind kind, const config::HouseSettings& house) {
  constexpr double chalked_leather = 0.6;  // it grips out to 0.51 of the ball's radius
  physics::Parameters parameters = physics::standard_parameters(kind);
  if (house.classic_physics) parameters = physics::classic(parameters);
  if (house.cushion_restitution) parameters.cushion_restitution = *house.cushion_restitution;
  if (house.miscues) parameters.tip_friction = chalked_leather;
  return parameters;
}

}  // namespace baize::games::billiards
