#pragma once

#include <optional>
#include <random>

#include "games/api/game.hpp"
#include "games/billiards/rules/practice.hpp"
#include "games/billiards/view/playback.hpp"

namespace baize::games::billiards {

/// Racks that clear themselves, in silence. Each shot is the best of a few dozen that are tried at random.
class Exhibition final : public Game {
 public:
  explicit Exhibition(const Setup& setup);

  void lay_out(GlassSize picture) override { view_.lay_out(picture); }
  void set_cloth(render::Cloth cloth) override;
  void advance(double now) override;
  void draw(render::Scene& scene, double now) override;

 private:
  void introduce();
  std::pair<physics::Strike, physics::Shot> best_shot();

  physics::Table table_;
  TableView view_;
  std::mt19937_64 random_;
  Practice practice_;
  std::optional<Playback> playback_;
};

}  // namespace baize::games::billiards
