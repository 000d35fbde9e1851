#include "evening/visitor/visitor.hpp"

#include <algorithm>
#include <cmath>
#include <ranges>
#include <stdexcept>
#include <thread>

#include "core/language.hpp"
#include "games/billiards/lessons/lesson_screen.hpp"
#include "games/billiards/practice/drill_screen.hpp"
#include "games/billiards/practice/practice_screen.hpp"
#include "games/billiards/screens/match_screen.hpp"
#include "games/catalogue/catalogue.hpp"
#include "render/text.hpp"
#include "ui/theme.hpp"

namespace baize::test {
namespace {

using touch::Phase;

app::Host::Options options_in(const std::filesystem::path& folder, std::uint64_t seed, GlassSize picture) {
  load_phrases("data/languages");
  const std::filesystem::path file = folder / "settings.json";
  std::error_code ignored;
  return {.setup = {.picture = picture, .seed = seed},
          .settings = std::filesystem::exists(file, ignored) ? config::load_settings(file, games::house_settings())
                                                             : config::Settings{},
          .settings_file = file,
          .state_folder = folder};
}

template <typename T>
void append(std::vector<T>& all, const std::vector<T>& more) {
  all.insert(all.end(), more.begin(), more.end());
}

}  // namespace

Visitor::Visitor(const std::filesystem::path& folder, std::uint64_t seed, GlassSize picture)
    : host(options_in(folder, seed, picture)) {
  host.resume();
  turn(0);
}

void Visitor::turn(double seconds) {
  now += seconds;
  const auto disk_is_busy = [&] { return host.saving() || host.catching_up(); };
  do {
    const app::Host::Requests requests = host.advance(now);
    append(heard.messages, requests.messages);
    append(heard.knocks, requests.knocks);
    append(heard.commands, requests.commands);
    append(heard.warnings, requests.warnings);
    if (disk_is_busy()) std::this_thread::yield();
    if (host.tabletop().thinking()) std::this_thread::sleep_for(std::chrono::milliseconds(1));
  } while ((waits_for_disk && disk_is_busy()) || host.tabletop().thinking());
}

void Visitor::wait(double seconds) {
  const int turns = std::max(2, static_cast<int>(seconds / 0.25));
  for (int index = 0; index < turns; ++index) turn(seconds / turns);
}

void Visitor::wait_for_the_balls() {
  const auto states = [&] { return std::ranges::count(heard.messages, "state", &broadcast::Message::type); };
  const double start = now;
  for (const auto before = states(); states() == before && now < start + 90;) turn(0.25);
}

std::optional<render::Box> Visitor::find(std::string_view words) {
  const render::Layer controls = scene().controls;
  for (const auto& item : controls | std::views::reverse) {
    const auto* text = std::get_if<render::Text>(&item);
    if (text == nullptr || (text->words != words && text->words != translated(words))) continue;
    const render::Box box = render::lines_box(*text);
    if (!text->clip || std::abs(ui::to_local(*text->clip, box.centre).y) < text->clip->height_mm / 2) return box;
  }
  return std::nullopt;
}

render::Layer Visitor::all_on_show() {
  render::Scene shown = scene();
  append(shown.on_cloth, shown.notices);
  append(shown.on_cloth, shown.controls);
  return shown.on_cloth;
}

bool Visitor::reads(std::string_view part) {
  return std::ranges::any_of(all_on_show(), [&](const auto& item) {
    const auto* text = std::get_if<render::Text>(&item);
    return text != nullptr && text->words.find(part) != std::string::npos;
  });
}

bool Visitor::scroll_to(std::string_view words) {
  const auto listed = [this] {
    std::vector<render::Text> texts;
    const render::Layer controls = scene().controls;
    for (const auto& item : controls) {
      const auto* text = std::get_if<render::Text>(&item);
      if (text != nullptr && text->clip) texts.push_back(*text);
    }
    return texts;
  };
  if (find(words)) return true;
  std::vector<render::Box> windows;
  for (const render::Text& text : listed()) {
    if (std::ranges::count(windows, *text.clip) == 0) windows.push_back(*text.clip);
  }
  for (const render::Box& window : windows) {
    for (const double way : {1, -1}) {
      for (std::vector<render::Text> before; listed() != before;) {
        before = listed();
        const double reach_mm = 0.35 * way * window.height_mm;
        drag(ui::from_local(window, {0, -reach_mm}), ui::from_local(window, {0, reach_mm}), 0.1);  // no fling
        if (find(words)) return true;
      }
    }
  }
  return false;
}

GlassPoint Visitor::where(std::string_view words) {
  if (scroll_to(words)) return find(words)->centre;
  throw std::runtime_error(fmt::format("the table does not show \"{}\"", words));
}

void Visitor::contact(int id, Phase phase, GlassPoint at) {
  if (phase == Phase::down) scene();  // they touch what they see
  const GlassSize glass = host.tabletop().picture();
  host.tabletop().touch({now, id, phase, {0.5 + at.x / glass.width_mm, 0.5 - at.y / glass.height_mm}}, now);
}

void Visitor::tap(GlassPoint at) {
  contact(0, Phase::down, at);
  turn(0.08);
  contact(0, Phase::up, at);
  wait(0.2);
}

void Visitor::drag(GlassPoint from, GlassPoint to, double rest_seconds) {
  constexpr int steps = 20;
  contact(0, Phase::down, from);
  turn(0.1);
  for (int step = 1; step <= steps; ++step) {
    contact(0, Phase::move, from + (to - from) * (1.0 * step / steps));
    turn(0.03);
  }
  if (rest_seconds > 0) turn(rest_seconds);
  contact(0, Phase::up, to);
  wait(0.2);
}

void Visitor::tap_menu() { tap(ui::Rail(host.tabletop().picture(), ui::Edge::near).menu_button().centre); }

void Visitor::hold(std::string_view words) {
  const GlassPoint at = where(words);
  contact(0, Phase::down, at);
  wait(1.3);
  contact(0, Phase::up, at);
  wait(0.2);
}

void Visitor::type(std::string_view letters) {
  for (const char letter : letters) tap(std::string_view(&letter, 1));
  tap("Done");
}

const games::billiards::TablePlay* Visitor::table_if_any() {
  using namespace games::billiards;
  const games::Game* game = host.tabletop().game();
  if (const auto* screen = dynamic_cast<const MatchScreen*>(game)) return &screen->play();
  if (const auto* screen = dynamic_cast<const PracticeScreen*>(game)) return &screen->play();
  if (const auto* screen = dynamic_cast<const LessonScreen*>(game)) return &screen->play();
  if (const auto* screen = dynamic_cast<const DrillScreen*>(game)) return &screen->play();
  return nullptr;
}

const games::billiards::TablePlay& Visitor::table() {
  if (const games::billiards::TablePlay* play = table_if_any()) return *play;
  throw std::runtime_error("no game of billiards is on the table");
}

void Visitor::aim(double azimuth) {
  constexpr double beyond_reach_mm = 19;  // nearer, it would pick up a ball in hand
  if (table().card_is_open()) tap("Close");
  const double away_mm = std::max(beyond_reach_mm, 1.5 * ball().radius_mm + 1);
  tap(ball().centre + GlassPoint{std::cos(azimuth), std::sin(azimuth)} * away_mm);
}

void Visitor::pull(double power) {
  const render::Box slider = table().boxes().slider;
  drag(ui::PowerSlider::point_at(slider, 0), ui::PowerSlider::point_at(slider, power));
}

void Visitor::pull_cue(double power) { drag(table().shooting().pull_point(0), table().shooting().pull_point(power)); }

void Visitor::tap_on_rail(std::string_view label) {
  if (!find(label)) tap("More");
  tap(label);
}

void Visitor::set_spin(double side, double height) {
  tap_on_rail("Spin");
  scene();
  const render::Box disc = table().box_of("Spin disc").value();
  tap(ui::from_local(disc, GlassPoint{side, height} * (disc.height_mm / 2)));
  tap("Close");
}

}  // namespace baize::test
