#pragma once

#include "games/billiards/computer/candidates.hpp"
#include "games/billiards/computer/computer.hpp"
#include "games/billiards/computer/search_threads.hpp"

namespace baize::games::billiards::computer {

// Each answer is meaningless if the threads were stopped.

/// `budget` is about how many simulations it may spend.
Candidate best_shot(const SearchState& state, int budget, std::uint64_t seed, const SearchThreads& threads);

/// With its place and its call, and as yet no chance.
Plan plan_of(const SearchState& state, const Candidate& candidate);

/// The share of fresh trials in which it scores or, if it is not meant to, is fair.
double chance_of(const SearchState& state, const Candidate& candidate, std::uint64_t seed,
                 const SearchThreads& threads);

/// Its mean value over fresh trials by another strategy, which may be the other side's.
double value_to(const Strategy& strategy, const SearchState& state, const Candidate& candidate, std::uint64_t seed,
                const SearchThreads& threads);

}  // namespace baize::games::billiards::computer
