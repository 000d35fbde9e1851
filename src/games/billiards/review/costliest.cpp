#include "games/billiards/review/costliest.hpp"

#include <algorithm>
#include <functional>

#include "games/billiards/codec/saving.hpp"
#include "games/kit/saving.hpp"

namespace baize::games::billiards {
namespace {

/// Of Strategy::value, in which giving the table away costs about 0.6. Below this the computer's own choice between
/// two shots is largely luck.
constexpr double least_costly_value = 0.12;
constexpr int review_level = 3;
constexpr std::size_t most_suspects_each = 5;

/// The chance decides. Where a game is as good as won or lost, that no longer moves, and the value does.
double cost_of(const Stake& lost) {
  constexpr double worth_of_value = 0.02;
  return lost.chance + worth_of_value * lost.value;
}

/// A shot that looks costly at a glance.
struct Suspect {
  Record record;
  double cost = 0;
};

/// What comes of breaking a pack is luck, so nothing can be said to have been on.
bool can_be_judged(const Match& before) {
  return !before.lag && !(before.is_break && before.rules.game->has_pockets());
}

void keep_if_among_worst(std::vector<Suspect>& worst, Suspect suspect, std::size_t most) {
  worst.insert(std::ranges::upper_bound(worst, suspect.cost, std::greater(), &Suspect::cost), std::move(suspect));
  if (worst.size() > most) worst.pop_back();
}

Record with_plan_played(const physics::Table& table, Record record, const Plan& plan) {
  Position before = record.last->before;
  before.game = with_ball_placed(table, *before.match(), plan);
  Played played = play(table, *before.match(), plan.strike, plan.call);
  record.position = after_playing(before, played);
  record.last = {.before = std::move(before),
                 .strike = plan.strike,
                 .shot = std::move(played.shot),
                 .fault = played.ruling.fault,
                 .ending = played.ruling.ending,
                 .call = plan.call,
                 .reracked = played.ruling.rerack};
  return record;
}

double cost_of(const std::optional<CostlyShot>& shot) {
  return shot ? cost_of(shot->opinion.planned - shot->opinion.played) : -1;
}

/// A glance cannot tell a blunder from a position in which nothing better was on, so each is searched.
std::optional<CostlyShot> costliest_of(const physics::Table& table, std::span<const Suspect> suspects, int threads,
                                       const std::stop_token& stop) {
  std::optional<CostlyShot> costliest;
  for (const auto& [record, cost_at_a_glance] : suspects) {
    const Position& before = record.last->before;
    const Thinking thinking{review_level, static_cast<std::uint64_t>(before.shots), threads};
    const std::optional<Hindsight> opinion = hindsight(table, *before.match(), *record.match(), thinking, stop);
    if (!opinion) continue;
    const Stake lost = opinion->planned - opinion->played;
    if (lost.value < least_costly_value || cost_of(lost) <= std::max(cost_of(costliest), 0.0)) continue;
    costliest = {record, with_plan_played(table, record, opinion->plan), *opinion};
  }
  return costliest;
}

}  // namespace

MatchReview review_match(std::span<const journal::Entry> entries, const Record& match, int threads,
                         const std::stop_token& stop) {
  MatchReview review;
  for (const Player& player : match.roster()) {
    if (!player.is_computer()) review.players.push_back({player.id});
  }
  if (review.players.empty()) return review;
  const std::size_t suspects_each = std::min(most_suspects_each, most_searches_in_a_review / review.players.size());

  const physics::Table table = table_of(match.terms);
  const std::vector<const journal::Entry*> standing = standing_shots(entries);
  const auto latest = std::span(standing).last(std::min(standing.size(), most_shots_reviewed));
  if (!latest.empty()) review.from_shot = std::max(latest.front()->summary.shots, 1);
  std::vector<std::vector<Suspect>> suspects(match.players.size());
  for (const journal::Entry* entry : latest) {
    if (stop.stop_requested()) return review;
    std::optional<Record> record = shot_in(*entry, match);
    if (!record) continue;
    const Match& before = *record->last->before.match();
    const auto shooter = std::ranges::find(review.players, before.player(), &PlayerReview::player);
    if (shooter == review.players.end() || !can_be_judged(before)) continue;
    ++shooter->shots;
    const double cost = cost_of(lost_at_a_glance(table, before, *record->match()));
    record->players = match.players;  // with the names that they have now
    if (cost > 0) keep_if_among_worst(suspects.at(shooter->player), {*std::move(record), cost}, suspects_each);
  }

  for (PlayerReview& each : review.players)
    each.costliest = costliest_of(table, suspects.at(each.player), threads, stop);
  std::ranges::stable_sort(review.players, std::greater(),
                           [](const PlayerReview& each) { return cost_of(each.costliest); });
  return review;
}

}  // namespace baize::games::billiards
