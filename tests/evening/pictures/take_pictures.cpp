// Takes tours of a table with no window, saves a picture at each stop, and prints the faults of layout there.
#include <cstdlib>
#include <exception>

#include <CLI/CLI.hpp>
#include <fmt/core.h>
#include <fnmatch.h>

#include "app/play/display.hpp"
#include "evening/tours/tour.hpp"

namespace baize::test {
namespace {

struct Order {
  std::filesystem::path folder;
  std::string tours = "*";
  std::string stops = "*";
  double inches = 55;
  std::vector<std::string> languages{"en", "fr"};
  bool long_names = false;
  int width_px = 1920;
};

/// As the shell would, so that `@(one|other)` is either.
bool matches(const std::string& name, const std::string& pattern) {
  return ::fnmatch(pattern.c_str(), name.c_str(), FNM_EXTMATCH) == 0;
}

void take_tour(Tour tour, const Order& order, const std::string& code) {
  std::optional<app::Display> display;
  const auto stop = [&](const std::string& name, const render::Scene& scene, const std::vector<std::string>& faults) {
    for (const std::string& fault : faults) fmt::print("{}-{}: {}\n", name, code, fault);
    if (!matches(name, order.stops)) return;
    if (!display)
      display.emplace(std::array{order.width_px, order.width_px * 9 / 16}, scene.picture, render::Quality::normal);
    display->show(scene, static_cast<double>(display->scenes_shown()));
    display->save_screenshot(order.folder / fmt::format("{}-{}.png", name, code));
  };
  Sitting sitting({order.inches, code == "fr" ? Language::french : Language::english, order.long_names}, stop);
  tour(sitting);
}

}  // namespace
}  // namespace baize::test

int main(int argc, char** argv) try {
  baize::test::Order order;
  CLI::App line("Takes pictures of a table with no window");
  line.add_option("folder", order.folder, "For the pictures")->required();
  line.add_option("--tours", order.tours, "A pattern for the tours to take");
  line.add_option("--stops", order.stops, "A pattern for the stops to picture");
  line.add_option("--inches", order.inches, "The screen's diagonal");
  line.add_option("--languages", order.languages)->delimiter(',')->check(CLI::IsMember({"en", "fr"}));
  line.add_flag("--long-names", order.long_names, "Players have names of 40 bytes");
  line.add_option("--width", order.width_px, "Of the pictures, in pixels");
  CLI11_PARSE(line, argc, argv);

  ::setenv("SDL_VIDEODRIVER", "offscreen", 1);
  std::filesystem::create_directories(order.folder);
  for (const std::string& code : order.languages) {
    for (const auto& [name, tour] : baize::test::tours()) {
      if (baize::test::matches(name, order.tours)) take_tour(tour, order, code);
    }
  }
  return 0;
} catch (const std::exception& error) {
  std::fprintf(stderr, "take_pictures: %s\n", error.what());
  return 1;
}
