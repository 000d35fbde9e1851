#include "club/statistics/statistics.hpp"

#include <algorithm>
#include <ranges>
#include <unordered_map>

#include "club/ratings/standings.hpp"
#include "core/player.hpp"
#include "core/text.hpp"

namespace baize::club {
namespace {

/// No real count comes near the bound, which keeps a damaged one from overflowing even when three are summed.
void add(int& total, int more) {
  constexpr std::int64_t bound = 500'000'000;
  total = static_cast<int>(std::clamp(std::int64_t{total} + more, -bound, bound));
}

void add(WinsAndLosses& total, const WinsAndLosses& more) {
  add(total.won, more.won);
  add(total.lost, more.lost);
  add(total.drawn, more.drawn);
}

void add(journal::Figures& total, const journal::Figures& more) {
  add(total.attempts, more.attempts);
  add(total.pots, more.pots);
  add(total.fouls, more.fouls);
  add(total.breaks, more.breaks);
  add(total.break_and_runs, more.break_and_runs);
  add(total.points, more.points);
  add(total.innings, more.innings);
}

std::optional<double> rate(int count, int out_of) {
  return out_of > 0 ? std::optional(static_cast<double>(count) / out_of) : std::nullopt;
}

WinsAndLosses match_of(const journal::Summary& game, std::size_t seat) {
  if (!game.over) return {};
  if (game.players[seat].won) return {.won = 1};
  return std::ranges::any_of(game.players, &journal::Share::won) ? WinsAndLosses{.lost = 1} : WinsAndLosses{.drawn = 1};
}

WinsAndLosses racks_of(const journal::Summary& game, std::size_t seat) {
  WinsAndLosses racks;
  for (std::size_t side = 0; side < game.score.size(); ++side) {
    add(side == seat % game.score.size() ? racks.won : racks.lost, racks_won(game, side));
  }
  return racks;
}

/// Each meeting is noted as it comes, and they are added up here.
void gather_rivals(std::vector<Rivalry>& rivals) {
  std::ranges::sort(rivals, {}, &Rivalry::opponent);
  std::vector<Rivalry> gathered;
  for (const Rivalry& meeting : rivals) {
    if (gathered.empty() || gathered.back().opponent != meeting.opponent) gathered.push_back({meeting.opponent});
    add(gathered.back().matches, meeting.matches);
    add(gathered.back().racks, meeting.racks);
  }
  std::ranges::stable_sort(gathered, std::greater{}, [](const Rivalry& rival) { return rival.racks.played(); });
  rivals = std::move(gathered);
}

/// Takes the games newest first.
class Census {
 public:
  void count(const journal::Listed& game) {
    const journal::Summary& summary = game.summary;
    seats_.clear();
    for (const journal::Share& share : summary.players) seats_.push_back(place_of(share.name));
    for (std::size_t seat = 0; seat < seats_.size(); ++seat) {
      if (!seats_[seat]) continue;
      Person& person = people_[*seats_[seat]];
      Statistics& statistics = statistics_of(person, summary.game);
      person.last_played = std::max(person.last_played, game.started);
      statistics.last_played = std::max(statistics.last_played, game.started);
      statistics.best = std::max(statistics.best, summary.players[seat].best);
      if (summary.score.size() >= 2) count_match(summary, seat, statistics);
    }
  }

  void count(const journal::Totals& totals) {
    const std::optional<std::size_t> place = place_of(totals.name);
    if (!place) return;
    Person& person = people_[*place];
    add(person.earlier, {totals.won, std::max(0, totals.played - totals.won)});
    for (const auto& [game, best] : totals.best_runs) {
      if (best <= 0) continue;
      Statistics& statistics = statistics_of(person, game);
      statistics.best = std::max(statistics.best, best);
    }
  }

  std::vector<Person> finish() && {
    for (Person& person : people_) {
      for (Statistics& statistics : person.games) {
        std::ranges::reverse(statistics.form);
        gather_rivals(statistics.rivals);
      }
      std::ranges::stable_sort(person.games, std::greater{}, [](const Statistics& each) {
        return std::pair(each.racks.played(), each.matches.played());
      });
    }
    return std::move(people_);
  }

 private:
  /// None for the computer, and for someone with no name.
  std::optional<std::size_t> place_of(const std::string& name) {
    const auto [spelt, is_new] = by_spelling_.try_emplace(name);
    if (!is_new) return spelt->second;
    std::string key = name_key(name);
    if (key.empty() || Player::parse(0, name).is_computer()) return std::nullopt;
    const auto [known, is_stranger] = by_key_.try_emplace(std::move(key), people_.size());
    if (is_stranger) people_.push_back({name});
    spelt->second = known->second;
    return known->second;
  }

  static Statistics& statistics_of(Person& person, const std::string& game) {
    const auto found = std::ranges::find(person.games, game, &Statistics::game);
    return found != person.games.end() ? *found : person.games.emplace_back(Statistics{game});
  }

  /// Against another person, who need not have a name.
  bool is_unaided_singles(const journal::Summary& game, std::size_t seat) const {
    if (game.assisted || seats_.size() != 2 || seats_[0] == seats_[1]) return false;
    return !Player::parse(0, game.players[1 - seat].name).is_computer();
  }

  /// Of those that one person has, as after a merger: the first that won, or else the first.
  bool is_main_seat(const journal::Summary& game, std::size_t seat) const {
    const auto rank = [&](std::size_t each) { return std::pair(!game.players[each].won, each); };
    for (std::size_t other = 0; other < seats_.size(); ++other) {
      if (seats_[other] == seats_[seat] && rank(other) < rank(seat)) return false;
    }
    return true;
  }

  bool opposes_themselves(const journal::Summary& game, std::size_t seat) const {
    if (game.score.size() != 2) return false;
    for (std::size_t other = 1 - seat % 2; other < seats_.size(); other += 2) {
      if (seats_[other] == seats_[seat]) return true;
    }
    return false;
  }

  void count_match(const journal::Summary& game, std::size_t seat, Statistics& statistics) const {
    const journal::Figures& figures = game.players[seat].figures;
    const WinsAndLosses match = match_of(game, seat);
    const WinsAndLosses racks = racks_of(game, seat);
    add(statistics.figures, figures);
    if (game.over)
      statistics.best_average = std::max(statistics.best_average, rate(figures.points, figures.innings).value_or(0));

    if (is_unaided_singles(game, seat)) add(statistics.unaided, figures);
    if (!is_main_seat(game, seat)) return;
    if (game.counted) add(statistics.counted_racks, std::max(1, racks.played() + (game.over ? 0 : 1)));
    if (opposes_themselves(game, seat)) return;
    add(statistics.matches, match);
    add(statistics.racks, racks);
    if (game.over && statistics.form.size() < Statistics::form_matches) {
      statistics.form += match.drawn > 0 ? 'D' : "LW"[match.won];
    }
    if (seats_.size() != 2 || match.played() + racks.played() == 0) return;
    const std::optional<std::size_t> opponent = seats_[1 - seat];
    if (opponent) statistics.rivals.push_back({*opponent, match, racks});
  }

  std::vector<Person> people_;
  std::unordered_map<std::string, std::optional<std::size_t>> by_spelling_;  ///< since a name's key is slow to make
  std::unordered_map<std::string, std::size_t> by_key_;
  std::vector<std::optional<std::size_t>> seats_;  ///< who is in each, in the game being counted
};

}  // namespace

std::optional<double> Statistics::pot_rate() const { return rate(figures.pots, figures.attempts); }

std::optional<double> Statistics::break_and_run_rate() const { return rate(figures.break_and_runs, figures.breaks); }

std::optional<double> Statistics::fouls_a_rack() const {
  return figures == journal::Figures{} ? std::nullopt : rate(figures.fouls, counted_racks);
}

std::optional<double> Statistics::average() const { return rate(figures.points, figures.innings); }

const Rivalry* Statistics::against(std::size_t opponent) const {
  const auto found = std::ranges::find(rivals, opponent, &Rivalry::opponent);
  return found != rivals.end() ? &*found : nullptr;
}

const Statistics* Person::in(std::string_view game) const {
  const auto found = std::ranges::find(games, game, &Statistics::game);
  return found != games.end() ? &*found : nullptr;
}

std::vector<Person> people_in(const journal::Results& results) {
  Census census;
  for (const journal::Listed& game : results.games | std::views::reverse) census.count(game);
  for (const journal::Totals& totals : results.earlier) census.count(totals);
  return std::move(census).finish();
}

}  // namespace baize::club
