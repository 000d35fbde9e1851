#include "render/difference.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <functional>
#include <iterator>
#include <tuple>

#include "render/venue.hpp"

namespace baize::render {
namespace {

constexpr double thinnest_mm = 6;  // of a shape that counts; guides are of lines and dots that are finer
constexpr double step_mm = 2;      // places and sizes are rounded to this

/// A flat thing on the glass, rounded so that it equals itself after a slight movement.
struct Mark {
  std::array<double, 9> look;  ///< its box and its colour
  std::size_t content = 0;     ///< a hash of its words or its bitmap
  double area_mm2 = 0;

  bool operator<(const Mark& other) const { return std::tie(look, content) < std::tie(other.look, other.content); }
};

Mark mark_of(const Box& box, Colour colour, double scale, std::size_t content, double area_mm2) {
  const auto steps = [&](double mm) { return std::round(mm * scale / step_mm); };
  return {{steps(box.centre.x), steps(box.centre.y), steps(box.width_mm), steps(box.height_mm),
           steps(box.angle * box.width_mm / 2), colour.red, colour.green, colour.blue, colour.alpha},
          content,
          area_mm2 * scale * scale};
}

std::size_t content_of(const Picture& picture) {
  if (const auto* thumbnail = std::get_if<Thumbnail>(&picture.source)) return std::hash<std::string>()(thumbnail->key);
  if (const auto* bitmap = std::get_if<0>(&picture.source)) return std::hash<const Bitmap*>()(bitmap->get());
  return 0;  // balls count for nothing in a close-up too
}

/// `scale` is the millimetres of glass to one of the layer's.
void add_marks(std::vector<Mark>& marks, const Layer& layer, double scale) {
  for (const auto& item : layer) {
    if (const auto* shape = std::get_if<Shape>(&item)) {
      const Box& box = shape->box;
      const double thickness_mm = shape->outline_mm > 0 ? shape->outline_mm : std::min(box.width_mm, box.height_mm);
      if (thickness_mm * scale < thinnest_mm) continue;
      marks.push_back(mark_of(box, shape->colour, scale, 0, box.width_mm * box.height_mm));
    } else if (const auto* text = std::get_if<Text>(&item)) {
      const double area_mm2 = static_cast<double>(text->words.size()) * text->capital_mm * text->capital_mm;
      marks.push_back(mark_of(text->box, text->colour, scale, std::hash<std::string>()(text->words), area_mm2));
    } else {
      const auto& picture = std::get<Picture>(item);
      const Box& box = picture.box;
      marks.push_back(mark_of(box, picture.colour, scale, content_of(picture), box.width_mm * box.height_mm));
    }
  }
}

std::vector<Mark> marks_of(const Scene& scene) {
  std::vector<Mark> marks;
  add_marks(marks, scene.on_cloth, venue_of(scene).scrolls() ? scene.overhead.mm_per_metre / 1000 : 1);
  add_marks(marks, scene.notices, 1);
  add_marks(marks, scene.controls, 1);
  std::ranges::sort(marks, std::less());
  return marks;
}

}  // namespace

bool same_ground(const Scene& a, const Scene& b) {
  return a.picture == b.picture && a.venue == b.venue && a.eye == b.eye && a.overhead == b.overhead && a.look == b.look;
}

double changed_share(const Scene& a, const Scene& b) {
  if (!same_ground(a, b)) return 1;
  std::vector<Mark> changed;
  std::ranges::set_symmetric_difference(marks_of(a), marks_of(b), std::back_inserter(changed), std::less());
  double area_mm2 = 0;
  for (const Mark& mark : changed) area_mm2 += mark.area_mm2;
  return std::min(1.0, area_mm2 / (a.picture.width_mm * a.picture.height_mm));
}

}  // namespace baize::render
