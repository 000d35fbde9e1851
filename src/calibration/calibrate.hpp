#pragma once

#include <span>

#include <opencv2/core.hpp>

#include "calibration/camera_solver.hpp"
#include "core/glass.hpp"

namespace baize::calibration {

/// Solves the camera from its picture of the pattern (8-bit, grey or BGR) and the lens's height by tape measure.
/// Throws InputError with the reason and the remedy if the picture will not do. The message follows on from the
/// picture's name: "shows only part of the pattern ...".
CameraFit calibrate_camera(const cv::Mat& picture, GlassSize screen, double height_mm);

/// The same on the table, from frames of a still camera, whose mean is free of noise and of flicker's bands. The
/// InputError holds whole sentences for the owner.
CameraFit calibrate_camera(std::span<const cv::Mat> frames, GlassSize screen, double height_mm);

/// The mean of 8-bit frames of a still scene, also 8-bit. Throws InputError, in sentences for the owner, if there are
/// none or they differ in size.
cv::Mat mean_frame(std::span<const cv::Mat> frames);

}  // namespace baize::calibration
