#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "app/commands/play.hpp"
#include "app/doctor/judge.hpp"

// The doctor within a running table.
namespace baize::doctor {

/// What a running table knows of the devices that it holds. Nobody else can try those without disturbing it.
struct Held {
  struct Camera {
    vision::CameraStatus status;
    cv::Size size;       ///< empty while no frames come
    double rate_hz = 0;  ///< in the last second
  };

  app::PlayOptions options;
  config::Settings settings;  ///< in force, which the file may have yet to follow
  ScreenFacts::Route route = ScreenFacts::Route::console;
  std::string renderer;
  std::optional<app::SoundReport> sound;  ///< none until a card has answered
  std::optional<Camera> camera;           ///< none while the table follows no cue
  touch::PanelStatus panel;
  bluetooth::Status::Kind bluetooth = bluetooth::Status::Kind::starting;
  bool serving = false;  ///< the viewer, on its port
};

/// Looks at the rest, as the command does. It may take 10 s, so it is for another thread than the frame's.
Facts gather(const Held& held);

/// For a report: gathers and judges, and gives the command's plain lines, in English.
std::string findings_as_text(Held held);

/// For the table's page.
std::vector<ui::CheckedPart> checked_parts(const std::vector<Finding>& findings);

/// What the table sees through a camera, over what the camera says of itself.
CameraFacts with_what_is_seen(CameraFacts camera, const Held::Camera& seen);

}  // namespace baize::doctor
