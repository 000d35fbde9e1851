#pragma once

#include <map>
#include <optional>

#include "render/scene.hpp"
#include "touch/gesture.hpp"

namespace baize::ui {

/// A move of the eye, as the mouse or the keys ask for it.
struct Steering {
  GlassPoint turn;  ///< these two drag the room, by shares of the picture's height
  GlassPoint pan;
  double zoom = 1;  ///< above 1 is nearer

  bool operator==(const Steering&) const = default;
};

/// The eye in the room. One finger turns it round the venue; two pan, pinch and twist. It glides to where
/// it is sent, and then is quite still, so that nothing more is drawn.
class Orbit {
 public:
  void touch(const touch::Gesture& gesture);
  bool holds(int finger) const { return fingers_.contains(finger); }
  bool held() const { return !fingers_.empty(); }
  void steer(const Steering& steering);
  /// Back to the venue's overview, or to the eye that a replay directs.
  void go_home();

  /// Whether it keeps behind the cue, and draws back to watch each shot.
  bool behind_cue() const { return behind_cue_; }
  void set_behind_cue(bool behind);

  /// The next scene is cut to, since the last was not seen through this eye.
  void look_away() { moved_at_.reset(); }

  /// Where it was for the last scene.
  const render::Eye& eye() const { return eye_; }
  /// Moves on, and gives a scene its eye. One that the scene has already is followed until someone takes over. While
  /// a finger is `aiming`, the cloth stays still under it. In a venue that scrolls it glides to a directed eye and
  /// back; in a small one it cuts.
  void give_eye(render::Scene& scene, double roll, bool aiming, double now);

 private:
  void keep_behind_cue(const render::Scene& scene);
  void move(const render::Scene& scene, double roll, bool cuts, double seconds);
  void touch_with_two(GlassPoint from, GlassPoint to, GlassPoint other);
  GlassPoint as_share(GlassPoint move) const;

  render::Eye eye_;
  std::optional<render::Eye> goal_;     ///< none for the venue's overview
  std::optional<render::Eye> steered_;  ///< in place of a directed eye
  render::Eye left_;                    ///< where it was when it last became directed or free, in a large venue
  double since_left_ = 0;               ///< s
  bool in_large_ = false;
  bool directed_ = false;
  bool behind_cue_ = false;
  GlassSize picture_;
  std::optional<double> moved_at_;
  std::map<int, GlassPoint> fingers_;
};

}  // namespace baize::ui
