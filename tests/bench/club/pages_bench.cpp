// What the frame's thread spends on a page of a large club, while a finger drags its list to and fro. `worst_ms` is the
// slowest frame, the one that opens the page included.
#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <ctime>
#include <map>

#include "app/play/tabletop.hpp"
#include "app/play/window.hpp"
#include "club/books.hpp"
#include "club/events/events.hpp"
#include "club/queue/queue.hpp"
#include "games/catalogue/catalogue.hpp"
#include "made_up_club.hpp"
#include "render/renderer.hpp"
#include "ui/club/events/pages.hpp"
#include "ui/club/people/pages.hpp"
#include "ui/club/people/picker.hpp"
#include "ui/club/people/seating.hpp"
#include "ui/club/queue/pages.hpp"
#include "ui/club/standings/pages.hpp"

namespace baize::bench {
namespace {

constexpr double frame_s = 1.0 / 60;
constexpr int frames = 120;
constexpr const char* club_game = "eight-ball";

/// With the largest event and the longest queue that there can be.
const ui::ClubView& club_for(const benchmark::State& state) {
  static std::map<std::int64_t, ui::ClubView> clubs;
  ui::ClubView& view = clubs[state.range()];
  if (view.books != nullptr) return view;
  view.books = std::make_shared<const club::Books>(made_up_club(state.range()));
  std::vector<club::Entrant> entrants(club::most_entrants);
  for (std::size_t member = 0; club::Entrant & entrant : entrants) entrant.name = name_of_member(member++);
  club::Events events;
  events.begin({.game = club_game}, club::EventFormat::double_elimination, std::move(entrants));
  view.events = std::make_shared<const club::Events>(std::move(events));
  club::Queue queue;
  queue.open({club_game}, std::time(nullptr));
  for (std::size_t member = 0; member < club::Queue::most_people; ++member) queue.join({name_of_member(member)});
  view.queue = std::make_shared<const club::Queue>(std::move(queue));
  return view;
}

class ClubTable {
 public:
  explicit ClubTable(const benchmark::State& state) {
    menu.set_offers(games::offers({}));
    menu.set_club(club_for(state));
    menu.set_players({{0, name_of_member(0)}, {1, name_of_member(1)}});
    frame();
  }

  render::Scene frame() {
    now += frame_s;
    tabletop_.advance(now);
    return tabletop_.scene(now);
  }

  render::Scene dragged_frame() {
    constexpr double swing = 0.2;  // of the picture's height, once a second
    const touch::Phase phase = std::exchange(dragging_, true) ? touch::Phase::move : touch::Phase::down;
    tabletop_.point({now, 0, phase, {0.5, 0.5 + swing * std::cos(6.28 * now)}}, now);
    return frame();
  }

  ui::MenuModel menu;
  double now = 0;

 private:
  app::Tabletop tabletop_{menu, {}};
  bool dragging_ = false;
};

void time_frames(benchmark::State& state, const std::function<void()>& frame) {
  std::clock_t worst = 0;
  for (auto _ : state) {  // NOLINT(clang-analyzer-deadcode.DeadStores)
    const std::clock_t start = std::clock();
    frame();
    worst = std::max(worst, std::clock() - start);
  }
  state.counters["worst_ms"] = 1e3 * static_cast<double>(worst) / CLOCKS_PER_SEC;
}

void page(benchmark::State& state, const std::function<ui::Page()>& open) {
  ClubTable table(state);
  bool is_open = false;
  time_frames(state, [&] {
    if (std::exchange(is_open, true)) return benchmark::DoNotOptimize(table.dragged_frame());
    table.menu.apply(ui::Open{open()});
    table.frame();
  });
}

void idle_show(benchmark::State& state) {
  ClubTable table(state);
  table.now += 10 * 60;
  table.frame();
  time_frames(state, [&] {
    table.now += 1;  // so that it goes through its slides
    benchmark::DoNotOptimize(table.frame());
  });
}

/// The same with its drawing at 1920 x 1080, the graphics driver's threads included.
void drawn(benchmark::State& state, const std::function<ui::Page()>& open) {
  constexpr std::array size{1920, 1080};
  ::setenv("SDL_VIDEODRIVER", "offscreen", 0);
  app::Window window(size);
  render::Renderer renderer;
  ClubTable table(state);
  table.menu.apply(ui::Open{open()});
  renderer.draw_fully(table.frame(), size[0], size[1], render::Quality::normal);
  time_frames(state, [&] {
    renderer.draw(table.dragged_frame(), size[0], size[1], render::Quality::normal);
    window.show_frame();
    renderer.finish();
  });
}

void as_pages(benchmark::internal::Benchmark* each) {
  each->Apply(at_both_sizes)->MeasureProcessCPUTime()->Iterations(frames);
}

ui::Page home() { return ui::home_page; }
ui::Page standings() { return ui::standings_page(); }
ui::Page keenest_person() { return ui::person_page(name_of_member(0)); }

BENCHMARK_CAPTURE(page, home, home)->Apply(as_pages);
BENCHMARK_CAPTURE(page, new_game, [] { return ui::new_game_page(club_game); })->Apply(as_pages);
BENCHMARK_CAPTURE(page, seat, [] { return ui::seat_page(0, 2); })->Apply(as_pages);
BENCHMARK_CAPTURE(page, picker, [] { return ui::people_picker({}); })->Apply(as_pages);
BENCHMARK_CAPTURE(page, standings, standings)->Apply(as_pages);
BENCHMARK_CAPTURE(page, people, ui::people_page)->Apply(as_pages);
BENCHMARK_CAPTURE(page, person, keenest_person)->Apply(as_pages);
BENCHMARK_CAPTURE(page, events, [] { return ui::Page(ui::events_page); })->Apply(as_pages);
BENCHMARK_CAPTURE(page, new_event, ui::new_event_page)->Apply(as_pages);
BENCHMARK_CAPTURE(page, seasons, [] { return ui::Page(ui::seasons_page); })->Apply(as_pages);
BENCHMARK_CAPTURE(page, crowd, [] { return ui::names_of_a_crowd_page("killer"); })->Apply(as_pages);
BENCHMARK_CAPTURE(page, joining, ui::queue_joining_page)->Apply(as_pages);
BENCHMARK_CAPTURE(page, bracket, ui::bracket_page)->Apply(as_pages);
BENCHMARK_CAPTURE(page, entrants, [] { return ui::Page(ui::entrants_page); })->Apply(as_pages);
BENCHMARK_CAPTURE(page, queue, ui::queue_page)->Apply(as_pages);
BENCHMARK(idle_show)->Apply(as_pages);
BENCHMARK_CAPTURE(drawn, home, home)->Apply(as_pages);
BENCHMARK_CAPTURE(drawn, standings, standings)->Apply(as_pages);
BENCHMARK_CAPTURE(drawn, person, keenest_person)->Apply(as_pages);
BENCHMARK_CAPTURE(drawn, bracket, ui::bracket_page)->Apply(as_pages);

}  // namespace
}  // namespace baize::bench
