#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "games/billiards/practice/drill.hpp"
#include "games/billiards/record.hpp"
#include "games/kit/messages.hpp"

// What the two first lessons teach, and how each step is judged.
namespace baize::games::billiards {

constexpr std::string_view touch_lesson_name = "lesson-touch";
constexpr std::string_view cue_lesson_name = "lesson-cue";

/// Something to get ready, and then a shot to play. Its words are phrases.
struct LessonStep {
  enum class Preparation { none, aim, fine_aim, follow, draw, ball_in_hand, address, side };
  enum class Shot { none, pot, run_on, come_back, soft, with_side };

  Preparation preparation = Preparation::none;
  std::string_view prepare;  ///< the instruction until that is done
  Shot shot = Shot::none;
  std::string_view shoot;  ///< and the one after
  std::string_view praise;
  GuideLength guide = GuideLength::ghost;
  Drill drill;         ///< the balls, and the rings that are drawn
  double azimuth = 0;  ///< of the shot that is wanted
  double error = 0;    ///< rad by which the aim opens beside that
};

/// Laid out for a player at that edge, who plays by touch or with the cue.
std::vector<LessonStep> lesson_by(Source source, ui::Edge edge);

/// How the shot stands that is being got ready.
struct Readiness {
  physics::Strike strike;
  physics::Vec2 cue_ball{0};
  bool adjusting = false;  ///< a finger is still swinging the line, or carrying the ball
  bool addressed = false;  ///< the real cue points at the ball
};

bool is_prepared(const LessonStep& step, const physics::Table& table, const Readiness& readiness);
/// What the shot lacked, in words; nothing if it did what was asked.
std::optional<std::string> miss_of(const LessonStep& step, const Turn& turn);

}  // namespace baize::games::billiards
