#pragma once

#include <string>
#include <vector>

#include "render/scene.hpp"
#include "touch/gesture.hpp"

namespace baize::ui {

/// The gestures of one finger that lands on the first point, passes the others, and ends `seconds` later.
inline std::vector<touch::Gesture> finger(const std::vector<GlassPoint>& path, double seconds = 0.1,
                                          touch::Phase end = touch::Phase::up, int id = 1) {
  touch::GestureReader reader;
  std::vector<touch::Gesture> gestures;
  const auto read = [&](double t, touch::Phase phase, GlassPoint at) {
    if (const auto gesture = reader.read({t, id, phase}, at)) gestures.push_back(*gesture);
  };
  read(0, touch::Phase::down, path.front());
  for (const GlassPoint at : path) read(seconds / 2, touch::Phase::move, at);
  read(seconds, end, path.back());
  return gestures;
}

/// Those that can be seen.
inline std::vector<std::string> words_in(const render::Layer& layer) {
  std::vector<std::string> lines;
  for (const auto& item : layer) {
    const auto* text = std::get_if<render::Text>(&item);
    if (text != nullptr && text->colour.alpha > 0) lines.push_back(text->words);
  }
  return lines;
}

}  // namespace baize::ui
