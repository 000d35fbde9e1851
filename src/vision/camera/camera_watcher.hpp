#pragma once

#include <chrono>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "core/glass.hpp"
#include "core/record_file.hpp"
#include "vision/camera/camera_status.hpp"
#include "vision/camera/preview.hpp"
#include "vision/cue.hpp"

namespace baize::calibration {
struct Calibration;
}

namespace baize::vision {

class ClipRecorder;

/// How the pictures come, for someone who wants to see why.
struct CameraFigures {
  int width = 0;                      ///< px; 0 while no frames come
  int height = 0;                     ///< px
  std::string format;                 ///< such as "MJPG", or "clip"
  double rate_hz = 0;                 ///< of the frames that were tracked in the last second
  std::optional<double> exposure_ms;  ///< if the camera tells it
  double decode_ms = 0;               ///< of the newest frame
};

/// When the frame that gave a stroke reached us, before it was decoded, and when the stroke was found in it.
struct StrokeTimes {
  double arrived_t = 0;
  double found_t = 0;
};

/// What the camera has to tell the loop. Times are on the clock of monotonic_seconds().
struct CameraReport {
  std::optional<CuePose> pose;     ///< in the newest frame; none while no cue is seen or no frames come
  bool addressing = false;         ///< likewise
  std::vector<Stroke> strokes;     ///< every one since the last poll
  StrokeTimes stroke_times;        ///< of the last of those
  std::optional<Preview> preview;  ///< once for each request, as soon as a frame has come
  /// Once for a stroke that a poll has given, at most a second after it, though the cue ball has changed since.
  std::optional<WholeStroke> whole_stroke;
  CameraStatus status;
  CueTrace trace;  ///< of the newest frame
  CameraFigures figures;
  std::string recording_fault;  ///< one whole line, once recording has had to stop; all else goes on
};

/// Follows the cue on a thread of its own, so that the loop never waits for a camera. A device may be absent, leave,
/// stall and return. A clip plays at its own rate from the first poll, with no frame skipped.
class CameraWatcher {
 public:
  /// `source` is a V4L2 device or a video file; with none, a camera is found. Throws InputError for a tape that cannot
  /// be tracked, and for a clip that is missing, damaged or not of the calibration's size. A device's faults are a
  /// status. With `record_to`, the frames that a device gives are also saved, as a clip.
  CameraWatcher(const std::optional<std::filesystem::path>& source, const calibration::Calibration& calibration,
                const CueTape& tape, std::optional<RecordFile> record_to = std::nullopt);
  CameraWatcher(CameraWatcher&&) noexcept;
  CameraWatcher& operator=(CameraWatcher&&) noexcept;
  ~CameraWatcher();

  /// The ball that a stroke may strike from now on, or none. A change drops the strokes at the old one that have not
  /// been polled.
  void set_cue_ball(std::optional<GlassDisc> cue_ball);

  /// What the screen shows from now on, at any size; an empty one if that is not known. Only the newest counts.
  void set_screen(Preview screen);

  /// Asks for a preview of the next frame, at most this wide.
  void request_preview(int width_px = 320);

  /// Saves the frames from now on, even a clip's. It must not be recording already.
  void start_recording(RecordFile file);
  /// Gives what is still writing them, for a thread that may wait to finish. Null if no frame came.
  std::shared_ptr<ClipRecorder> stop_recording();

  /// Sleeps that long, or until there is a stroke to poll.
  void wait_for_stroke(std::chrono::milliseconds most);

  /// Never waits. Throws InputError if a clip turns out to be damaged within, which only decoding it shows.
  CameraReport poll();

 private:
  class Worker;
  std::unique_ptr<Worker> worker_;
};

}  // namespace baize::vision
