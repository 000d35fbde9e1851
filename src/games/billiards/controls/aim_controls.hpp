#pragma once

#include <optional>
#include <utility>

#include "games/billiards/controls/cue_pull.hpp"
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

  // These call back into the controls, which must outlive them.
  ui::Widget slider(bool enabled);
  ui::Widget wheel(bool enabled);
  SpinSetting spin_setting(bool enabled);

  /// Call it with every gesture, after the widgets have had it. A tap aims and a drag swings the line, if `may_aim`
  /// says that the finger landed on bare cloth. A drag back along the drawn cue pulls it, if `may_pull`.
  void touch_cloth(const touch::Gesture& gesture, const CueLie& lie, bool may_aim, bool may_pull);
  /// The strike, once, after a finger has let go of a pull.
  std::optional<physics::Strike> take_released() { return std::exchange(released_, std::nullopt); }
  /// Whether a finger has turned the aim since the last call.
  bool take_turned() { return std::exchange(turned_, false); }
  /// The strike, if this reading holds a stroke.
  std::optional<physics::Strike> cue(const vision::CueReading& reading, GlassDisc ball, double now);

  /// Whether the real cue's follow and draw come from the height of its tip, and not from a finger.
  void set_spin_from_cue(bool wanted) { spin_from_cue_ = wanted; }
  bool spin_from_cue() const { return spin_from_cue_; }
  /// They should, but the camera cannot tell that height.
  bool height_is_untold() const { return spin_from_cue_ && contact_.untold(); }
  /// The real cue's side leaves room for less follow or draw than a finger has set.
  bool height_is_cut() const;

  bool under_a_finger() const { return slider_.held() || wheel_.held() || pull_.pulling(); }
  /// Of the pull on the slider or the drawn cue, from 0 to 1.
  double power() const { return slider_.power(); }
  bool pulling_cue() const { return pull_.pulling(); }
  /// The cloth takes no touch: a pull is held, or a finger there would be the bridge hand.
  bool locked() const { return slider_.held() || pull_.pulling() || cue_is_at_the_ball(); }
  bool cue_is_at_the_ball() const { return addressing_; }
  /// A finger has aimed or pulled in this game, or a strike has been lined up for one.
  bool touched() const { return touched_ || slider_.held(); }
  /// A real cue has been seen since a finger last aimed or pulled.
  bool real_cue_in_use() const { return real_cue_in_use_; }
  /// The camera has just lost sight of a cue that was at the ball.
  bool cue_is_lost(double now) const;
  /// Where a finger is swinging the line, while one is.
  std::optional<GlassPoint> swinging_finger() const;
  bool turning() const { return wheel_.held() || swinging_finger(); }

  /// The strike that would be made now, for the guide to show.
  physics::Strike intended() const;
  /// Its spin, with the camera's noise smoothed away.
  Spin shown_spin() const;
  void point(double azimuth) { azimuth_ = azimuth; }
  /// Sets the aim and the spin to those of a strike.
  void open_with(const physics::Strike& strike);
  /// The same, and marks its speed on the slider.
  void line_up(const physics::Strike& strike);
  /// Fingers that are down mean nothing more, and the real cue is forgotten.
  void let_go();
  /// After a shot: that, and spin and elevation are reset, unless they are kept.
  void reset();
  void keep_spin(bool kept) { keeps_spin_ = kept; }

  void draw_cue_line(render::Layer& layer, double now) const;

 private:
  physics::Strike real_strike(const vision::Stroke& stroke) const;
  bool cue_gives_height() const { return spin_from_cue_ && contact_.height_mm(); }
  void swing(const touch::Gesture& gesture, GlassDisc ball, bool may_begin);
  void turn_to(double azimuth);
  void release(double power);

  double furthest_tip_;  ///< in ball radii from the centre
  double azimuth_ = 0;
  Spin spin_;  ///< as fingers have set it
  bool keeps_spin_ = false;
  std::optional<double> marked_speed_;
  std::optional<physics::Strike> released_;
  bool turned_ = false;

  ui::PowerSlider slider_;
  ui::AimWheel wheel_;
  CuePull pull_;
  ui::Grip swing_;
  GlassPoint swung_to_;
  double swung_from_ = 0;  ///< the aim before the swing
  bool swinging_ = false;

  bool spin_from_cue_ = false;
  bool touched_ = false;
  bool real_cue_in_use_ = false;
  std::optional<vision::CuePose> pose_;
  bool addressing_ = false;
  double drawn_radius_mm_ = 0;  ///< of the ball that the real cue is at
  TipContact contact_;
  std::optional<std::pair<vision::CuePose, double>> lost_;  ///< where it was last seen at the ball, and when
};

}  // namespace baize::games::billiards
