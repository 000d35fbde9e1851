#pragma once

#include <string>
#include <vector>

#include "coach/review.hpp"

// What the coach says, in the table's language.
namespace baize::coach {

/// What happened and how to correct it, in one line. `fault` is one of the review's.
std::string advice(Fault fault, const Review& review);

/// Advice for the three most harmful faults, or else praise.
std::vector<std::string> verdict(const Review& review);

std::string figure_name(Fault fault);

/// A figure with its unit. One within the tracker's error of perfect is not given a size or a side.
std::string figure_words(Fault fault, const Review& review);

}  // namespace baize::coach
