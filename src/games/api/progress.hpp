#pragma once

#include <string>

#include "coach/trends.hpp"
#include "games/api/game_files.hpp"

// The coach's trends, among the game's files.
namespace baize::games {

constexpr const char* trends_name = "progress/coach.json";

/// Throws InputError, and then they must not be kept, or what is in the file would be lost.
inline coach::Trends trends_on(const GameFiles& files) {
  const auto file = files.by_name.find(trends_name);
  return file == files.by_name.end() ? coach::Trends{} : coach::trends_in(file->second.text, file->second.place);
}

inline void keep_trends(GameFiles& files, const coach::Trends& trends) { files.put(trends_name, to_text(trends)); }

}  // namespace baize::games
