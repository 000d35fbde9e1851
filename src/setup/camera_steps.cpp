#include <algorithm>
#include <utility>

#include <opencv2/imgproc.hpp>

#include "calibration/calibrate.hpp"
#include "calibration/framing.hpp"
#include "calibration/pattern.hpp"
#include "calibration/ranks.hpp"
#include "core/input_error.hpp"
#include "core/language.hpp"
#include "core/sentence.hpp"
#include "setup/card.hpp"
#include "setup/drawings.hpp"
#include "setup/step.hpp"
#include "ui/diagnostics.hpp"
#include "ui/theme.hpp"

namespace baize::setup {
namespace {

std::shared_ptr<const render::Bitmap> bitmap_of(const cv::Mat& image, cv::ColorConversionCodes to_rgba) {
  render::Bitmap bitmap{image.cols, image.rows, std::vector<std::uint8_t>(4 * image.total())};
  cv::cvtColor(image, cv::Mat(image.size(), CV_8UC4, bitmap.rgba.data()), to_rgba);
  return std::make_shared<const render::Bitmap>(std::move(bitmap));
}

render::Picture pattern_picture(const SetupState& state) {
  return {{{}, state.sheet().width_mm, state.sheet().height_mm},
          bitmap_of(calibration::draw_pattern({state.pixels[0], state.pixels[1]}), cv::COLOR_GRAY2RGBA)};
}

/// Choosing a camera by its live picture, and aiming it. The pattern shows round the card, for judging the aim.
class CameraStep final : public Step {
 public:
  explicit CameraStep(SetupState& shared) : Step(shared), pattern_(pattern_picture(shared)) {}

  void advance(std::span<const vision::Frame> frames, double /*seconds*/) override {
    choices_ = state.camera.choices();
    // The old choice stands while there are none, since the first list takes a moment to come.
    if (choices_.empty() || awaits_own_camera()) return forget_picture();
    if (chosen() == choices_.end()) open(choices_.front().device);
    if (!opened_) open(state.device);  // back on automatic, if this is a second visit
    if (is_ready(judging_)) framing_ = judging_.get();
    if (frames.empty()) return;

    constexpr int preview_width_px = 480;
    const cv::Mat image = frames.back().image.whole();
    cv::Mat small;
    cv::resize(image, small, {preview_width_px, preview_width_px * image.rows / image.cols}, 0, 0, cv::INTER_AREA);
    preview_ = bitmap_of(small, cv::COLOR_BGR2RGBA);
    if (!judging_.valid()) judging_ = std::async(std::launch::async, calibration::judge_framing, image);
  }

  std::vector<ui::Placed> cards() override {
    using ui::Icon;
    Speech speech = words();
    ui::Widget said = std::move(speech.body).grown();
    speech.body = has_camera() ? ui::row({view(), std::move(said)}, 7)
                               : ui::row({std::move(said), table_drawing(Measure::none)}, 14);
    speech.buttons = {state.cancel_button(),
                      ui::with(Icon::finger, ui::button(tr("No camera"), [this] { do_without(); }))};
    if (choices_.size() > 1 || awaits_own_camera()) {
      const auto other = choices_.end() - chosen() <= 1 ? choices_.begin() : chosen() + 1;
      speech.buttons.push_back(
          ui::with(Icon::swap, ui::button(tr("Another"), [this, device = other->device] { open(device); })));
    }
    if (works()) speech.buttons.push_back(state.button_to(Page::diagonal, Icon::tick, tr("Use this"), usable()));
    return {has_camera() ? middle_card(state, std::move(speech)) : whole_page(state, std::move(speech))};
  }

 private:
  void draw_ground(render::Layer& layer) const override {
    if (!has_camera()) return Step::draw_ground(layer);
    layer.emplace_back(pattern_);
  }

  Speech words() const {
    const vision::CameraStatus status = state.camera.status();
    if (choices_.empty()) {
      const bool absent = status.state == vision::CameraState::not_found || status.detail.empty();
      return {tr("No camera found"),
              ui::label(absent ? tr("Plug a USB camera in, and its picture will show here. Or go on without one, and "
                                    "play by touch.")
                               : sentence(status.detail),
                        ui::style::body.sized(7.5))};
    }
    if (awaits_own_camera())
      return {tr("Plug in the table's camera"),
              ui::label(tr("Or tap Another, to switch on a different one."), ui::style::body.sized(7.5))};
    const std::string advice = state.camera_fault().value_or(framing_ ? framing_->advice() : "");
    return {tr("Aim the camera at the screen"),
            ui::column({ui::label(chosen()->name, ui::style::note),
                        ui::label(advice, ui::style::strong.in(usable() ? ui::well : ui::warning))},
                       2)};
  }

  /// The camera's picture, or the place for it.
  ui::Widget view() const {
    const auto draw = [picture = works() ? preview_ : nullptr](render::Layer& layer, const render::Box& box) {
      ui::draw_panel(layer, box, ui::night, 3);
      if (!picture) return ui::draw_icon(layer, {box.centre, 26, 26}, ui::Icon::camera, ui::raised_slate);
      layer.emplace_back(render::Picture{.box = ui::fitted(*picture, box), .source = picture, .corner_mm = 3});
    };
    return ui::canvas(0, 0, draw).sized(136, 76.5);
  }

  bool has_camera() const { return !choices_.empty() && !awaits_own_camera(); }
  bool usable() const { return works() && framing_ && framing_->usable(); }
  std::vector<vision::CameraChoice>::const_iterator chosen() const {
    return std::ranges::find(choices_, state.device, &vision::CameraChoice::device);
  }
  /// No other camera is switched on unasked in place of one that has been chosen.
  bool awaits_own_camera() const { return !choices_.empty() && !state.device.empty() && chosen() == choices_.end(); }
  bool works() const { return preview_ && state.camera.status().state == vision::CameraState::working; }

  void open(const std::string& device) {
    forget_picture();
    state.device = device;
    state.camera.open(device);
    opened_ = true;
  }

  void forget_picture() {
    opened_ = false;
    preview_.reset();
    framing_.reset();
  }

  /// What an earlier set-up knew of the camera and the screen stays as it was.
  void do_without() {
    state.device.clear();
    state.camera_fit.reset();
    state.draft.screen = state.beginning.old.screen;
    state.draft.optics = state.beginning.old.optics;
    state.next = state.draft.optics ? Page::result : Page::diagonal;
  }

  render::Picture pattern_;
  std::vector<vision::CameraChoice> choices_;
  bool opened_ = false;
  std::shared_ptr<const render::Bitmap> preview_;
  std::future<calibration::Framing> judging_;
  std::optional<calibration::Framing> framing_;
};

/// Shows the pattern and nothing else, fixes the focus on it, and then solves the camera from it. Focusing changes a
/// lens's focal length, so the order matters.
class PatternStep final : public Step {
 public:
  explicit PatternStep(SetupState& shared) : Step(shared), pattern_(pattern_picture(shared)) {}

  void advance(std::span<const vision::Frame> frames, double seconds) override {
    constexpr double settling_seconds = 2;  // for the hand to leave, and the automatic exposure to follow
    constexpr double longest_wait_seconds = 12;
    constexpr std::size_t frames_to_average = 8;
    if (!refusal_.empty()) return;
    if (is_ready(solving_)) take_solution();
    if (solving_.valid() || state.next || !refusal_.empty() || seconds < settling_seconds) return;

    if (!std::exchange(focusing_, true)) state.camera.fix_focus();
    if (!frames.empty()) last_frame_at_ = seconds;
    if (!focused_) {
      focused_ = state.camera.fixed_controls().has_value();  // the frames in hand may be from before
    } else {
      for (const vision::Frame& frame : frames) pictures_.push_back(frame.image.whole());
    }
    if (pictures_.size() >= frames_to_average) {
      solving_ = std::async(std::launch::async, [pictures = std::exchange(pictures_, {}), screen = state.draft.screen,
                                                 height_mm = state.lens_height_mm] {
        return calibration::calibrate_camera(pictures, screen, height_mm);
      });
    } else if (seconds > last_frame_at_ + longest_wait_seconds) {
      refusal_ = tr("The camera sends too few pictures. Check its cable, or give it more light.");
    }
  }

  std::vector<ui::Placed> cards() override {
    using ui::Icon;
    if (refusal_.empty()) return {};
    return {refusal_page(state, refusal_,
                         {state.cancel_button(), state.button_to(Page::camera, Icon::camera, tr("Aim the camera")),
                          state.button_to(Page::diagonal, Icon::move, tr("Measure again")),
                          state.button_to(Page::pattern, Icon::again, tr("Try again"), true)})};
  }

 private:
  void draw_ground(render::Layer& layer) const override {
    if (!refusal_.empty()) return Step::draw_ground(layer);
    layer.emplace_back(pattern_);
  }

  void take_solution() {
    constexpr int tries = 3;  // an arm that was slow to leave spoils only the first
    try {
      const calibration::CameraFit fit = solving_.get();
      state.draft.optics = {.screen = state.draft.screen, .camera = fit.camera, .device = state.device};
      state.camera_fit = fit;
      state.next = Page::light;
    } catch (const InputError& error) {
      if (++failures_ == tries) refusal_ = error.what();
      if (failures_ == tries - 1) focusing_ = focused_ = false;  // it may have been focused on that arm
    }
  }

  render::Picture pattern_;
  std::vector<cv::Mat> pictures_;
  std::future<calibration::CameraFit> solving_;
  bool focusing_ = false;
  bool focused_ = false;
  double last_frame_at_ = 0;
  int failures_ = 0;
  std::string refusal_;
};

/// The middling level of the cloth in a picture, beyond the card along the screen's near edge.
double cloth_level(const cv::Mat& picture, const calibration::Calibration& optics) {
  std::vector<int> levels;
  for (const double across : {-0.4, -0.2, 0.0, 0.2, 0.4}) {
    for (const double up : {0.0, 0.2, 0.4}) {
      const auto pixel = optics.camera.project({across * optics.screen.width_mm, up * optics.screen.height_mm, 0});
      if (!pixel) continue;
      const cv::Point at(cvRound(pixel->u), cvRound(pixel->v));
      if (cv::Rect({}, picture.size()).contains(at)) levels.push_back(std::ranges::max(picture.at<cv::Vec3b>(at).val));
    }
  }
  return levels.empty() ? 0 : calibration::median(levels);
}

/// Fixes exposure and white balance while the screen is as bright as in play, and looks at what came of it.
class LightStep final : public Step {
 public:
  using Step::Step;

  void advance(std::span<const vision::Frame> frames, double seconds) override {
    constexpr double settling_seconds = 1.5;  // the automatics have been looking at the pattern
    if (seconds < settling_seconds || !refusal_.empty()) return;
    if (!std::exchange(asked_, true)) state.camera.fix_light();
    if (!controls_) {
      controls_ = state.camera.fixed_controls();  // the frames in hand may be from before
    } else if (!frames.empty()) {
      judge(cloth_level(frames.back().image.whole(), *state.draft.optics));
    }
  }

  std::vector<ui::Placed> cards() override {
    if (refusal_.empty()) {
      return {edge_card(state, {tr("Fixing exposure and colour"),
                                ui::label(state.camera_fault().value_or(tr("Stand clear for a few seconds more."))),
                                {state.cancel_button()}})};
    }
    return {refusal_page(state, refusal_,
                         {state.cancel_button(), state.button_to(Page::camera, ui::Icon::camera, tr("Aim the camera")),
                          state.button_to(Page::light, ui::Icon::again, tr("Try again"), true)})};
  }

 private:
  void draw_ground(render::Layer& layer) const override {
    refusal_.empty() ? fill(layer, state.sheet(), cloth) : Step::draw_ground(layer);
  }

  void judge(double level) {
    constexpr double darkest = 40;     // below this, noise and the JPEG's steps swamp a band's colour
    constexpr double brightest = 245;  // the cloth itself is clipped, and all that is paler with it
    if (level < darkest) {
      refusal_ =
          tr("The camera's picture is too dark. Turn up the screen's brightness, and keep lamps and windows out "
             "of the camera's view.");
    } else if (level > brightest) {
      refusal_ =
          tr("The camera's picture stays white at every exposure. Dim the screen or the room, or use another "
             "camera.");
    } else {
      state.draft.optics->controls = *controls_;
      state.next = Page::cue;
    }
  }

  bool asked_ = false;
  std::optional<calibration::CameraControls> controls_;
  std::string refusal_;
};

}  // namespace

std::unique_ptr<Step> camera_step(SetupState& state) { return std::make_unique<CameraStep>(state); }

std::unique_ptr<Step> pattern_step(SetupState& state) { return std::make_unique<PatternStep>(state); }

std::unique_ptr<Step> light_step(SetupState& state) { return std::make_unique<LightStep>(state); }

}  // namespace baize::setup
