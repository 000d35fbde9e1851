#include <gmock/gmock.h>

#include "games/kit/celebration.hpp"
#include "games/kit/replay_screen.hpp"
#include "shown.hpp"

namespace baize::games {
namespace replaying_test {

using testing::DoubleNear;
using testing::ElementsAre;
using testing::Field;

/// Four seconds with a sound at 1 and at 3. It shows its time as the scene's scroll.
class Stopwatch final : public ShotReplay {
 public:
  std::vector<sound::Knock> knocks() const override { return {{.t = 1}, {.t = 3}}; }
  bool over(double t) const override { return t >= 4; }
  void draw(render::Scene& scene, ui::Edge /*edge*/, const Context& context) override {
    scene.overhead.centre.x = context.now;
    scene.eye.emplace();
  }
  std::string player() const override { return "Ann"; }
  std::string caption(double /*t*/) const override { return ""; }
};

std::unique_ptr<ShotReplay> stopwatch(const journal::Entry& /*entry*/) { return std::make_unique<Stopwatch>(); }

class Replaying : public testing::Test {
 protected:
  void open(bool interlude, int first_shot = 1) {
    std::vector<journal::Entry> entries(3);
    for (journal::Entry& entry : entries) entry.summary.shots = first_shot++;
    screen.emplace(entries, games::Setup{.picture = screen_of(43), .interlude = interlude}, stopwatch);
    wait(0);
  }
  void wait(double seconds) { screen->advance({.now = now += seconds}); }
  render::Scene scene() {
    render::Scene shown;
    screen->draw(shown, {.now = now});
    return shown;
  }
  double time() { return scene().overhead.centre.x; }
  bool shows(std::string_view words) { return !texts_of(scene().controls, words).empty(); }
  void tap(std::string_view words) {
    const GlassPoint at = texts_of(scene().controls, words).at(0).box.centre;
    for (const auto kind : {touch::Gesture::Kind::press, touch::Gesture::Kind::tap})
      screen->touch({kind, 1, at, at, now}, {.now = now});
  }

  double now = 50;
  std::optional<ReplayScreen> screen;
};

TEST_F(Replaying, PausesAndGoesOnWithOnlyTheSoundsThatAreLeft) {
  open(false);
  wait(ShotReplay::lead_seconds + 2);
  tap("Pause");
  EXPECT_TRUE(screen->outbox().take().knocks.empty());
  const render::Scene paused = scene();
  wait(9);
  EXPECT_TRUE(scene() == paused);
  tap("Play on");
  EXPECT_THAT(screen->outbox().take().knocks, ElementsAre(Field(&sound::Knock::t, DoubleNear(now + 1, 1e-9))));
}

TEST_F(Replaying, ChangesSpeedWithoutAJump) {
  open(false);
  wait(ShotReplay::lead_seconds + 2);
  tap("Full speed");
  wait(1);
  EXPECT_NEAR(time(), 2.5, 1e-9);
}

TEST_F(Replaying, IsScrubbedToWhereTheFingerIsAndNoFurtherThanItsEnds) {
  open(false);
  tap("Position");
  wait(1);
  EXPECT_NEAR(time(), 2, 0.002);
  const GlassPoint start = texts_of(scene().controls, "Position").at(0).box.centre;
  screen->touch({touch::Gesture::Kind::press, 1, start, start, now}, {});
  screen->touch({touch::Gesture::Kind::drag, 1, start, start + GlassPoint{900, 40}, now}, {});
  EXPECT_NEAR(time(), 4, 0.002);
  EXPECT_TRUE(shows("Again"));
}

TEST_F(Replaying, IsSeenFromAboveForTheAsking) {
  open(false);
  tap("From above");
  EXPECT_FALSE(scene().eye);
  EXPECT_TRUE(screen->seen_from_above());
  tap("Into the room");
  EXPECT_TRUE(scene().eye);
}

TEST_F(Replaying, AnInterludeOpensAtTheLastShotAndEndsByItself) {
  open(true, 501);
  EXPECT_TRUE(shows("Shot 503 of 503, by Ann."));
  wait(6);
  EXPECT_FALSE(screen->outbox().take().leaving);
  wait(1);
  EXPECT_TRUE(screen->outbox().take().leaving);
}

TEST_F(Replaying, AnInterludeStaysForSomeoneWhoUsesIt) {
  open(true);
  tap("Previous");
  wait(60);
  EXPECT_TRUE(shows("Shot 2 of 3, by Ann."));
  EXPECT_FALSE(screen->outbox().take().leaving);
}

TEST(Celebrating, ShowsAShortShotTwiceAndThenNothing) {
  Celebration celebration;
  celebration.begin(10, ui::brass, 1, std::make_unique<Stopwatch>());
  int strikes = 0;
  double before = 0;
  for (int step = 0; step < 600; ++step) {
    render::Scene scene;
    const double now = 10 + 0.1 * step;
    if (celebration.shows_shot(now)) celebration.draw_shot(scene, ui::Edge::near, {.now = now});
    if (std::exchange(before, scene.overhead.centre.x) < 0 && before >= 0) ++strikes;
  }
  EXPECT_EQ(strikes, 2);
  EXPECT_FALSE(celebration.shows_shot(24));
}

TEST(Celebrating, ConfettiFollowsItsSeedAndEnds) {
  const auto confetti = [](std::uint64_t seed, double now) {
    Celebration celebration;
    celebration.begin(0, ui::well, seed);
    render::Scene scene;
    celebration.draw_confetti(scene, now);
    return scene.controls;
  };
  EXPECT_GT(confetti(1, 2).size(), 100);
  EXPECT_TRUE(confetti(1, 2) == confetti(1, 2));
  EXPECT_FALSE(confetti(1, 2) == confetti(2, 2));
  EXPECT_TRUE(confetti(1, 7).empty());
}

TEST_F(Replaying, PassesOverAnEntryThatHasNoShotToShow) {
  std::vector<journal::Entry> entries(4);
  for (int shots = 0; journal::Entry & entry : entries) entry.summary.shots = ++shots;
  const auto odd_only = [](const journal::Entry& entry) -> std::unique_ptr<ShotReplay> {
    return entry.summary.shots % 2 == 1 ? stopwatch(entry) : nullptr;
  };
  screen.emplace(entries, games::Setup{.picture = screen_of(43)}, odd_only);
  wait(0);
  for (int taps = 0; taps < 2; ++taps) {
    tap("Next");
    EXPECT_TRUE(shows("Shot 3 of 4, by Ann."));
  }
  tap("Previous");
  EXPECT_TRUE(shows("Shot 1 of 4, by Ann."));
}

}  // namespace replaying_test
}  // namespace baize::games
