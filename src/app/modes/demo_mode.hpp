#pragma once

#include <optional>
#include <set>

#include "app/modes/play_mode.hpp"
#include "demo/demonstration.hpp"

namespace baize::app {

/// The demonstration has the cue until a visitor touches the glass. From then on it is ordinary play.
class DemoMode final : public PlayMode {
 public:
  explicit DemoMode(Station& station);

  void resume() override;
  void touch(const touch::Contact& contact, Pointer pointer, double now) override;
  Host::Requests advance(double now) override;
  void amend(ui::Status& status) override;
  bool stirred() const override { return demonstration_ || PlayMode::stirred(); }
  bool show(double now) override;

  /// None once it is over.
  const std::optional<demo::Demonstration>& demonstration() const { return demonstration_; }

 private:
  void choose_stroke(double now);
  void read_strokes(double now);
  void hand_over(double now);

  std::optional<demo::Demonstration> demonstration_{std::in_place};
  std::set<int> fingers_;                ///< that have landed on it
  std::optional<double> stalled_since_;  ///< none in a game that has yet to want a cue
  bool was_over_ = false;
};

}  // namespace baize::app
