#include <vector>

#include <gtest/gtest.h>
#include <opencv2/calib3d.hpp>
#include <opencv2/imgproc.hpp>

#include "core/angles.hpp"
#include "support/synthetic/scene.hpp"
#include "vision/watch/view_watch.hpp"

namespace baize::vision {
namespace watch_test {

using calibration::CameraModel;

constexpr GlassPoint cloth{540, 280};  // its top right corner

void paint(cv::Mat& picture, const CameraModel& camera, GlassPoint from, GlassPoint to, const cv::Scalar& bgr) {
  constexpr int pieces = 20;  // to a side, which the lens bends
  const std::vector<GlassPoint> corners{from, {to.x, from.y}, to, {from.x, to.y}, from};
  std::vector<cv::Point> outline;
  for (int i = 0; i < 4 * pieces; ++i) {
    const int side = i / pieces;
    const GlassPoint at = corners[side] + (corners[side + 1] - corners[side]) * (1.0 * (i % pieces) / pieces);
    const auto pixel = camera.project({at.x, at.y, 0}).value();
    outline.emplace_back(cvRound(16 * pixel.u), cvRound(16 * pixel.v));
  }
  cv::fillPoly(picture, outline, bgr, cv::LINE_8, 4);
}

/// Wood, cushions and bed, with nothing on them: the plainest picture that there could be.
cv::Mat table_seen_by(const CameraModel& camera) {
  cv::Mat picture(camera.picture, CV_8UC3, cv::Scalar::all(30));
  const auto layer = [&](double beyond_mm, const cv::Scalar& bgr) {
    const GlassPoint corner = cloth + GlassPoint{beyond_mm, beyond_mm};
    paint(picture, camera, corner * -1, corner, bgr);
  };
  layer(30, {40, 62, 105});
  layer(0, {65, 105, 35});
  layer(-20, {85, 140, 50});
  cv::GaussianBlur(picture, picture, {3, 3}, 0);
  return picture;
}

/// One whose picture is the screen's.
CameraModel screen_itself() {
  constexpr double height_mm = 1000;
  return {.picture = {960, 540},
          .focal_px = 960 * height_mm / GlassSize{}.width_mm,
          .centre = {479.5, 269.5},
          .rotation = cv::Matx33d::diag({1, -1, -1}),
          .position_mm = {0, 0, height_mm}};
}

CameraModel raised(CameraModel camera, double by_mm) {
  camera.position_mm[2] += by_mm;
  return camera;
}

CameraModel turned(CameraModel camera, const cv::Vec3d& turn_deg) {
  cv::Matx33d turn;
  cv::Rodrigues(turn_deg * radians(1), turn);
  camera.rotation = turn * camera.rotation;
  return camera;
}

struct Watching {
  CameraModel camera = test::camera_over({30, 100});
  ViewWatch watch{calibration::Calibration{{}, camera}};
  cv::Mat noise{camera.picture, CV_8UC3};
  int frame = 0;

  /// Shows a picture with noise at 30 frames a second.
  View after(double seconds, const cv::Mat& picture) {
    if (frame == 0) cv::RNG(1).fill(noise, cv::RNG::NORMAL, 128, 6);
    cv::Mat noisy;
    cv::addWeighted(picture, 1, noise, 1, -128, noisy);
    for (const int end = frame + cvRound(30 * seconds); frame < end; ++frame) watch.see({noisy, frame / 30.0});
    return watch.view();
  }
};

TEST(ViewWatch, NoticesACoverWithinHalfASecondWithNoKnownScreen) {
  Watching w;
  const cv::Mat table = table_seen_by(w.camera);
  cv::Mat palm;  // lit from behind, and far out of focus
  cv::resize(cv::Mat3b({2, 2}, {{20, 30, 160}, {40, 70, 230}, {10, 10, 60}, {20, 30, 120}}), palm, table.size());
  for (const cv::Mat& cover : {cv::Mat(table * 0.02), palm}) {
    EXPECT_EQ(w.after(1.1, table), View::fine);
    EXPECT_EQ(w.after(0.1, cover), View::fine) << "an arm swept past the lens";
    EXPECT_EQ(w.after(0.4, cover), View::covered);
  }
  EXPECT_EQ(w.after(0.5, table * 0.4), View::fine);
}

TEST(ViewWatch, NoticesHalfADegreeAboutAnyAxisAndTheWayBack) {
  for (const CameraModel& camera : {test::camera_over({0, 0}, 0, -0.2), test::camera_over({30, 550}, radians(180))}) {
    Watching w{camera};
    w.watch.set_screen(table_seen_by(screen_itself()));
    for (const cv::Vec3d& turn : {cv::Vec3d(0.5, 0, 0), {0, -0.5, 0}, {0, 0, 0.5}, {-0.3, 0.3, 0.3}, {1, 0, 0}}) {
      const cv::Mat knocked = table_seen_by(turned(camera, turn));
      EXPECT_EQ(w.after(1.5, knocked), View::fine) << turn;
      EXPECT_EQ(w.after(2.5, knocked), View::moved) << turn;
      EXPECT_EQ(w.after(4, table_seen_by(camera)), View::fine) << turn;
    }
    EXPECT_EQ(w.after(35, table_seen_by(turned(camera, {0.05, 0.05, 0}))), View::fine);
  }
}

TEST(ViewWatch, NoticesACameraThatIsOnlyRaisedOrLowered) {
  for (const CameraModel& camera : {test::camera_over({0, 0}), test::camera_over({30, 550}, radians(180))}) {
    Watching w{camera};
    w.watch.set_screen(table_seen_by(screen_itself()));
    for (const double by_mm : {15, -15, 50}) {
      EXPECT_EQ(w.after(4, table_seen_by(raised(camera, by_mm))), View::moved) << by_mm;
      EXPECT_EQ(w.after(4, table_seen_by(raised(camera, 2))), View::fine) << by_mm;
    }
  }
}

TEST(ViewWatch, NoticesALostTableOnlyWhileItShouldBeShown) {
  Watching w;
  const cv::Mat elsewhere = table_seen_by(turned(w.camera, {0, 7, 0}));
  EXPECT_EQ(w.after(40, elsewhere), View::fine);
  w.watch.set_screen(table_seen_by(screen_itself()));
  EXPECT_EQ(w.after(40, elsewhere * 0), View::covered);
  EXPECT_EQ(w.after(20, elsewhere), View::fine);
  EXPECT_EQ(w.after(15, elsewhere), View::moved);
  w.watch.set_screen({});
  EXPECT_EQ(w.after(5, elsewhere), View::moved);
}

TEST(ViewWatch, GoesByOtherEdgesWhereClothAndWoodAreAlike) {
  const auto red_table = [](const CameraModel& camera) {
    cv::Mat picture(camera.picture, CV_8UC3, cv::Scalar(30, 30, 45));
    paint(picture, camera, {-566, -306}, {566, 306}, {50, 52, 115});
    paint(picture, camera, {-520, -260}, {520, 260}, {70, 70, 180});
    return picture;
  };
  Watching w;
  w.watch.set_screen(red_table(screen_itself()));
  EXPECT_EQ(w.after(40, red_table(w.camera)), View::fine);
  EXPECT_EQ(w.after(4, red_table(turned(w.camera, {0, 0.5, 0}))), View::moved);
}

TEST(ViewWatch, IsNotMovedByPeopleCuesOrLight) {
  Watching w;
  w.watch.set_screen(table_seen_by(screen_itself()));
  cv::Mat crowded = table_seen_by(w.camera);
  paint(crowded, w.camera, {-650, -350}, {-100, 350}, {60, 40, 40});
  paint(crowded, w.camera, {450, -100}, {600, 60}, {250, 250, 250});
  EXPECT_EQ(w.after(40, crowded), View::fine);
  EXPECT_EQ(w.after(40, crowded * 0.4), View::fine);
  EXPECT_EQ(w.after(40, crowded * 2), View::fine);

  for (const double aside_mm : {-6, -3, 0, 3, 9}) {
    cv::Mat parked = table_seen_by(w.camera);  // a cue along each long rail, hiding its edge
    for (const double y : {-cloth.y + aside_mm, cloth.y + aside_mm}) {
      paint(parked, w.camera, {-600, y - 8}, {600, y + 8}, {125, 170, 200});
      EXPECT_EQ(w.after(40, parked), View::fine) << aside_mm;
    }
  }
}

}  // namespace watch_test
}  // namespace baize::vision
