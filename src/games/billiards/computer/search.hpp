#pragma once

#include "games/billiards/computer/candidates.hpp"
#include "games/billiards/computer/search_threads.hpp"

namespace baize::games::billiards::computer {

/// Finds the best shot in a state. Every random number is tied to its job and not to a thread, so a seed repeats.
class Search {
 public:
  /// The state must outlive it. `budget` is about how many simulations it may spend.
  Search(const SearchState& state, int budget, std::uint64_t seed, SearchThreads crew);

  /// Meaningless if the crew was stopped.
  Candidate best();
  /// The share of fresh trials in which it scores or, if it is not meant to, is fair.
  double chance_of(const Candidate& candidate);

 private:
  using Field = std::vector<Candidate>;

  std::size_t part(double share) const;
  template <typename Draw>
  Field gather(std::size_t count, const Draw& draw);
  Field race(Field field, double share, std::size_t places);
  Field improve(Field field, double share, double reach, std::size_t places);
  Field look_ahead(Field field, double share);

  Field best_pots();
  Field best_of_the_rest(double value_to_beat);
  Field best_in_pool();
  Field best_breaks();
  Field best_caroms();

  const SearchState& state_;
  int budget_;
  Dice dice_;
  SearchThreads crew_;
};

}  // namespace baize::games::billiards::computer
