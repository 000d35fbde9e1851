#include "app/play/screen_copier.hpp"

#include <utility>

#include "render/difference.hpp"

namespace baize::app {
namespace {

constexpr double check_seconds = 0.2;  // a picture that is the same after this long has settled
constexpr double copy_seconds = 1;     // between copies, at least

// Shares of the picture. A line of words on its plate is about the first. A page is more than the second, and the
// controls, which move just as the cue comes to the ball, are less.
constexpr double material_share = 0.004;
constexpr double misleading_share = 0.08;

bool same_pieces(const render::Scene& a, const render::Scene& b) {
  return a.balls == b.balls && a.props == b.props && a.cue == b.cue;
}

}  // namespace

std::optional<render::Bitmap> ScreenCopier::news(const render::Scene& shown, long frame, bool cue_awaited, double now) {
  if (frame == settled_frame_) return std::nullopt;
  const auto forget = [this] {
    return std::exchange(copied_, std::nullopt) ? std::optional(render::Bitmap{}) : std::nullopt;
  };
  // In the room no cue is taken, and the eye is seldom still.
  if (shown.eye || (copied_ && !render::same_ground(shown, *copied_))) return forget();
  if (now < next_check_) return std::nullopt;
  next_check_ = now + check_seconds;

  const double stale_share = copied_ ? render::changed_share(*copied_, shown) : 1;
  const render::Scene before = std::exchange(checked_, shown);
  if (stale_share < material_share && same_pieces(shown, *copied_)) {
    settled_frame_ = frame;
    return std::nullopt;
  }
  const bool settled =
      same_pieces(shown, before) && render::changed_share(before, shown) <= (cue_awaited ? misleading_share : 0);
  if (!settled || now < next_copy_) return stale_share > misleading_share ? forget() : std::nullopt;
  next_copy_ = now + copy_seconds;
  copied_ = shown;
  return copy_();
}

}  // namespace baize::app
