#pragma once

#include "app/modes/play_mode.hpp"

namespace baize::app {

/// Play with recorded strokes for a camera, until a visitor chooses a game.
class DemoMode final : public Mode {
 public:
  DemoMode(Station& station, Demo demo) : station_(station), demo_(std::move(demo)) { rack(); }

  void touch(const touch::Contact& contact, Pointer pointer, double now) override {
    play_.touch(contact, pointer, now);
  }
  Host::Requests advance(double now) override;
  void amend(ui::Status& status) override;
  bool show(double now) override { return play_.show(now); }

 private:
  void rack();
  bool is_over() const { return station_.host.games_started() > own_games_; }

  Station& station_;
  Demo demo_;
  PlayMode play_{station_};
  int own_games_ = 0;  ///< how many games had been started when it last started one
};

}  // namespace baize::app
