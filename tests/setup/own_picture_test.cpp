#include <cstdlib>

#include <gtest/gtest.h>
#include <opencv2/imgcodecs.hpp>
#include <opencv2/imgproc.hpp>

#include "app/play/tabletop.hpp"
#include "games/catalogue/catalogue.hpp"
#include "screen_camera.hpp"
#include "vision/cue_reader.hpp"
#include "vision/watch/view_watch.hpp"

namespace baize::app {
namespace own_picture_test {

const calibration::Calibration optics{.camera = test::camera_over({-40, 70})};

/// The camera looks at the real game, as the renderer draws it.
class OwnPicture : public testing::Test {
 protected:
  static void SetUpTestSuite() { ::setenv("SDL_VIDEODRIVER", "offscreen", 1); }

  OwnPicture() {
    camera.open("/dev/overhead");
    tabletop.set_game(games::start_game("eight-ball", {.picture = optics.screen}));
  }

  vision::Frame film() {
    tabletop.advance(now += 0.25);
    camera.film(tabletop.scene(now), now);
    return camera.take_frames().at(0);
  }

  test::ScreenCamera camera{optics.camera, optics.screen};
  ui::MenuModel menu;
  Tabletop tabletop{menu, {.picture = optics.screen}};
  double now = 0;
};

TEST_F(OwnPicture, AKnockIsNoticedAndAStillCameraIsLeftAlone) {
  vision::ViewWatch watch(optics);
  const cv::Mat still = film().image.whole();
  watch.set_screen(camera.screen());
  for (; now < 120; now += 0.5) {
    watch.see({still, now});
    ASSERT_EQ(watch.view(), vision::View::fine) << now;
  }

  const auto view_of = [&](const cv::Mat& picture) {
    for (const double end = now + 6; now < end; now += 0.5) watch.see({picture, now});
    return watch.view();
  };
  for (const auto& [right_px, down_px] : {std::pair{0, 4}, {0, 6}, {0, -13}, {7, 0}, {-20, 9}}) {
    cv::Mat knocked;
    cv::warpAffine(still, knocked, cv::Matx23d(1, 0, right_px, 0, 1, down_px), still.size());
    EXPECT_EQ(view_of(knocked), vision::View::moved) << right_px << ", " << down_px;
    EXPECT_EQ(view_of(still), vision::View::fine);
  }
}

TEST_F(OwnPicture, TwoFramesASecondAreDecodedToNoticeAKnockWhileACueIsFollowed) {
  cv::Mat knocked = film().image.whole();
  cv::warpAffine(knocked, knocked, cv::Matx23d(1, 0, 8, 0, 1, 0), knocked.size());
  std::vector<std::uint8_t> jpeg;
  cv::imencode(".jpg", knocked, jpeg);
  vision::ViewWatch watch(optics);
  watch.set_screen(camera.screen());
  int decoded = 0;
  for (int frame = 0; frame < 5 * 60; ++frame) {
    const vision::Picture picture = vision::Picture::from_jpeg(jpeg).value();
    watch.see({picture, frame / 60.0}, true);
    if (picture.decode_ms() > 0) ++decoded;
  }
  EXPECT_EQ(decoded, 10);
  EXPECT_EQ(watch.view(), vision::View::moved);
}

TEST_F(OwnPicture, NeitherTheBallsNorTheLinesNorTheRailsAreTakenForACue) {
  tabletop.cue({.pose = vision::CuePose{.tip = {-300, -10}, .azimuth = 0.3}, .addressing = true}, now);
  for (const vision::CueTape& tape : {vision::CueTape{}, vision::CueTape{.bands_mm = {}}}) {
    vision::CueReader reader(optics, tape);
    for (int frame = 0; frame < 12; ++frame) {
      EXPECT_FALSE(reader.read(film(), tabletop.cue_target()).pose) << tape.bands_mm.size() << " bands";
    }
  }
}

}  // namespace own_picture_test
}  // namespace baize::app
