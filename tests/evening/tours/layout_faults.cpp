#include "evening/tours/layout_faults.hpp"

#include <algorithm>
#include <cmath>
#include <optional>

#include "render/text.hpp"
#include "ui/theme.hpp"

namespace baize::test {
namespace {

constexpr double tolerance_mm = 0.3;

/// Square to the glass.
struct Bounds {
  glm::dvec2 least;
  glm::dvec2 most;

  bool holds(const Bounds& other) const {
    return glm::all(glm::lessThanEqual(least - tolerance_mm, other.least)) &&
           glm::all(glm::lessThanEqual(other.most, most + tolerance_mm));
  }
  bool empty() const { return glm::any(glm::lessThanEqual(most, least + tolerance_mm)); }
  Bounds within(const Bounds& other) const { return {glm::max(least, other.least), glm::min(most, other.most)}; }
};

Bounds bounds_of(const render::Box& box) {
  const double along = std::abs(std::cos(box.angle));
  const double across = std::abs(std::sin(box.angle));
  const glm::dvec2 size(along * box.width_mm + across * box.height_mm, across * box.width_mm + along * box.height_mm);
  const glm::dvec2 centre(box.centre.x, box.centre.y);
  return {centre - size / 2.0, centre + size / 2.0};
}

/// From the tops of its first capitals to its last baseline, and a little more for tails and accents.
render::Box letters_box(const render::Text& text) {
  render::Box box = render::lines_box(text);
  box.height_mm -= (render::line_pitch - 1.2) * text.capital_mm;
  return box;
}

Bounds shown_bounds(const render::Text& text) {
  const Bounds all = bounds_of(letters_box(text));
  return text.clip ? all.within(bounds_of(*text.clip)) : all;
}

/// Whether a panel among those items hides that place.
bool hidden(std::span<const render::Layer::value_type> above, const Bounds& place) {
  return std::ranges::any_of(above, [&](const auto& item) {
    const auto* shape = std::get_if<render::Shape>(&item);
    return shape != nullptr && shape->colour.alpha > 0.9 && shape->outline_mm == 0 &&
           bounds_of(shape->box).holds(place) && (!shape->clip || bounds_of(*shape->clip).holds(place));
  });
}

bool only_names(std::string words, const std::vector<std::string>& names) {
  const std::size_t length = words.size();
  for (const std::string& name : names) {
    if (const std::size_t at = words.find(name); at != std::string::npos) words.erase(at, name.size());
  }
  return words.size() < length && words.size() <= std::string_view(" and ").size();
}

std::optional<std::string_view> fault_of(const render::Text& text, GlassSize picture,
                                         const std::vector<std::string>& names) {
  const render::TextExtent extent = render::measure(text);
  const bool has_name =
      std::ranges::any_of(names, [&](const auto& name) { return text.words.find(name) != std::string::npos; });
  const render::Box letters = letters_box(text);
  if (extent.missing_glyphs > 0) return "lacks a glyph";
  if (text.capital_mm < ui::least_capital_mm - 0.01) return "is too small";
  if (extent.shortened && !only_names(text.words, names)) return "is shortened";
  if (extent.shortened && extent.width_mm < 5 * text.capital_mm) return "is shortened to almost nothing";
  if (extent.word_broken && !has_name) return "breaks within a word";
  if (letters.height_mm > text.box.height_mm + tolerance_mm && (text.box.height_mm > 0 || extent.lines > 1))
    return "is higher than its box";
  if (!bounds_of({{}, picture.width_mm, picture.height_mm}).holds(shown_bounds(text))) return "is off the screen";
  // Only a list's top and foot may cut it.
  if (text.clip && std::abs(ui::to_local(*text.clip, letters.centre).x) + letters.width_mm / 2 >
                       text.clip->width_mm / 2 + tolerance_mm)
    return "is clipped";
  return std::nullopt;
}

/// Those of the table in play, or else of any pool table.
std::vector<GlassDisc> pockets_of(Visitor& visitor, double width_mm) {
  std::vector<GlassDisc> pockets;
  if (const games::billiards::TablePlay* play = visitor.table_if_any()) {
    const games::TableView& view = play->view();
    for (const physics::Pocket& pocket : view.table().pockets())
      pockets.push_back({view.to_glass(pocket.centre), view.to_glass({pocket.radius, 0}).x});
    return pockets;
  }
  for (const double y : {-1, 1}) {
    for (const GlassPoint place : {GlassPoint{-0.452, 0.232}, GlassPoint{0, 0.25}, GlassPoint{0.452, 0.232}})
      pockets.push_back({GlassPoint{place.x, y * place.y} * width_mm, 0.022 * width_mm});
  }
  return pockets;
}

}  // namespace

std::vector<std::string> text_faults(const render::Scene& scene, const std::vector<std::string>& names) {
  render::Layer all = scene.notices;
  all.insert(all.end(), scene.controls.begin(), scene.controls.end());
  const std::span items(all);
  std::vector<std::string> faults;
  std::vector<std::size_t> earlier;
  for (std::size_t index = 0; index < items.size(); ++index) {
    const auto* text = std::get_if<render::Text>(&items[index]);
    if (text == nullptr || text->words.empty() || text->colour.alpha < 0.05) continue;
    const Bounds place = shown_bounds(*text);
    if (place.empty() || hidden(items.subspan(index), place)) continue;
    if (const auto fault = fault_of(*text, scene.picture, names))
      faults.push_back(fmt::format("\"{}\" {}", text->words, *fault));
    for (const std::size_t under : earlier) {
      const auto& other = std::get<render::Text>(items[under]);
      const Bounds shared = place.within(shown_bounds(other));
      if (!shared.empty() && !hidden(items.subspan(under, index - under), shared))
        faults.push_back(fmt::format(R"("{}" overlaps "{}")", text->words, other.words));
    }
    earlier.push_back(index);
  }
  return faults;
}

std::vector<std::string> control_faults(Visitor& visitor, bool card) {
  constexpr double near_miss_mm = 3;  // by which a control takes fingers beyond its own edge
  app::Tabletop& tabletop = visitor.host.tabletop();
  games::Game* game = tabletop.replay() != nullptr ? tabletop.replay() : tabletop.game();
  const auto taken = [&](GlassPoint point) {
    return tabletop.overlay().covers(point) || (game != nullptr && game->covers(point));
  };
  const double width_mm = tabletop.picture().width_mm;

  std::vector<std::string> faults;
  for (const GlassDisc& pocket : pockets_of(visitor, width_mm)) {
    for (int spoke = 0; spoke < 12; ++spoke) {
      const double angle = spoke * std::numbers::pi / 6;
      const GlassPoint point =
          pocket.centre + GlassPoint{std::cos(angle), std::sin(angle)} * (pocket.radius_mm - near_miss_mm);
      if (!taken(point)) continue;
      faults.push_back(fmt::format("a control is over the pocket at {:.0f}, {:.0f}", point.x, point.y));
      break;
    }
  }
  if (card) return faults;

  // The playing surface and its cushions, at steps that no control can lie between.
  const GlassPoint half{0.4586 * width_mm - near_miss_mm, 0.2381 * width_mm - near_miss_mm};
  const double step_mm = ui::least_target_mm * ui::Rail(tabletop.picture(), ui::Edge::near).scale() + 2 * near_miss_mm;
  const int columns = static_cast<int>(half.x / step_mm) + 1;
  const int rows = static_cast<int>(half.y / step_mm) + 1;
  for (int column = -columns; column <= columns; ++column) {
    for (int row = -rows; row <= rows; ++row) {
      const GlassPoint point{half.x * column / columns, half.y * row / rows};
      if (!taken(point)) continue;
      faults.push_back(fmt::format("a control is over the cloth at {:.0f}, {:.0f}", point.x, point.y));
      return faults;
    }
  }
  return faults;
}

}  // namespace baize::test
