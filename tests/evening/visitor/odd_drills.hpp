#pragma once

#include <string>
#include <vector>

#include <fmt/format.h>

#include "evening/visitor/visitor.hpp"

namespace baize::test {

/// A drill whose words are hard to show.
struct OddDrill {
  std::string name;
  std::string written;  ///< its title and its task, as they stand between JSON's quotes
  std::string shown;
};

inline std::vector<OddDrill> odd_drills() {
  const std::string longest =  // 200 bytes, which is the most
      "When the cue ball lies awkwardly, WALK ROUND THE TABLE, look at the whole shot from behind the pocket, chalk "
      "the tip, then pot the 1 and stop dead inside the ring without touching any cushion at all!!";
  return {{"chinese", "祭癸贺呈祭癸贺呈祭癸贺呈祭癸贺呈祭", "祭癸贺呈祭癸贺呈祭癸贺呈祭癸贺呈祭"},
          {"emoji", "Vomu 👨‍🔬 ✅", "Vomu 👨‍🔬 ✅"},
          {"korean", "붓깖깠 쉥뭏", "붓깖깠 쉥뭏"},
          {"newline", R"(Stop the cue ball\nsecond line)", "Stop the cue ball second line"},
          {"nul", R"(Before\u0000after\r\n\t)", "Before after"},
          {"longest", longest, longest}};
}

/// As if their files had been there at start-up. They come before the drills that baize brings.
inline void add_odd_drills(Visitor& visitor) {
  for (const OddDrill& drill : odd_drills()) {
    const std::string name = fmt::format("drills/0-{}.json", drill.name);
    visitor.host.setup().files->by_name[name] = {
        name, fmt::format(R"({{"title": "{0}", "task": "{0}", "attempts": 1, "balls": {{"cue": [0.457, -0.178],
                              "1": [0.881, 0.246]}}, "goal": {{"pot": "1", "pocket": "foot-left",
                              "rest": {{"at": [0.841, 0.206], "radius": 0.08}}}}}})",
                          drill.written)};
  }
}

}  // namespace baize::test
