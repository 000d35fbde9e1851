#pragma once

#include <span>
#include <vector>

#include "games/api/game.hpp"
#include "games/kit/shot_replay.hpp"
#include "ui/button.hpp"

namespace baize::games {

/// A past game, shot by shot. Shots that were taken back are left out.
class ReplayScreen final : public Game {
 public:
  /// Throws InputError if the game has no shot.
  ReplayScreen(std::span<const journal::Entry> entries, const Setup& setup, ShotReplayMaker make_replay,
               bool slowly = false);

  void lay_out(GlassSize picture) override { picture_ = picture; }
  bool covers(GlassPoint point) override { return ui::button_at(buttons(), point) != nullptr; }
  void touch(const touch::Gesture& gesture, const Context& context) override;
  void advance(const Context& context) override;
  void draw(render::Scene& scene, const Context& context) override;

 private:
  std::vector<ui::Button> buttons();
  void show(std::size_t index);

  ShotReplayMaker make_replay_;
  std::vector<journal::Entry> shots_;
  std::size_t index_ = 0;
  GlassSize picture_;
  ui::Edge edge_;
  std::size_t speed_;
  double now_ = 0;
  std::unique_ptr<ShotReplay> replay_;
  ui::ButtonPresses buttons_;
};

}  // namespace baize::games
