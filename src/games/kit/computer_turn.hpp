#pragma once

#include <optional>

#include "games/kit/background_search.hpp"

namespace baize::games {

enum class ComputerStep {
  wait,
  aim,   ///< given once, when its plan can first be seen
  play,  ///< it has shown its aim for long enough
};

/// The computer takes its turn as a person would: it thinks, shows its aim for a moment, and then plays.
template <typename Plan>
class ComputerTurn {
 public:
  /// That long has passed on its turn; the first call starts the search. The least thought gives people time to read
  /// what happened, and to take a misread stroke back.
  ComputerStep go_by(double seconds, const typename BackgroundSearch<Plan>::Search& search,
                     double least_thought_seconds = 2) {
    constexpr double aiming_seconds = 1.3;
    seconds_ += seconds;
    if (plan_) return seconds_ >= aiming_seconds ? ComputerStep::play : ComputerStep::wait;
    if (!thought_) thought_.emplace(search);
    if (!thought_->done() || seconds_ < least_thought_seconds) return ComputerStep::wait;
    plan_ = thought_->plan();
    seconds_ = 0;
    return ComputerStep::aim;
  }

  bool thinking() const { return thought_ && !thought_->done(); }
  /// From when it aims.
  const std::optional<Plan>& plan() const { return plan_; }

  void reset() {
    thought_.reset();
    plan_.reset();
    seconds_ = 0;
  }

 private:
  std::optional<BackgroundSearch<Plan>> thought_;
  std::optional<Plan> plan_;
  double seconds_ = 0;
};

}  // namespace baize::games
