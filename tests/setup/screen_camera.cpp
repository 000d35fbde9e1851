#include "screen_camera.hpp"

#include <opencv2/imgproc.hpp>

namespace baize::test {

ScreenCamera::ScreenCamera(const calibration::CameraModel& model, GlassSize screen)
    : studio_(model), screen_pixel_of_(model.picture, CV_32FC2) {
  screen_pixel_of_.forEach<cv::Vec2f>([&](cv::Vec2f& place, const int* at) {
    const GlassPoint point = model.to_glass({1.0 * at[1], 1.0 * at[0]}, 0).value();
    place = cv::Vec2d((0.5 + point.x / screen.width_mm) * pixels[0] - 0.5,
                      (0.5 - point.y / screen.height_mm) * pixels[1] - 0.5);
  });
}

std::vector<vision::CameraChoice> ScreenCamera::choices() const {
  if (!plugged_in) return {};
  return {{"/dev/laptop", "The laptop's own camera"}, {"/dev/overhead", "The camera over the table"}};
}

void ScreenCamera::fix_focus() {
  hunting_blur_px = 0;
  controls_ = {{"focus", 15}};
}

void ScreenCamera::fix_light() {
  brightness_ = fixed_brightness;
  controls_.value()["exposure"] = 30;
}

void ScreenCamera::film(const render::Scene& scene, double now) {
  if (scene != scene_) {
    scene_ = scene;
    renderer_.draw(scene, pixels[0], pixels[1]);
    render::Bitmap bitmap = renderer_.read_pixels();
    cv::cvtColor(cv::Mat(bitmap.height, bitmap.width, CV_8UC4, bitmap.rgba.data()), shown_, cv::COLOR_RGBA2BGR);
  }
  if (opened_.empty()) return;

  cv::Mat picture(screen_pixel_of_.size(), CV_8UC3, cv::Scalar::all(35));
  if (opened_ == "/dev/overhead") {
    cv::remap(shown_, picture, screen_pixel_of_, {}, cv::INTER_LINEAR, cv::BORDER_CONSTANT, cv::Scalar::all(35));
    cv::GaussianBlur(picture, picture, {}, blur_px + hunting_blur_px);
    if (cue) add_cue(picture);
  }
  picture *= brightness_;
  frames_.push_back({picture, now});
}

/// The studio draws a cue on plain cloth. With that cloth in the screen's own colour, its soft edges carry over.
void ScreenCamera::add_cue(cv::Mat& picture) {
  const auto& ground = shown_.at<cv::Vec3b>(2, 2);
  const cv::Vec3b ground_rgb{ground[2], ground[1], ground[0]};
  const cv::Mat with_cue = studio_.photograph({.cloth_rgb = ground_rgb, .cues = {*cue}, .blur_light = true});
  cv::Mat difference;
  cv::absdiff(with_cue, studio_.photograph({.cloth_rgb = ground_rgb}), difference);
  cv::Mat unchanged;
  cv::inRange(difference, cv::Scalar::all(0), cv::Scalar::all(25), unchanged);
  cv::erode(unchanged, unchanged, cv::Mat(), {-1, -1}, 2);
  with_cue.copyTo(picture, ~unchanged);
}

}  // namespace baize::test
