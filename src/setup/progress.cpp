#include "setup/progress.hpp"

#include <algorithm>
#include <utility>

#include "core/language.hpp"

namespace baize::setup {
namespace {

struct Stage {
  Page last;
  ui::Icon icon;
  std::string name;
};

std::vector<Stage> stages_of(const SetupState& state) {
  using ui::Icon;
  std::vector<Stage> all{{Page::touch, Icon::finger, tr("Touch")}, {Page::camera, Icon::camera, tr("Camera")},
                         {Page::height, Icon::move, tr("Sizes")},  {Page::light, Icon::eye, tr("Focus")},
                         {Page::raised_cue, Icon::cue, tr("Cue")}, {Page::strokes, Icon::target, tr("Trial")},
                         {Page::result, Icon::flag, tr("Finish")}};
  if (!state.beginning.has_panel) all.erase(all.begin());
  // Once the camera has been declined, its stages will not come.
  if (state.page > Page::camera && state.device.empty())
    std::erase_if(all, [](const Stage& stage) { return stage.last > Page::height && stage.last < Page::result; });
  return all;
}

std::size_t present(const std::vector<Stage>& all, Page page) {
  return std::ranges::count_if(all, [page](const Stage& stage) { return stage.last < page; });
}

render::Colour colour_of(std::size_t index, std::size_t reached) {
  if (index == reached) return ui::brass;
  return index < reached ? ui::well : ui::quiet_ink.faded(0.28);
}

}  // namespace

ui::Widget stages(const SetupState& state) {
  constexpr double radius_mm = 9;
  const std::vector<Stage> all = stages_of(state);
  const std::size_t reached = present(all, state.page);
  std::vector<ui::Widget> marks;
  marks.reserve(all.size());
  for (std::size_t index = 0; index < all.size(); ++index) {
    const ui::Icon icon = index < reached ? ui::Icon::tick : all[index].icon;
    const auto draw = [=](render::Layer& layer, const render::Box& box) {
      const GlassPoint gap{radius_mm + 3, 0};
      if (index > 0) {
        layer.emplace_back(render::line(box.centre - GlassPoint{box.width_mm, 0} + gap, box.centre - gap, 1.5,
                                        index <= reached ? ui::well : colour_of(index, reached)));
      }
      layer.emplace_back(render::disc({box.centre, radius_mm}, colour_of(index, reached)));
      ui::draw_icon(layer, {box.centre, 10, 10}, icon, index <= reached ? ui::night : ui::ink);
    };
    const ui::TextStyle style = index == reached ? ui::style::strong.in(ui::brass) : ui::style::note;
    marks.push_back(
        ui::column({ui::canvas(0, 2 * radius_mm, draw), ui::label(all[index].name, style.centred())}, 1).grown());
  }
  return ui::row(std::move(marks), 0);
}

ui::Widget stage_count(const SetupState& state) {
  const std::vector<Stage> all = stages_of(state);
  const std::size_t reached = present(all, state.page);
  std::vector<ui::Widget> bar;
  bar.reserve(all.size());
  for (std::size_t index = 0; index < all.size(); ++index) {
    const auto draw = [colour = colour_of(index, reached)](render::Layer& layer, const render::Box& box) {
      layer.emplace_back(render::Shape{box, box.height_mm / 2, colour});
    };
    bar.push_back(ui::canvas(0, 2.4, draw).grown());
  }
  ui::Widget count = ui::label(tr("Step {} of {}", reached + 1, all.size()), ui::style::note.centred());
  const double width_mm = count.content_width_mm + 2;
  return ui::column({std::move(count), ui::row(std::move(bar), 1)}, 0.5).sized(width_mm, 0);
}

}  // namespace baize::setup
