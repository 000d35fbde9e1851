#pragma once

#include "games/billiards/showcase/diagram.hpp"

// The pictures by which the home screen offers practice, the drills and the lessons.
namespace baize::games::billiards {

Diagram practice_tile();
Diagram drills_tile();
Diagram touch_lesson_tile();
Diagram cue_lesson_tile();

}  // namespace baize::games::billiards
