// take_pictures FOLDER [WIDTH_MM]: plays on a table with no window, in each language, and saves what it shows.
#include <cstdlib>
#include <exception>

#include <fmt/core.h>

#include "../../coach/player.hpp"
#include "app/play/display.hpp"
#include "castles.hpp"
#include "evening/visitor/curler.hpp"
#include "evening/visitor/tactics.hpp"
#include "rally.hpp"
#include "support/scratch.hpp"

namespace baize::test {
namespace {

using games::billiards::Played;
using touch::Phase;

class Sitting {
 public:
  Sitting(std::filesystem::path folder, GlassSize glass, Language language)
      : folder_(std::move(folder)),
        visitor_(state_.folder(), 3, glass),
        display_(std::array{1920, 1080}, glass, render::Quality::normal) {
    if (language == Language::french) visitor_.tap("Français");
  }

  void take_all() {
    take("menu");
    visitor_.tap("Eight-ball");
    visitor_.tap(tr("Player {}", 1));
    visitor_.type("ANN");
    visitor_.tap(tr("Player {}", 2));
    visitor_.tap("L");
    visitor_.tap("É");
    take("keyboard");
    visitor_.type("O");
    take("options");
    visitor_.tap("Start");
    take("break");
    play_a_match();
    look_through_the_menu();
    for (const char* game : {"Blackball", "French carom"}) start_family_game(game);
    practise();
    curl();
    sit_for_castles(visitor_, [this](std::string_view name) { take(name); });
    sit_for_rally(visitor_, [this](std::string_view name) { take(name); });
  }

 private:
  void take(std::string_view name) {
    // Pages have come in, and the eye has arrived.
    for (int frame = 0; frame < (visitor_.scene().eye ? 6 : 1); ++frame) visitor_.wait(0.2);
    snap(name);
  }

  void snap(std::string_view name) {
    display_.show(visitor_.scene(), visitor_.now);
    display_.save_screenshot(folder_ /
                             fmt::format("{}-{}.png", name, language_codes.at(static_cast<std::size_t>(language()))));
  }

  void take_views(std::string_view game) {
    take(fmt::format("{}-above", game));
    visitor_.tap_menu();
    visitor_.tap("Into the room");
    take(fmt::format("{}-room", game));
    visitor_.tap("Behind the cue");
    take(fmt::format("{}-cue", game));
    visitor_.tap("Whole table");
    visitor_.tap("From above");
  }

  void play_a_match() {
    while (get_ready(visitor_) && !visitor_.match().groups) shoot_by_touch(visitor_, plan_shot(visitor_, random_));
    visitor_.aim(plan_shot(visitor_, random_).azimuth);
    take_views("pool");
    const GlassPoint wheel = visitor_.table().boxes().wheel.centre;
    visitor_.tap("Spin");
    visitor_.tap(games::billiards::SpinDisc::large_box(visitor_.table().boxes().spin).centre + GlassPoint{0, -11});
    visitor_.contact(0, Phase::down, wheel);
    visitor_.wait(0.1);
    visitor_.contact(0, Phase::move, wheel + GlassPoint{12, 0});
    visitor_.wait(0.1);
    take("aiming");
    visitor_.contact(0, Phase::up, wheel);
    visitor_.wait(0.5);
    visitor_.tap(games::billiards::SpinDisc::large_box(visitor_.table().boxes().spin).centre);
    visitor_.tap("Spin");

    shoot_by_touch(visitor_, plan_shot(visitor_, random_, [](const Played& played) {
                     const auto& fault = played.ruling.fault;
                     return fault && fault->foul == games::billiards::Foul::wrong_ball && !played.ruling.outcome ? 2
                                                                                                                 : 0;
                   }));
    take("foul");
    visitor_.drag(visitor_.ball().centre, {-20, -60});
    visitor_.tap("More");
    take("ball-in-hand");
    visitor_.tap("More");
    while (get_ready(visitor_)) shoot_by_touch(visitor_, plan_shot(visitor_, random_));
    take("result");
  }

  void look_through_the_menu() {
    visitor_.tap("Other game");
    visitor_.tap("Past games");
    take("history");
    visitor_.tap("Players");
    take("players");
    visitor_.tap("Back");
    visitor_.tap("Replay");
    visitor_.wait(1.6);
    take("replay");
    visitor_.tap("Close");
    visitor_.tap("Back");
    visitor_.tap_menu();
    take("table-menu");
    show_phones();
    visitor_.tap("Lamps and cloth");
    take("lamps");
    visitor_.tap("Back");
    visitor_.tap("Settings");
    take("settings");
    visitor_.tap(tr("House rules") + "…");
    take("house-rules");
    visitor_.tap_menu();
  }

  void show_phones() {
    ui::Overlay& overlay = visitor_.host.tabletop().overlay();
    overlay.show({.phones = {.can_pair = true, .networks = {{"wlan0", "192.168.1.20"}}}});
    visitor_.tap("Phones");
    take("phones-first");
    overlay.show(
        {.phones = {.can_pair = true, .wifi_url = "http://192.168.1.20:8147/5f1d07c2a94be8360d7c41f9b2e6a853/"}});
    take("phones");
    visitor_.tap("Back");
  }

  void practise() {
    visitor_.start("practice");
    shoot_by_touch(visitor_, {0, 0.9});
    visitor_.tap("More");
    take("practice");
    visitor_.tap("Hint");
    take("hint");
    visitor_.tap("More");
    visitor_.tap("Drills");
    take("drills");
    visitor_.tap(language() == Language::french ? "Rétro" : "Draw");
    take("drill");
    visitor_.start("practice");
    const vision::WholeStroke jab = coach::Player{.pause_s = 0}.stroke();
    visitor_.wait(0.1);
    visitor_.host.cue({.stroke = jab.stroke}, visitor_.now);
    visitor_.host.tabletop().game()->review(jab);
    visitor_.wait_for_the_balls();
    take("coach");
    address_with_spin();
  }

  void address_with_spin() {
    visitor_.start("practice");
    visitor_.tap("Spin");
    visitor_.tap("Spin from the cue");
    const auto address = [this](std::optional<double> height_mm) {
      for (int frame = 0; frame < 20; ++frame) {
        const vision::CuePose pose{.t = visitor_.now,
                                   .tip = visitor_.ball().centre - GlassPoint{30, 4},
                                   .azimuth = 0.02,
                                   .elevation = 0.08,
                                   .contact_height_mm = height_mm};
        visitor_.host.cue({.pose = pose, .addressing = true}, visitor_.now);
        visitor_.wait(0.05);
      }
    };
    address(std::nullopt);
    snap("spin-untold");
    visitor_.tap("Spin");
    address(19);
    snap("spin-from-the-cue");
    visitor_.host.cue({}, visitor_.now);
  }

  void curl() {
    visitor_.tap_menu();
    visitor_.hold("Hold for another game");
    visitor_.tap("More games");
    take("more-games");
    visitor_.tap("Curling");
    visitor_.tap("Start");
    visitor_.tap("Ice and stones");
    take("curling-settings");
    visitor_.tap("Done");
    Curler curler(visitor_);
    const Curler::Vec2 tee = games::curling::Sheet{}.tee();
    for (const Curler::Vec2 place : {Curler::Vec2{0.9, 0.9}, {0.3, 0.2}, {-0.5, 0.7}, {-1.2, 1.1}, {-3.6, 0.4}})
      curler.throw_to(tee + place);
    curler.aim_at(tee + Curler::Vec2{-0.1, -0.25});
    take("curling");
    visitor_.host.menu().apply(ui::ShowRoom{true});
    take("curling-room");
    for (const bool in_room : {true, false}) {
      visitor_.host.menu().apply(ui::ShowRoom{in_room});
      visitor_.scene();
      curler.pull(0.4);
      int rubs = 0;
      curler.sweep(500, 0.7, [&] {
        if (++rubs == 19) snap(in_room ? "curling-following" : "curling-sweeping");
      });
    }
  }

  void start_family_game(const char* game) {
    visitor_.tap_menu();
    visitor_.hold("Hold for another game");
    visitor_.tap(game);
    visitor_.tap("League rules");
    visitor_.tap("Bar rules");
    visitor_.tap("Start");
    shoot_by_touch(visitor_, plan_shot(visitor_, random_));
    get_ready(visitor_);
    take_views(visitor_.table().record().game_name());
  }

  std::filesystem::path folder_;
  Scratch state_;
  Visitor visitor_;
  app::Display display_;
  std::mt19937 random_{5};
};

}  // namespace
}  // namespace baize::test

int main(int argc, char** argv) try {
  if (argc < 2) throw std::runtime_error("usage: take_pictures FOLDER [WIDTH_MM]");
  ::setenv("SDL_VIDEODRIVER", "offscreen", 1);
  const double width_mm = argc > 2 ? std::stod(argv[2]) : baize::GlassSize{}.width_mm;
  for (const baize::Language language : {baize::Language::english, baize::Language::french}) {
    baize::test::Sitting(argv[1], {width_mm, width_mm * 9 / 16}, language).take_all();
  }
  return 0;
} catch (const std::exception& error) {
  std::fprintf(stderr, "take_pictures: %s\n", error.what());
  return 1;
}
