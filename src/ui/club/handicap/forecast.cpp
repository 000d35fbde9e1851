#include "ui/club/handicap/forecast.hpp"

#include <algorithm>
#include <cmath>

#include "club/books.hpp"
#include "core/decimal.hpp"
#include "core/language.hpp"
#include "ui/club/handicap/terms.hpp"
#include "ui/club/standings/parts.hpp"

namespace baize::ui {
namespace {

/// Within this of even, nobody is asked to play a longer match for the sake of a handicap.
constexpr double fair_enough = 0.1;

}  // namespace

std::optional<Forecast> Forecast::of(const MenuView& view, const GameOffer& game, const std::vector<Player>& players) {
  const club::Books* books = view.club.books.get();
  if (books == nullptr || game.handicapped() == nullptr || !are_two_people(players)) return std::nullopt;
  Forecast made;
  made.game_ = &game;
  for (const std::size_t side : {0U, 1U}) {
    const std::string& name = players[side].name;
    const club::Standing* standing = books->ratings.all_time(game.name).find(name);
    const club::Statistics* played = books->statistics(name, game.name);
    made.names_.at(side) = name;
    made.standings_.at(side) = standing;
    club::Scorer& scorer = made.scorers_.at(side);
    if (played != nullptr) scorer = {.points = played->unaided.points, .innings = played->unaided.innings};
    if (standing != nullptr) scorer.rating = standing->rating;
  }
  if (made.standings_[0] == nullptr && made.standings_[1] == nullptr && !made.goes_by_averages()) return std::nullopt;
  return made;
}

bool Forecast::goes_by_averages() const {
  return game_->length_in(Length::points) != nullptr && club::by_averages(scorers_);
}

double Forecast::chance(const Chosen& options) const {
  std::array ratings{scorers_[0].rating, scorers_[1].rating};
  if (const GameOption* points = game_->length_in(Length::points)) {
    // A race of such games is a race between two whose ratings give those odds of one.
    const double one = std::clamp(club::targets_chance(scorers_, needs_of(*points, options)), 1e-9, 1 - 1e-9);
    ratings = {club::points_a_doubling * std::log2(one / (1 - one)), 0};
  }
  const GameOption* racks = game_->length_in(Length::racks);
  return club::race_chance(ratings, racks != nullptr ? needs_of(*racks, options) : std::array{1, 1});
}

Chosen Forecast::proposal(const Chosen& options) const {
  Chosen level = levelled(*game_, options);
  const GameOption& length = *game_->handicapped();
  const auto wanted = static_cast<int>(length.value(level));
  const auto longest = static_cast<int>(length.numbers->most);
  const club::Handicap even = length.length == Length::points
                                  ? club::even_targets(scorers_, wanted, longest)
                                  : club::even_race({scorers_[0].rating, scorers_[1].rating}, wanted);
  const bool is_longer = std::ranges::max(even.needs) > wanted;
  if (even.needs[0] == even.needs[1] || (is_longer && std::abs(chance(level) - 0.5) <= fair_enough)) return level;
  return with_needs(length, std::move(level), even.needs);
}

std::string Forecast::form_of(std::size_t side) const {
  if (goes_by_averages()) return tr("Avg {}", decimal(1.0 * scorers_.at(side).points / scorers_.at(side).innings, 2));
  return standings_.at(side) != nullptr ? tr("Rated {}", rating_in_figures(*standings_.at(side))) : tr("No rating");
}

std::string Forecast::reason(const Chosen& options, const Chosen& proposed) const {
  const std::array level = percentages(chance(levelled(*game_, options)));
  std::string words;
  if (has_handicap(*game_, proposed)) {
    const std::size_t stronger = level[0] >= level[1] ? 0 : 1;
    const std::array needs = needs_of(*game_->handicapped(), proposed);
    const std::array even = percentages(chance(proposed));
    words = tr("Playing level, {} wins {} matches in 100. At {} to {} the chances are {}% and {}%.",
               names_.at(stronger), level.at(stronger), needs[0], needs[1], even[0], even[1]);
  } else {
    words = tr("You are well matched, at {}% and {}%: no handicap is needed.", level[0], level[1]);
  }
  const auto is_new = [](const club::Standing* standing) { return standing == nullptr || standing->provisional(); };
  const bool is_rough = !goes_by_averages() && std::ranges::any_of(standings_, is_new);
  return is_rough ? words + ' ' + tr("With so few games, that is a guess.") : words;
}

std::array<int, 2> percentages(double first_chance) {
  const int first = std::clamp(static_cast<int>(std::lround(100 * first_chance)), 1, 99);
  return {first, 100 - first};
}

}  // namespace baize::ui
