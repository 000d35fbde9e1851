#include "games/curling/controls/guide.hpp"

#include "games/curling/rules/slide.hpp"
#include "games/kit/messages.hpp"

namespace baize::games::curling {
namespace {

std::vector<Vec2> unswept_path(const Sheet& sheet, const Delivery& delivery) {
  constexpr double metres_apart = 0.15;
  constexpr double past_the_hog = 1.5;  // m
  std::vector<Vec2> path{sheet.hack()};
  for (Slide slide(sheet, {}, {}, delivery, 0.02); !slide.over() && slide.thrown() != nullptr; slide.step()) {
    const Vec2 place = slide.thrown()->stone.pos;
    if (place.x > sheet.hog_line() + past_the_hog) break;
    if (glm::distance(place, path.back()) >= metres_apart) path.push_back(place);
  }
  return path;
}

}  // namespace

std::optional<broadcast::Message> Guide::follow(const Sheet& sheet, const Delivery& delivery,
                                                const std::optional<Vec2>& target, double now) {
  constexpr std::size_t phones_step = 12;  // they get one point in so many, and the last
  if (path_.empty() || shown_ != delivery) {
    shown_ = delivery;
    path_ = unswept_path(sheet, delivery);
    std::vector<Vec2> line;
    for (std::size_t index = 0; index + 1 < path_.size(); index += phones_step) line.push_back(path_[index]);
    line.push_back(path_.back());
    pacer_.offer(aim_message({&line, 1}, target));
  }
  return pacer_.due(now);
}

void Guide::forget() {
  path_.clear();
  pacer_.forget();
}

}  // namespace baize::games::curling
