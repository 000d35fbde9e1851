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
  void advance(const Context& context) override;
  void draw(render::Scene& scene, const Context& context) override;

 private:
  void introduce();
  void take_cloth(const Context& context);
  std::pair<physics::Strike, physics::Shot> best_shot();

  physics::Table table_;
  TableView view_;
  std::mt19937_64 random_;
  Practice practice_;
  std::optional<Playback> playback_;
};

}  // namespace baize::games::billiards
