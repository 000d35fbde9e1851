#include <algorithm>
#include <chrono>
#include <thread>

#include "demo/drawn_camera.hpp"
#include "demo/inset.hpp"
#include "evening/tours/tour.hpp"
#include "setup/step.hpp"

// Set-up's steps are begun one by one, since reaching the later ones takes a solver. tests/setup walks through them
// all, with their refusals, and makes the same checks.
namespace baize::test {
namespace {

/// The demonstration's camera, for as long as it is plugged in.
class TouringCamera final : public vision::LiveCamera {
 public:
  std::vector<vision::CameraChoice> choices() const override {
    return plugged_in ? std::vector<vision::CameraChoice>{{"/dev/video0", "HD Pro Webcam"}, {"/dev/video2", "Laptop"}}
                      : std::vector<vision::CameraChoice>{};
  }
  void open(const std::string& /*device*/) override {}
  vision::CameraStatus status() const override {
    return {plugged_in ? vision::CameraState::working : vision::CameraState::not_found};
  }
  std::vector<vision::Frame> take_frames() override { return {}; }
  void fix_focus() override {}
  void fix_light() override {}
  std::optional<calibration::CameraControls> fixed_controls() const override { return std::nullopt; }

  demo::DrawnCamera drawn;
  bool plugged_in = false;
};

void tour_set_up(Sitting& sitting) {
  using setup::Page;
  TouringCamera camera;
  const GlassSize screen = sitting.visitor.host.tabletop().picture();
  setup::SetupState state{camera, {.old = {.screen = screen}, .has_panel = true, .first_start = true}, {1280, 720}};
  const auto stop = [&](const std::string& name, Page page) {
    sitting.snap(name, begin_step(page, state)->scene({}, 1));
  };
  stop("setup-touch", Page::touch);
  stop("setup-welcome", Page::offer);
  stop("setup-no-camera", Page::camera);

  camera.plugged_in = true;
  const std::unique_ptr<setup::Step> aiming = begin_step(Page::camera, state);
  aiming->advance({}, 0);
  const render::Scene first = aiming->scene({}, 1);
  camera.drawn.set_screen(*std::get<0>(std::get<render::Picture>(first.controls.front()).source));
  const std::array frames{vision::Frame{camera.drawn.photograph(std::nullopt)}};
  const auto is_judged = [&] {
    return std::ranges::any_of(aiming->scene({}, 1).controls, [](const auto& item) {
      const auto* text = std::get_if<render::Text>(&item);
      return text != nullptr && (text->colour == ui::well || text->colour == ui::warning);
    });
  };
  for (aiming->advance(frames, 0); !is_judged(); aiming->advance({}, 0))
    std::this_thread::sleep_for(std::chrono::milliseconds(20));
  sitting.snap("setup", aiming->scene({}, 1));

  state.lens_height_mm = 1230;
  stop("setup-diagonal", Page::diagonal);
  stop("setup-height", Page::height);
  stop("setup-pattern", Page::pattern);
  const std::unique_ptr<setup::Step> starved = begin_step(Page::pattern, state);
  starved->advance({}, 60);
  sitting.snap("setup-refused", starved->scene({}, 1));

  state.draft.optics = {.screen = screen, .camera = camera.drawn.calibration().camera};
  state.camera_fit = {.rms_mm = 0.14};
  stop("setup-light", Page::light);
  stop("setup-cue", Page::cue);
  stop("setup-raised-cue", Page::raised_cue);
  stop("setup-strokes", Page::strokes);
  state.touch_miss = 0.002;
  state.draft.optics->cue = {.bands_mm = vision::CueTape{}.bands_mm};
  stop("setup-result", Page::result);
}

/// Its camera needs a window, so scripts/take-pictures has the program itself take the manual's picture.
void tour_demonstration(Sitting& sitting) {
  sitting.visitor.start("practice");
  sitting.visitor.host.tabletop().lay_out({});  // it has the usual screen, whatever the table's
  sitting.visitor.wait(0.4);
  render::Scene scene = sitting.visitor.scene();
  demo::Inset inset;
  inset.make_way(scene, sitting.visitor.ball().centre, 0, 0);
  const auto cloth = std::make_shared<render::Bitmap>(render::Bitmap{2, 1, {9, 70, 50, 255, 9, 90, 60, 255}});
  inset.draw(scene, {.picture = cloth, .speed = 2.5}, 1);
  sitting.snap("demonstration", scene);
}

const bool set_up_listed = add_tour("setup", tour_set_up);
const bool demonstration_listed = add_tour("demonstration", tour_demonstration);

}  // namespace
}  // namespace baize::test
