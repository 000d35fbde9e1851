// film_stroke FOLDER: films the demonstration's break at eight-ball, on a clock of its own. For each moment it saves
// screen-N.png and camera-N.png, and film.json has what the phones were told by then.
#include <cstdlib>
#include <exception>
#include <utility>

#include <fmt/core.h>
#include <nlohmann/json.hpp>
#include <opencv2/imgproc.hpp>

#include "app/modes/demo_mode.hpp"
#include "broadcast/publisher.hpp"
#include "core/files.hpp"
#include "vision/camera/picture_file.hpp"

namespace baize::test {
namespace {

constexpr int moments_a_second = 20;
constexpr int moments = 130;

struct Listener : broadcast::Sink {
  void send(const broadcast::Line& line) override { heard.push_back(nlohmann::json::parse(line.text)); }

  nlohmann::json heard = nlohmann::json::array();
};

void film(const std::filesystem::path& folder) {
  app::Station station({.game = "eight-ball",
                        .players = parse_players(std::vector<std::string>{"Ann", "Léo"}),
                        .touch = "none",
                        .adapter = "none",
                        .places = {.config = folder / "settings.json", .state_folder = folder / "state"},
                        .window_size = std::array{1440, 810},
                        .demo = true,
                        .seed = 1});
  station.display.emplace(station.options.window_size, GlassSize{}, render::Quality::normal);
  app::DemoMode mode(station);
  Listener phone;
  broadcast::Publisher publisher;
  publisher.add(phone);

  nlohmann::json told = nlohmann::json::array();
  for (int moment = 0; moment < moments; ++moment) {
    const double now = 100 + 1.0 * moment / moments_a_second;
    for (const broadcast::Message& message : mode.advance(now).messages) publisher.publish(message);
    mode.show(now);
    station.display->save_screenshot(folder / fmt::format("screen-{}.png", moment));
    cv::Mat rgb;
    cv::cvtColor(mode.demonstration()->frame(), rgb, cv::COLOR_BGR2RGB);
    vision::write_png(folder / fmt::format("camera-{}.png", moment), rgb);
    told.push_back(std::exchange(phone.heard, nlohmann::json::array()));
  }
  write_atomically(folder / "film.json", nlohmann::json{{"rate", moments_a_second}, {"told", told}}.dump());
}

}  // namespace
}  // namespace baize::test

int main(int argc, char** argv) try {
  if (argc != 2) throw std::invalid_argument("name a folder for the frames");
  ::setenv("SDL_VIDEODRIVER", "offscreen", 1);
  const std::filesystem::path folder = argv[1];
  std::filesystem::create_directories(folder);
  baize::write_atomically(folder / "settings.json", "{}");
  baize::test::film(folder);
  return 0;
} catch (const std::exception& error) {
  std::fprintf(stderr, "film_stroke: %s\n", error.what());
  return 1;
}
