#pragma once

#include "app/play/station.hpp"

namespace baize::app {

/// Where a contact comes from. Only the panel's is in the panel's own axes.
enum class Pointer { panel, desktop_finger, mouse };

/// Whatever has the glass and the camera: play, set-up or the demonstration.
class Mode {
 public:
  Mode() = default;
  Mode(const Mode&) = delete;
  Mode& operator=(const Mode&) = delete;
  virtual ~Mode() = default;

  /// It has the glass again, after set-up.
  virtual void resume() {}
  virtual void touch(const touch::Contact& contact, Pointer pointer, double now) = 0;
  virtual Host::Requests advance(double now) = 0;
  /// Adds what it knows to the devices' status.
  virtual void amend(ui::Status& /*status*/) {}
  /// Whether its last turn had news that may change the picture at once, such as a cue in view.
  virtual bool stirred() const { return false; }
  /// False if there was nothing new to draw, or it was too soon.
  virtual bool show(double now) = 0;
};

}  // namespace baize::app
