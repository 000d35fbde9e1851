#include "games/billiards/view/shot_replay.hpp"

#include "games/billiards/codec/saving.hpp"
#include "games/billiards/practice/from_past_shot.hpp"
#include "games/billiards/view/playback.hpp"
#include "games/billiards/view/trail.hpp"
#include "games/billiards/wording.hpp"
#include "ui/theme.hpp"

namespace baize::games::billiards {
namespace {

class BallsReplay final : public ShotReplay {
 public:
  explicit BallsReplay(Record record)
      : record_(std::move(record)),
        view_(table_of(record_.terms), {}, paints_of(record_.terms.balls)),
        playback_(view_.table(), turn().shot, turn().strike, 0) {}

  std::vector<sound::Knock> knocks() const override { return playback_.knocks(); }
  bool over(double now) const override { return playback_.over(now); }
  std::string player() const override { return name_of_player(record_, turn().before.player()); }

  std::string caption(double now) const override {
    // After a choice or a new rack, the position no longer tells what the shot led to.
    const std::string ruling = over(now) && record_.cause == Record::Cause::shot ? ruling_in_words(record_) : "";
    if (turn().fault || turn().timed_out) return joined({ruling, rule_behind(turn())});
    return ruling.empty() ? strike_in_words(turn().strike) : ruling;
  }

  void draw(render::Scene& scene, ui::Edge edge, const Context& context) override {
    constexpr double trail_radii = 0.12;
    view_.set_cloth(context.look.cloth);
    if (scene.picture != view_.picture()) view_.lay_out(scene.picture);
    scene.venue = view_.venue();
    const double t = playback_.shot_time(context.now);
    const double ball_mm = view_.ball_disc({}).radius_mm;
    draw_trails(scene.on_cloth, view_, playback_.timeline(), turn().strike.ball, t, trail_radii * ball_mm);
    if (const std::optional<Fault>& fault = turn().fault; fault && fault->place && t >= fault->t.value_or(0)) {
      scene.on_cloth.emplace_back(
          render::ring({view_.to_glass(*fault->place), 1.8 * ball_mm}, 0.25 * ball_mm, ui::warning));
    }
    playback_.draw(scene, view_, context.now);
    scene.eye = playback_.eye(context.now, scene.picture, edge);
  }

  bool can_be_practised() const override { return true; }
  std::unique_ptr<Game> practice(const Setup& setup) const override { return practise_from(record_, setup); }

 private:
  const Turn& turn() const { return *record_.last; }

  Record record_;
  TableView view_;
  Playback playback_;
};

}  // namespace

std::unique_ptr<ShotReplay> replay_of(Record record) {
  return record.last ? std::make_unique<BallsReplay>(std::move(record)) : nullptr;
}

std::unique_ptr<ShotReplay> shot_replay(const journal::Entry& entry) { return replay_of(record_in(entry)); }

}  // namespace baize::games::billiards
