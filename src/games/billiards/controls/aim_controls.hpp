#pragma once

#include <optional>

#include "games/billiards/controls/control_boxes.hpp"
#include "games/billiards/controls/spin_disc.hpp"
#include "games/billiards/controls/tip_contact.hpp"
#include "physics/strike.hpp"
#include "touch/gesture.hpp"
#include "ui/aim_wheel.hpp"
#include "ui/grip.hpp"
#include "ui/power_slider.hpp"
#include "vision/cue.hpp"

namespace baize::games::billiards {

/// The cue's speed, from 0.1 to 8 m/s. The first half of the slider, up to 1.6 m/s, covers the soft shots that need the
/// finest touch.
double slider_speed(double power);
double slider_power(double speed);

/// Makes a strike out of fingers, the real cue, or both.
class AimControls {
 public:
  /// With `miscues` the tip may meet the ball beyond its limit.
  explicit AimControls(bool miscues);

  /// The strike, if this gesture on the controls shoots.
  std::optional<physics::Strike> touch_controls(const touch::Gesture& gesture, const ControlBoxes& boxes);
  /// A tap aims, and a drag swings the line. `may_begin` says that the finger landed on bare cloth.
  void touch_cloth(const touch::Gesture& gesture, GlassDisc ball, bool may_begin);
  /// The strike, if this reading holds a stroke.
  std::optional<physics::Strike> cue(const vision::CueReading& reading, GlassDisc ball, double now);

  /// Whether the real cue's follow and draw come from the height of its tip, and not from the disc.
  void set_spin_from_cue(bool wanted) { spin_from_cue_ = wanted; }
  bool spin_from_cue() const { return spin_from_cue_; }
  /// They should, but the camera cannot tell that height.
  bool height_is_untold() const { return spin_from_cue_ && contact_.untold(); }
  bool spin_is_open() const { return spin_.open(); }

  /// Whether a finger that lands here is on a control.
  bool covers(GlassPoint point, const ControlBoxes& boxes) const;
  bool under_a_finger() const { return slider_.held() || wheel_.held() || spin_.held(); }
  bool pulled() const { return slider_.power() > 0; }
  /// The cloth takes no touch: the slider is held, or a finger there would be the bridge hand.
  bool locked() const { return slider_.held() || cue_is_at_the_ball(); }
  bool cue_is_at_the_ball() const { return addressed_side_.has_value(); }
  /// The camera has just lost sight of a cue that was at the ball.
  bool cue_is_lost(double now) const;
  /// Where a finger is turning the line, while one is.
  std::optional<GlassPoint> aiming_finger() const;

  /// The strike that would be made now, for the guide to show.
  physics::Strike intended() const;
  void point(double azimuth) { azimuth_ = azimuth; }
  /// Sets the aim and the spin to those of a strike, and marks its speed on the slider.
  void line_up(const physics::Strike& strike);
  /// Fingers that are down mean nothing more, and the real cue is forgotten.
  void let_go();
  /// After a shot: that, and spin and elevation are reset.
  void reset();

  void draw_cue_line(render::Layer& layer, double now) const;
  void draw_controls(render::Layer& layer, const ControlBoxes& boxes, bool enabled) const;

 private:
  physics::Strike real_strike(const vision::Stroke& stroke) const;

  double furthest_tip_;  ///< in ball radii from the centre
  double azimuth_ = 0;
  bool spin_from_cue_ = false;
  double drawn_radius_mm_ = 0;  ///< of the ball that the real cue is at
  TipContact contact_;
  std::optional<double> marked_speed_;
  ui::PowerSlider slider_;
  ui::AimWheel wheel_;
  SpinDisc spin_{furthest_tip_};
  ui::Grip swing_;
  GlassPoint swung_to_;
  double swung_from_ = 0;  ///< the aim before the swing
  bool swinging_ = false;
  std::optional<vision::CuePose> pose_;
  std::optional<double> addressed_side_;  ///< while the real cue points at the ball: where, in radii to the right
  std::optional<std::pair<vision::CuePose, double>> lost_;  ///< where it was last seen at the ball, and when
};

}  // namespace baize::games::billiards
