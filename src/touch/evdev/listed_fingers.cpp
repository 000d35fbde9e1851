// Protocol A. Each frame lists the whole panel in no order, so a finger is known by the id that the device gave it or,
// as most give none, by being nearest to where it was.
#include <algorithm>
#include <cmath>
#include <cstddef>
#include <optional>
#include <tuple>
#include <utility>

#include <linux/input.h>

#include "touch/evdev/fingers.hpp"

namespace baize::touch {
namespace {

// In panel widths. Farther than this in one frame is a lift and a landing: taken for a move, it could pull a slider.
constexpr double max_step = 0.25;

class ListedFingers : public Fingers {
 public:
  explicit ListedFingers(const Description& description)
      : button_(touch_button(description.abilities)),
        width_(span(description.ranges.at(ABS_MT_POSITION_X))),
        height_(span(description.ranges.at(ABS_MT_POSITION_Y))) {}

  void feed(const Event& event) override {
    if (event.type == EV_KEY && event.code == button_) {
      // The button goes down with the first finger, so nothing can have been there before.
      if (event.value == 1) landings_unseen_ = false;
      released_ = event.value == 0;
    }
    if (event.type == EV_SYN && event.code == SYN_MT_REPORT) end_point();
    if (event.type != EV_ABS) return;
    if (event.code == ABS_MT_POSITION_X) point_.x = event.value;
    if (event.code == ABS_MT_POSITION_Y) point_.y = event.value;
    if (event.code == ABS_MT_TRACKING_ID) point_.id = event.value;
    // Some drivers list a finger once more as it leaves, with no size or no pressure.
    if (event.code == ABS_MT_TOUCH_MAJOR || event.code == ABS_MT_PRESSURE) point_.touching &= event.value != 0;
    if (event.code == ABS_MT_DISTANCE) point_.touching &= event.value <= 0;
    if (event.code == ABS_MT_TOOL_TYPE) point_.palm = event.value == MT_TOOL_PALM;
  }

  std::vector<Finger> end_frame() override {
    // Some drivers leave out the SYN_MT_REPORT after a frame's last point, and may repeat that point as it lifts.
    if (std::exchange(released_, false)) point_.touching = false;
    end_point();
    std::vector<Point> points = std::exchange(listed_, {});
    inherit_serials(points);

    std::vector<Finger> fingers;
    for (const Point& left : known_) {
      if (left.serial != unmatched && left.followed) fingers.push_back({left.serial, *left.x, *left.y, true});
    }
    for (Point& point : points) {
      if (point.serial == unmatched) {
        point.serial = ++serials_;
        point.followed = !landings_unseen_;
      }
      if (point.followed) fingers.push_back({point.serial, *point.x, *point.y, false, point.palm});
    }
    known_ = std::move(points);
    landings_unseen_ = false;
    return fingers;
  }

  void forget() override {
    known_.clear();
    listed_.clear();
    point_ = {};
    released_ = false;
    landings_unseen_ = true;
  }

  void restart(const Snapshot& snapshot) override {
    forget();
    landings_unseen_ = snapshot.pressed;
  }

 private:
  static constexpr std::int64_t unmatched = 0;

  struct Point {
    std::optional<int> x, y, id;
    bool touching = true;
    bool palm = false;
    std::int64_t serial = unmatched;
    bool followed = true;  ///< we saw it land
  };

  static double span(AxisRange range) { return static_cast<double>(range.most) - range.least; }

  void end_point() {
    const bool is_finger = point_.x && point_.y && point_.touching && point_.id.value_or(0) >= 0;
    if (is_finger && std::ssize(listed_) < max_fingers) listed_.push_back(point_);
    point_ = {};
  }

  double step(const Point& from, const Point& to) const {
    if (from.id && to.id) return from.id == to.id ? 0 : INFINITY;
    return std::hypot((static_cast<double>(*to.x) - *from.x) / width_,
                      (static_cast<double>(*to.y) - *from.y) / height_);
  }

  /// Moves the serial of each known finger to its place among `points`, the shortest steps first.
  void inherit_serials(std::vector<Point>& points) {
    std::vector<std::tuple<double, std::size_t, std::size_t>> steps;
    for (std::size_t from = 0; from < known_.size(); ++from) {
      for (std::size_t to = 0; to < points.size(); ++to) {
        const double length = step(known_[from], points[to]);
        if (length <= max_step) steps.emplace_back(length, from, to);
      }
    }
    std::ranges::sort(steps);
    for (const auto& [length, from, to] : steps) {
      if (known_[from].serial == unmatched || points[to].serial != unmatched) continue;
      points[to].serial = std::exchange(known_[from].serial, unmatched);
      points[to].followed = known_[from].followed;
    }
  }

  int button_;
  double width_, height_;
  Point point_;
  std::vector<Point> listed_;  ///< in this frame so far
  std::vector<Point> known_;   ///< from the last frame
  bool released_ = false;      ///< the button, in this frame
  bool landings_unseen_ = false;
  std::int64_t serials_ = 0;
};

}  // namespace

std::unique_ptr<Fingers> listed_fingers(const Description& description) {
  return std::make_unique<ListedFingers>(description);
}

}  // namespace baize::touch
