#pragma once

#include "app/modes/mode.hpp"
#include "app/play/screen_copier.hpp"

namespace baize::app {

/// By more than the tracker's noise on a cue that lies still.
bool has_moved(const vision::CuePose& from, const vision::CuePose& to);

/// Games, played by touch and by the cue that the camera sees.
class PlayMode : public Mode {
 public:
  explicit PlayMode(Station& station) : station_(station) {}

  /// Starts the game that the flags name, or practice. Throws InputError.
  void start_named_game();

  /// Follows the cue through the camera or the clip that the flags name, if there is a calibration. Throws InputError.
  void watch_camera();

  void resume() override;
  void touch(const touch::Contact& contact, Pointer pointer, double now) override;
  Host::Requests advance(double now) override;
  void amend(ui::Status& status) override;
  bool stirred() const override { return cue_stirred_; }
  bool show(double now) override;

 protected:
  /// As `show`, for a scene that is ready.
  bool present(render::Scene scene, double now);

  Station& station_;
  Tabletop& tabletop_ = station_.host.tabletop();

 private:
  void read_camera(double now);

  bool camera_is_live_ = false;
  bool cue_stirred_ = false;
  std::optional<vision::CuePose> stirred_pose_;  ///< as the cue lay when it last moved
  std::optional<ScreenCopier> screen_copier_;    ///< while the camera is one that looks at this picture
};

}  // namespace baize::app
