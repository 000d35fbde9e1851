#pragma once

#include <functional>

#include "evening/visitor/visitor.hpp"
#include "games/curling/screen.hpp"

namespace baize::test {

/// A visitor who knows how to curl, by touch alone.
class Curler {
 public:
  using Vec2 = games::curling::Vec2;

  explicit Curler(Visitor& visitor) : visitor_(visitor) {}

  games::curling::Screen& screen();

  void change_handle();
  void aim_at(Vec2 target);
  void pull(double power);
  /// A draw to there, as by one who knows the ice; or a takeout, if a stone lies just there.
  void release_to(Vec2 target);
  /// And waits for the stones.
  void throw_to(Vec2 target);
  /// Rubs to and fro, that many metres ahead of the stone, until all is still. `meanwhile` is called at each rub.
  void sweep(double mm_a_second, double ahead, const std::function<void()>& meanwhile);

 private:
  Visitor& visitor_;
};

}  // namespace baize::test
