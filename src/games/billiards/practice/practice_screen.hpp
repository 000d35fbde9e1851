#pragma once

#include "games/billiards/practice/arranging.hpp"
#include "games/billiards/practice/coaching.hpp"
#include "games/billiards/practice/drill_list.hpp"
#include "games/billiards/screens/table_play.hpp"

namespace baize::games::billiards {

/// Practice on the table: shoot freely at a rack or at any balls, and the way to drills and saved layouts.
class PracticeScreen final : public Game {
 public:
  PracticeScreen(Record record, const Setup& setup) : state_(std::move(record), setup, outbox()) {}

  void lay_out(GlassSize picture) override { play_.lay_out(picture); }
  bool covers(GlassPoint point) override { return play_.covers(point, own_buttons()); }
  void touch(const touch::Gesture& gesture, const Context& context) override;
  void cue(const vision::CueReading& reading, const Context& context) override;
  void review(const vision::WholeStroke& stroke) override { coaching_.review(stroke); }
  void advance(const Context& context) override;
  std::optional<GlassDisc> cue_target() const override { return play_.cue_target(); }
  bool place_cue_target(GlassPoint point) override;
  bool thinking() const override { return play_.thinking(); }
  void draw(render::Scene& scene, const Context& context) override;

  const TablePlay& play() const { return play_; }

 private:
  const Practice& practice() const { return std::get<Practice>(state_.record.position.game); }
  void shoot(const Struck& struck);
  void lay(Practice next);
  void open_list(DrillList::Of of);
  OwnButtons own_buttons();

  TableState state_;
  TablePlay play_{state_};
  Coaching coaching_{state_};
  std::variant<std::monostate, Arranging, DrillList> paused_for_;
};

}  // namespace baize::games::billiards
