#include "ui/widget.hpp"

#include <algorithm>
#include <utility>

#include "render/text.hpp"
#include "ui/layout.hpp"

namespace baize::ui {
namespace {

Widget group(Widget::Flow flow, std::vector<Widget> children, double gap_mm) {
  using enum Widget::Flow;
  double widest_mm = 0;
  double sum_mm = children.empty() ? 0 : -gap_mm;
  for (const Widget& child : children) {
    widest_mm = std::max(widest_mm, natural_width(child));
    sum_mm += natural_width(child) + gap_mm;
  }
  return {.flow = flow,
          .children = std::make_shared<const std::vector<Widget>>(std::move(children)),
          .content_width_mm = flow == row || flow == wrap ? sum_mm : widest_mm,
          .gap_mm = gap_mm};
}

}  // namespace

Widget Widget::grown(double share) && {
  growth = share;
  return std::move(*this);
}

Widget Widget::sized(double width_mm, double height_mm) && {
  fixed = {width_mm, height_mm};
  return std::move(*this);
}

Widget Widget::at_least(double width_mm, double height_mm) && {
  least = {width_mm, height_mm};
  return std::move(*this);
}

Widget Widget::unwrapped() && {
  least.width_mm = content_width_mm;
  return std::move(*this);
}

Widget Widget::yielding() && {
  content_width_mm = 0;
  return std::move(*this);
}

Widget Widget::padded(double sides_mm, double ends_mm) && {
  padding_mm = {sides_mm, ends_mm};
  return std::move(*this);
}

Widget Widget::on_panel(render::Colour colour, double corner_mm) && {
  return std::move(*this).painted(
      [colour, corner_mm](render::Layer& layer, const render::Box& box) { draw_panel(layer, box, colour, corner_mm); });
}

Widget Widget::painted(Painter behind) && {
  if (!paint) {
    paint = std::move(behind);
  } else {
    paint = [behind = std::move(behind), front = std::move(paint)](render::Layer& layer, const render::Box& box) {
      behind(layer, box);
      front(layer, box);
    };
  }
  return std::move(*this);
}

Widget Widget::named(std::string new_name) && {
  name = std::move(new_name);
  return std::move(*this);
}

Widget Widget::tapped(Action action) && {
  act = std::move(action);
  return std::move(*this);
}

Widget Widget::held(Action action) && {
  needs_hold = true;
  return std::move(*this).tapped(std::move(action));
}

Widget Widget::followed(Follower follower) && {
  follow = std::move(follower);
  return std::move(*this);
}

Widget label(std::string words, const TextStyle& style) {
  Widget made{.text = text_in({}, std::move(words), style)};
  made.content_width_mm = render::measure(*made.text).width_mm;
  return made;
}

Widget one_line(std::string name, const TextStyle& style) {
  Widget made = label(std::move(name), style);
  made.text->overflow = render::Overflow::shorten;
  return made;
}

Widget icon(Icon which, double size_mm, render::Colour colour) {
  return canvas(size_mm, size_mm, [=](render::Layer& layer, const render::Box& box) {
    draw_icon(layer, {box.centre, size_mm, size_mm}, which, colour);
  });
}

Widget canvas(double width_mm, double height_mm, Painter paint) {
  return {.paint = std::move(paint), .least = {width_mm, height_mm}};
}

Widget picture(decltype(render::Picture::source) source, double width_mm, double height_mm, double corner_mm) {
  return canvas(width_mm, height_mm, [source = std::move(source), corner_mm](render::Layer& layer, const auto& box) {
    layer.emplace_back(render::Picture{.box = box, .source = source, .corner_mm = corner_mm});
  });
}

Widget spacer() { return Widget{}.grown(); }

Widget row(std::vector<Widget> children, double gap_mm) {
  return group(Widget::Flow::row, std::move(children), gap_mm);
}

Widget column(std::vector<Widget> children, double gap_mm) {
  return group(Widget::Flow::column, std::move(children), gap_mm);
}

Widget stack(std::vector<Widget> children) { return group(Widget::Flow::stack, std::move(children), 0); }

Widget wrapped(std::vector<Widget> children, double gap_mm) {
  return group(Widget::Flow::wrap, std::move(children), gap_mm);
}

Widget grid(std::vector<Widget> children, double least_width_mm, double gap_mm) {
  Widget made = group(Widget::Flow::grid, std::move(children), gap_mm);
  made.cell_mm = least_width_mm;
  made.content_width_mm = least_width_mm;
  return made;
}

Widget list(std::string name, Widget content) {
  return group(Widget::Flow::scroll, {std::move(content)}, 0).named(std::move(name));
}

Widget long_list(std::string name, Rows rows, double gap_mm) {
  return {.flow = Widget::Flow::scroll,
          .rows = std::make_shared<const Rows>(std::move(rows)),
          .name = std::move(name),
          .gap_mm = gap_mm};
}

}  // namespace baize::ui
