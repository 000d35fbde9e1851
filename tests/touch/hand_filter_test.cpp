#include "touch/hand_filter.hpp"

#include <algorithm>
#include <random>
#include <set>
#include <string>

#include <gtest/gtest.h>

#include "touch/gesture.hpp"

namespace baize::touch {
namespace hand_filter_test {

constexpr GlassSize picture;

/// Things that happen on the glass, written in any order.
class Scene {
 public:
  /// Lands at `t`, goes `by` in equal steps and lifts `seconds` later.
  Scene& touch(double t, double seconds, GlassPoint at, GlassPoint by = {}, int steps = 0) {
    std::vector<GlassPoint> path{at};
    for (int step = 1; step <= steps; ++step) path.push_back(at + by * (1.0 * step / steps));
    return follow(t, seconds, path);
  }

  Scene& follow(double t, double seconds, const std::vector<GlassPoint>& path, Phase end = Phase::up) {
    const int id = next_id_++;
    for (std::size_t i = 0; i < path.size(); ++i) {
      add(t + seconds * static_cast<double>(i) / static_cast<double>(path.size()), id,
          i == 0 ? Phase::down : Phase::move, path[i]);
    }
    add(t + seconds, id, end, path.back());
    return *this;
  }

  /// The panel calls the latest thing a palm, from that time on.
  Scene& palm_from(double t) {
    for (Contact& contact : contacts_) contact.palm |= contact.id == next_id_ - 1 && contact.t >= t;
    return *this;
  }

  /// Contacts of 54 ms that wobble by 6 mm, each `by` on from the last.
  Scene& chatter(double t, int pieces, GlassPoint at, GlassPoint by = {}, double period = 0.108) {
    for (int i = 0; i < pieces; ++i) touch(t + period * i, 0.054, at + by * i + GlassPoint{0, 6.0 * (i % 2)});
    return *this;
  }

  std::vector<Contact> filtered() {
    std::ranges::stable_sort(contacts_, {}, &Contact::t);
    HandFilter filter;
    std::vector<Contact> out;
    const auto keep = [&](const std::vector<Contact>& more) { out.insert(out.end(), more.begin(), more.end()); };
    double frame = 0;
    for (const Contact& contact : contacts_) {
      for (; frame < contact.t; frame += 1.0 / 60) keep(filter.advance(frame));
      keep(filter.read(contact, picture));
    }
    keep(filter.advance(contacts_.back().t + 0.07));
    EXPECT_FALSE(filter.waiting());
    return out;
  }

  /// What took effect, in order: T for a tap, D for a completed drag, R for a rest and a lift.
  std::string effects() {
    GestureReader reader;
    std::string seen;
    for (const Contact& contact : filtered()) {
      const auto gesture = reader.read(contact, on_glass(contact.point, picture));
      if (gesture && gesture->kind == Gesture::Kind::tap) seen += 'T';
      if (gesture && gesture->kind == Gesture::Kind::release) seen += gesture->start == gesture->at ? 'R' : 'D';
    }
    return seen;
  }

 private:
  void add(double t, int id, Phase phase, GlassPoint at) {
    contacts_.push_back({t, id, phase, {0.5 + at.x / picture.width_mm, 0.5 - at.y / picture.height_mm}});
  }

  std::vector<Contact> contacts_;
  int next_id_ = 0;
};

TEST(HandFilter, PassesTapsPullsAndHolds) {
  for (const double seconds : {0.0, 0.003, 0.03, 0.1, 0.5}) {
    EXPECT_EQ(Scene().touch(1, seconds, {}).effects(), "T") << seconds;
  }
  for (const double seconds : {0.0, 0.003, 0.012, 0.1, 2.0}) {
    EXPECT_EQ(Scene().touch(1, seconds, {}, {130, 0}, 1).effects(), "D") << seconds;
    EXPECT_EQ(Scene().touch(1, seconds, {}, {260, 0}, 2).effects(), "D") << seconds;
  }
  EXPECT_EQ(Scene().touch(1, 0.1, {}, {120, 0}, 10).effects(), "D");
  EXPECT_EQ(Scene().touch(1, 2, {-400, 0}, {800, 0}, 100).effects(), "D");
  EXPECT_EQ(Scene().touch(1, 1.5, {}).effects(), "R");
}

TEST(HandFilter, PassesTwoTapsOnOneKey) {
  for (const double seconds : {0.001, 0.05, 0.12}) {
    EXPECT_EQ(Scene().touch(1, seconds, {}).touch(1.2, seconds, {}).effects(), "TT") << seconds;
  }
}

TEST(HandFilter, KeepsAnAimBeforeThePullThatFollowsIt) {
  for (const double seconds : {0.001, 0.05}) {
    EXPECT_EQ(Scene().touch(1, seconds, {}).touch(1.001 + seconds, 0.002, {50, 0}, {60, 0}, 1).effects(), "TD");
  }
}

TEST(HandFilter, DropsABlip) { EXPECT_TRUE(Scene().touch(1, 0.012, {}).filtered().empty()); }

TEST(HandFilter, MendsChatter) {
  EXPECT_EQ(Scene().chatter(1, 3, {}).effects(), "T");
  EXPECT_EQ(Scene().chatter(1, 12, {}).effects(), "R");
  EXPECT_EQ(Scene().chatter(1, 6, {}, {20, 0}).effects(), "D");
  // Gaps too long to wait for: the first piece cannot be told from a tap, but the rest can.
  EXPECT_EQ(Scene().chatter(1, 12, {}, {}, 0.16).effects(), "T");
}

TEST(HandFilter, IgnoresAHandOfTwoContactsWhileAFingerWorks) {
  for (const double lag : {0.0, 0.02, 0.2, 0.6}) {
    Scene scene;
    scene.touch(1, 0.7, {}).touch(1 + lag, 2, {110, 0}, {40, 0}, 20).touch(1.3, 0.08, {-200, 0});
    EXPECT_EQ(scene.effects(), "T") << lag;
  }
}

TEST(HandFilter, IgnoresAChatteringHandWhileAFingerWorks) {
  for (const double period : {0.108, 0.16}) {
    for (const double lag : {0.0, 0.03, 0.06}) {
      Scene scene;
      scene.chatter(1, 20, {}, {}, period).chatter(1 + lag, 20, {80, 0}, {}, period);
      EXPECT_EQ(scene.touch(2, 0.4, {300, 0}, {100, 0}, 20).effects(), "D") << period << ' ' << lag;
    }
  }
}

TEST(HandFilter, IgnoresWhatLandsBesideAHandUntilItHasGone) {
  Scene scene;
  scene.touch(1, 2, {}).touch(1.01, 2, {30, 0}).touch(2, 0.1, {100, 0}).touch(3.1, 0.1, {0, 40});
  EXPECT_EQ(scene.effects(), "");
  EXPECT_EQ(scene.touch(3.7, 0.1, {}).effects(), "T");
}

TEST(HandFilter, AKnuckleDoesNotEndADrag) {
  EXPECT_EQ(Scene().touch(1, 1, {}, {100, 0}, 50).touch(1.5, 0.1, {50, 50}).effects(), "D");
}

TEST(HandFilter, IgnoresADrinkThatIsSlidAway) {
  std::vector<GlassPoint> path(40);
  for (int i = 1; i < 10; ++i) path.push_back({10.0 * i, 0});
  EXPECT_EQ(Scene().follow(1, 5, path).effects(), "");
}

TEST(HandFilter, IgnoresACue) {
  EXPECT_EQ(Scene().touch(1, 0.3, {}, {300, 0}, 30).effects(), "") << "crossing";
  EXPECT_EQ(Scene().touch(1, 0.05, {}, {80, 0}, 5).effects(), "") << "dipping in";
  EXPECT_EQ(Scene().touch(1, 0.3, {}).touch(1, 0.3, {500, 100}).effects(), "") << "both ends";
  EXPECT_EQ(Scene().touch(1, 0.3, {}, {400, 0}, 1).effects(), "") << "jumping";
  EXPECT_EQ(Scene().follow(1, 0.1, {{0, 0}, {1, 0}, {2, 0}, {3, 0}, {90, 0}}).effects(), "") << "lurching";
  EXPECT_EQ(Scene().follow(1, 0.2, {{0, 0}, {1, 0}, {2, 0}, {50, 0}, {140, 0}, {260, 0}, {380, 0}}).effects(), "")
      << "swinging";
}

TEST(HandFilter, DisbelievesShortContactsAmongPhantoms) {
  Scene scene;
  scene.touch(1, 0.054, {-400, 0}).touch(1, 0.054, {400, 0}).touch(1.16, 0.054, {0, 200});
  EXPECT_EQ(scene.effects(), "");
  EXPECT_EQ(scene.touch(1.2, 0.1, {0, -200}).effects(), "T");
}

TEST(HandFilter, PassesOnThePanelsCancel) {
  const std::vector<Contact> out = Scene().follow(1, 0.3, {{}}, Phase::cancel).filtered();
  ASSERT_EQ(out.size(), 2);
  EXPECT_EQ(out.back().phase, Phase::cancel);
}

TEST(HandFilter, EveryLifeIsWhole) {
  std::mt19937 random(1);
  const auto any = [&](double low, double high) { return std::uniform_real_distribution(low, high)(random); };
  Scene scene;
  for (int i = 0; i < 3000; ++i) {
    scene.touch(any(0, 300), any(0, 1) * any(0, 0.6), {any(-400, 400), any(-200, 200)}, {any(-99, 99), 0}, i % 5);
  }
  std::set<int> down;
  int lifts = 0;
  for (const Contact& contact : scene.filtered()) {
    ASSERT_EQ(down.insert(contact.id).second, contact.phase == Phase::down);
    if (contact.phase == Phase::up || contact.phase == Phase::cancel) down.erase(contact.id);
    if (contact.phase == Phase::up) ++lifts;
  }
  EXPECT_TRUE(down.empty());
  EXPECT_GT(lifts, 500);
}

TEST(HandFilter, WhatThePanelCallsAPalmDoesNothingAndNorDoesAFingerBesideIt) {
  EXPECT_EQ(Scene().touch(1, 0.1, {}).palm_from(1).touch(2, 0.1, {}).effects(), "T");
  EXPECT_EQ(Scene().touch(1, 0.5, {}, {80, 0}, 20).palm_from(1.3).effects(), "");
  EXPECT_EQ(Scene().touch(1, 2, {}).palm_from(1).touch(1.5, 0.1, {60, 0}).touch(2, 0.1, {400, 0}).effects(), "T");
}

}  // namespace hand_filter_test
}  // namespace baize::touch
