#pragma once

#include <string>
#include <vector>

#include "evening/visitor/visitor.hpp"

// Each fault is a line that says what is wrong, and with which words or where.
namespace baize::test {

/// Text on the glass that is too small, clipped, off the screen, over other text, or lacks a glyph. A line that holds
/// one of `names` may break within it, and one that is only a name, or two partners' names, may be shortened.
std::vector<std::string> text_faults(const render::Scene& scene, const std::vector<std::string>& names);

/// Controls over a pocket, or over the cloth unless a `card` is open.
std::vector<std::string> control_faults(Visitor& visitor, bool card);

}  // namespace baize::test
