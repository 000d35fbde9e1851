#include "fuzz/targets/playing.hpp"

#include <random>

#include "fuzz/targets/targets.hpp"

namespace baize::fuzz {
namespace {

class Tapper {
 public:
  Tapper(std::unique_ptr<games::Game> game, std::size_t seed) : game_(std::move(game)), dice_(seed) {}

  void take_a_turn() {
    const render::Scene scene = wait(0.3);
    if (game_->cue_target() && dice_() % 3 == 0) {
      const double azimuth = std::uniform_real_distribution(-3.2, 3.2)(dice_);
      game_->cue({.stroke = vision::Stroke{.t = now_, .speed = 1.5, .azimuth = azimuth}}, {now_});
      wait(0.5);
    } else {
      tap_some_words(scene.controls);
    }
    wait(60);
  }

 private:
  render::Scene wait(double seconds) {
    if (auto leaving = game_->outbox().take(false).leaving; leaving && leaving->next) game_ = std::move(leaving->next);
    game_->outbox().mark_saved();
    game_->advance({now_ += seconds});
    render::Scene scene;
    game_->draw(scene, {now_});
    return scene;
  }

  void tap_some_words(const render::Layer& controls) {
    std::vector<GlassPoint> places;
    for (const auto& item : controls) {
      if (const auto* text = std::get_if<render::Text>(&item)) places.push_back(text->box.centre);
    }
    if (places.empty()) return;
    const GlassPoint at = places[dice_() % places.size()];
    game_->touch({touch::Gesture::Kind::press, 0, at, at, now_}, {now_});
    game_->touch({touch::Gesture::Kind::tap, 0, at, at, now_}, {now_});
  }

  std::shared_ptr<games::Game> game_;
  std::mt19937_64 dice_;
  double now_ = 0;
};

}  // namespace

void play_with(std::unique_ptr<games::Game> game, std::string_view bytes) {
  constexpr int turns = 4;
  Tapper tapper(std::move(game), std::hash<std::string_view>()(bytes));
  // The loop catches nothing from a game that is on the table.
  without_refusal([&] {
    for (int turn = 0; turn < turns; ++turn) tapper.take_a_turn();
  });
}

}  // namespace baize::fuzz
