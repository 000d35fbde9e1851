#pragma once

#include <optional>
#include <vector>

#include "demo/drawn_camera.hpp"
#include "demo/inset.hpp"
#include "vision/cue_reader.hpp"

namespace baize::demo {

/// A drawn player makes strokes under a drawn camera, which looks at the screen's own picture. The real tracker reads
/// them from that camera's frames, and is told nothing else. It has no device and no clock.
class Demonstration {
 public:
  /// Strokes over glass are gentle. The player's are this many times slower than those that are wanted.
  static constexpr double cue_gain = 3;
  /// Of the copies of the screen that it wants.
  static constexpr int screen_width_px = 720;

  bool wants_screen(double now) const;
  void see_screen(const render::Bitmap& screen, double now);

  /// The player is away from the table, and has no stroke to make.
  bool at_leisure() const { return !turn_; }
  /// The player makes this stroke after a pause, to see where the balls have gone. The first is made at once.
  void play(GlassDisc ball, vision::Stroke wanted, double now);

  /// What the tracker reads in each frame that has come due. If the machine cannot keep up, the player slows down.
  std::vector<vision::CueReading> advance(std::optional<GlassDisc> cue_ball, double now);
  void draw(render::Scene& scene, double now);

  /// The camera's newest, in 8-bit BGR.
  const cv::Mat& frame() const { return frame_; }
  const CameraView& view() const { return view_; }

 private:
  struct Turn {
    StrokeMotion motion;
    vision::CueReader reader;
    double seconds = 0;  ///< of the motion, at the next frame
    double due_at = 0;
    bool way_made = false;  ///< by the inset
  };

  vision::CueReading read_next(std::optional<GlassDisc> cue_ball);
  void show_frame(vision::CueTrace trace, double now);

  DrawnCamera camera_;
  std::optional<Turn> turn_;
  bool played_ = false;
  std::optional<double> screen_seen_at_;
  double shown_at_ = 0;
  cv::Mat frame_;
  CameraView view_;
  Inset inset_;
};

}  // namespace baize::demo
