#pragma once

#include <string>
#include <vector>

#include "games/billiards/lessons/instruction.hpp"
#include "games/billiards/lessons/lesson.hpp"
#include "games/billiards/screens/table_play.hpp"
#include "games/kit/celebration.hpp"

namespace baize::games::billiards {

/// Takes a beginner through a lesson's steps. Nothing of it is saved.
class LessonScreen final : public Game {
 public:
  /// `practice` gives the table's physics and the player's edge.
  LessonScreen(Source source, Record practice, const Setup& setup);

  void lay_out(GlassSize picture) override { play_.lay_out(picture); }
  bool covers(GlassPoint point) override { return play_.covers(point, own_buttons()); }
  void touch(const touch::Gesture& gesture, const Context& context) override;
  void cue(const vision::CueReading& reading, const Context& context) override;
  void advance(const Context& context) override;
  std::optional<GlassDisc> cue_target() const override { return play_.cue_target(); }
  bool seen_from_above() const override { return true; }
  void rename(std::string_view from, const std::string& to) override { play_.rename(from, to); }
  void draw(render::Scene& scene, const Context& context) override;

  const TablePlay& play() const { return play_; }

 private:
  ///     preparing ⇄ shooting ── passed ── the next step, or finished
  ///         └────────── missed ──┘ back to the same shot
  enum class Stage { preparing, shooting, missed, passed, finished };

  const LessonStep& step() const { return steps_.at(index_); }
  void enter(Stage stage);
  void begin_step(std::size_t index);
  void set_up(std::vector<physics::Ball> balls, const physics::Strike& opening);
  void shoot(const Struck& struck);
  void follow_preparation();
  void judge();
  void start(std::string_view game, bool at_once);
  bool lacks_cue() const;
  Instruction instruction() const;
  ui::Card closing_card();
  OwnButtons own_buttons();
  void point(render::Scene& scene);

  const Source source_;
  const std::vector<LessonStep> steps_;
  TableState state_;
  TablePlay play_{state_};
  std::size_t index_ = 0;
  Stage stage_ = Stage::preparing;
  double stage_seconds_ = 0;
  Source struck_by_ = Source::touch;
  std::string miss_;
  std::optional<double> cue_seen_at_;
  Celebration celebration_;
};

}  // namespace baize::games::billiards
