#include "touch/hand_filter.hpp"

#include <algorithm>
#include <limits>
#include <utility>

#include "touch/gesture.hpp"
#include "touch/trail.hpp"

namespace baize::touch {
namespace {

// A landing is held back this long, so that most of a hand is never seen at all.
constexpr double settle_seconds = 0.04;
// A lift is held back this long, in case it is chatter. Every tap waits for it.
constexpr double mend_seconds = 0.065;
// What was ignored keeps its place this long after lifting: a hand leaves the glass in pieces.
constexpr double linger_seconds = 0.3;
// No panel's reports come closer together. What lands sooner after a lift is a program's next tap.
constexpr double report_seconds = 0.003;
// A whole life this short is a program's too, and a program does not chatter.
constexpr double instant_seconds = 0.007;
// A shorter contact is a blip: no finger taps so quickly.
constexpr double blip_seconds = 0.025;
// A contact no longer than this may be one piece of chatter, which lasts about 54 ms.
constexpr double piece_seconds = 0.065;
// Two taps on one key are 0.2 s apart. What lands again sooner, and so briefly, is slow chatter.
constexpr double repeat_seconds = 0.175;
// For this long after landing contacts all over, a panel is not believed about short ones.
constexpr double storm_seconds = 0.5;
// The parts of a hand land within this time of each other, and each within `hand_mm` of another.
constexpr double hand_seconds = 0.25;
constexpr double hand_mm = 130;
// What lands this near to something ignored is part of it. The controls are at least 150 mm from the bridge hand.
constexpr double beside_mm = 100;
// Two fingertips cannot be closer.
constexpr double pinch_mm = 15;
// A moving finger gets this far while the panel has lost it.
constexpr double stride_mm = 60;
// What has not moved for this long since landing was put down there. The longest hold of a key is one second.
constexpr double rest_seconds = 3;
// Twice the slots of the largest panel, for those that linger. Anything more is not looked at.
constexpr std::size_t max_things = 128;
// More steps than any panel reports while one is held back. Past that the newest replaces the last.
constexpr std::size_t max_held = 64;

/// Something on the glass, through all the contacts that chatter breaks it into.
///
///     held ── shown ── spent      a finger; `spent` only remembers where it lifted
///       └───────┴───── ignored
struct Thing {
  enum class State { held, shown, spent, ignored };

  int id = 0;
  Contact last;  ///< as the panel gave it
  Trail trail;
  double piece_landed = 0;  ///< when its latest contact did
  bool chatters = false;
  State state = State::held;
  std::vector<Contact> steps;  ///< not yet given out
  PanelPoint given;            ///< the point of its latest step

  bool down() const { return last.phase != Phase::up; }
  bool counts() const { return state == State::held || state == State::shown; }
  double life() const { return last.t - trail.landed(); }
  bool instant() const { return !down() && life() < instant_seconds; }
  bool brief_piece() const { return !down() && !instant() && last.t - piece_landed <= piece_seconds; }

  void add_step(double t, Phase phase, PanelPoint point) {
    if (steps.size() == max_held) steps.pop_back();
    steps.push_back({t, id, phase, point});
    given = point;
  }
};

}  // namespace

class HandFilter::Glass {
 public:
  bool pinch_allowed = false;

  void read(const Contact& contact, GlassPoint at) {
    const auto thing =
        std::ranges::find_if(things_, [&](const Thing& each) { return each.down() && each.last.id == contact.id; });
    if (thing == things_.end()) {
      if (contact.phase == Phase::down) land(contact, at);
    } else if (contact.phase == Phase::move || contact.phase == Phase::up) {
      follow(*thing, contact, at);
    } else {  // cancelled, or landing again with its lift lost
      ignore(*thing, contact.t);
      things_.erase(thing);
      if (contact.phase == Phase::down) land(contact, at);
    }
  }

  /// Decides all that can be decided by `now`.
  void settle(double now) {
    for (Thing& thing : things_) {
      if (thing.state == Thing::State::held) judge_landing(thing, now);
      if (thing.counts()) judge_life(thing, now);
      if (thing.state == Thing::State::shown) give(thing);
    }
    std::erase_if(things_, [&](const Thing& thing) {
      return !thing.down() && !thing.counts() && now - thing.last.t > linger_seconds;
    });
  }

  std::vector<Contact> take() { return std::exchange(out_, {}); }

  bool waiting() const {
    return std::ranges::any_of(things_, [](const Thing& thing) {
      return thing.state == Thing::State::held || (thing.counts() && !thing.down());
    });
  }

 private:
  void land(const Contact& contact, GlassPoint at) {
    if (Thing* const broken = broken_off(contact.t, at)) {
      if (broken->state == Thing::State::spent) broken->state = Thing::State::ignored;
      broken->chatters = true;
      broken->piece_landed = contact.t;
      follow(*broken, contact, at);
      for (Thing& other : things_) {
        if (&other != broken && !broken->trail.travels()) meet(*broken, other);
      }
      return;
    }
    if (things_.size() == max_things) return;

    Thing thing{.id = next_id_, .last = contact, .trail = Trail(contact.t, at), .piece_landed = contact.t};
    next_id_ = next_id_ == std::numeric_limits<int>::max() ? 0 : next_id_ + 1;
    thing.add_step(contact.t, Phase::down, contact.point);
    if (contact.palm) ignore(thing, contact.t);
    for (Thing& other : things_) meet(thing, other);
    things_.push_back(std::move(thing));
  }

  /// The nearest lifted thing of which a landing is only the next piece.
  Thing* broken_off(double t, GlassPoint at) {
    Thing* nearest = nullptr;
    double least_mm = stride_mm;
    for (Thing& thing : things_) {
      const double apart_mm = distance(thing.trail.at(), at);
      if (thing.down() || apart_mm > least_mm || !goes_on(thing, t, apart_mm)) continue;
      nearest = &thing;
      least_mm = apart_mm;
    }
    return nearest;
  }

  static bool goes_on(const Thing& lifted, double t, double apart_mm) {
    const bool same_place = apart_mm <= Trail::wobble_mm;
    if (lifted.state == Thing::State::ignored) return same_place;
    if (lifted.state == Thing::State::spent) {
      return same_place && lifted.brief_piece() && t - lifted.piece_landed < repeat_seconds;
    }
    if (lifted.instant()) return false;
    return same_place || (t - lifted.last.t >= report_seconds && (lifted.brief_piece() || lifted.trail.travels()));
  }

  /// Judges a newcomer, and something already there, by each other.
  void meet(Thing& newcomer, Thing& other) {
    const double t = newcomer.last.t;
    const double apart_mm = distance(newcomer.trail.at(), other.trail.at());
    if (apart_mm > hand_mm || other.state == Thing::State::spent) return;
    const bool pinches = pinch_allowed && apart_mm >= pinch_mm && other.counts() && other.down();
    if (pinches && std::ranges::count_if(things_, &Thing::down) == 1) return;

    const bool together = t - other.trail.landed() <= hand_seconds;
    if (!other.counts()) {
      if (together || apart_mm <= beside_mm) ignore(newcomer, t);
    } else if (other.down() || (other.brief_piece() && t - other.last.t >= report_seconds)) {
      ignore(newcomer, t);
      // A drag that is under way belongs to its finger, whatever knuckle comes down beside it.
      if (together || !other.trail.travels()) ignore(other, t);
    }
  }

  void follow(Thing& thing, const Contact& contact, GlassPoint at) {
    const bool moved = at != thing.trail.at();
    thing.last = contact;
    if (moved) thing.trail.extend(contact.t, at);
    if (thing.trail.wild() || contact.palm) ignore(thing, contact.t);
    // Each piece of chatter lands a little apart, which must not make a drag of a tap.
    const bool pinned = thing.chatters && !thing.trail.travels();
    if (moved && thing.counts() && !pinned) thing.add_step(contact.t, Phase::move, contact.point);
  }

  void judge_landing(Thing& thing, double now) {
    const double landed = thing.trail.landed();
    if (now - landed < settle_seconds && !thing.instant()) return;

    // Two people do not land in the very same report. The ends of a cue do, and so do the phantoms of a sick panel.
    const auto twin = [&](const Thing& other) {
      return other.state == Thing::State::held && other.trail.landed() == landed && !other.instant();
    };
    if (std::ranges::count_if(things_, twin) > (pinch_allowed ? 2 : 1)) {
      for (Thing& other : things_) {
        if (twin(other)) ignore(other, now);
      }
      storm_ends_ = landed + storm_seconds;
    }
  }

  void judge_life(Thing& thing, double now) {
    const bool over = thing.instant() || (!thing.down() && now - thing.last.t >= mend_seconds);
    const bool rests = !over && !thing.trail.travels() && now - thing.trail.landed() > rest_seconds;
    if (rests || (over && too_short(thing))) {
      if (over && thing.trail.landed() < storm_ends_) storm_ends_ = thing.last.t + storm_seconds;
      ignore(thing, now);
      return;
    }
    if (thing.state == Thing::State::held) {
      const double seen_seconds = (thing.down() ? now : thing.last.t) - thing.trail.landed();
      if ((!over && seen_seconds < settle_seconds) || waits_its_turn(thing)) return;
      thing.state = Thing::State::shown;
    }
    if (over) {
      thing.add_step(thing.last.t, Phase::up, thing.given);
      give(thing);
      thing.state = Thing::State::spent;
    }
  }

  bool too_short(const Thing& thing) const {
    if (thing.instant()) return false;
    if (thing.trail.travels()) return thing.trail.sampled() && thing.life() < piece_seconds;
    return thing.life() < (thing.trail.landed() < storm_ends_ ? piece_seconds : blip_seconds);
  }

  /// What lifted before a thing landed has to be heard of first: an aim comes before the pull that shoots along it.
  bool waits_its_turn(const Thing& thing) const {
    return std::any_of(things_.data(), &thing, [&](const Thing& earlier) {
      return earlier.counts() && !earlier.down() && earlier.last.t <= thing.trail.landed();
    });
  }

  void give(Thing& thing) {
    out_.insert(out_.end(), thing.steps.begin(), thing.steps.end());
    thing.steps.clear();
  }

  void ignore(Thing& thing, double t) {
    if (thing.state == Thing::State::shown) out_.push_back({t, thing.id, Phase::cancel, thing.given});
    thing.state = Thing::State::ignored;
    thing.steps.clear();
  }

  std::vector<Thing> things_;  ///< in the order of landing
  std::vector<Contact> out_;
  int next_id_ = 0;
  double storm_ends_ = -std::numeric_limits<double>::infinity();
};

HandFilter::HandFilter() : glass_(std::make_unique<Glass>()) {}
HandFilter::~HandFilter() = default;
HandFilter::HandFilter(HandFilter&&) noexcept = default;
HandFilter& HandFilter::operator=(HandFilter&&) noexcept = default;

std::vector<Contact> HandFilter::read(const Contact& contact, GlassSize picture) {
  glass_->settle(contact.t);
  glass_->read(contact, on_glass(contact.point, picture));
  return advance(contact.t);
}

std::vector<Contact> HandFilter::advance(double now) {
  glass_->settle(now);
  return glass_->take();
}

void HandFilter::allow_pinch(bool allowed) { glass_->pinch_allowed = allowed; }

bool HandFilter::waiting() const { return glass_->waiting(); }

}  // namespace baize::touch
