#pragma once

#include <functional>

#include <opencv2/core/mat.hpp>

#include "vision/camera/v4l2/controls.hpp"

// Takes controls from a camera's automatics, judging by its pictures and never by what it says of itself. Whatever
// cannot be held as well as the automatic had it stays on automatic. held_controls() tells the outcome.
namespace baize::vision {

/// Waits that long, and returns the camera's next picture, in 8-bit BGR. It may throw, to give up the work.
using Look = std::function<cv::Mat(double wait_s)>;

/// Holds focus where the scene is sharpest, and puts all else on automatic. The scene needs edges, and to keep still.
void fix_focus(Controls& controls, const Look& look);

/// Holds white balance at the colour that the automatic gave, and then the shortest exposure that keeps the picture
/// bright, or as near to that as the camera comes. Focus is left as it is. `frame_s` is the time from frame to frame.
void fix_light(Controls& controls, double frame_s, const Look& look);

}  // namespace baize::vision
