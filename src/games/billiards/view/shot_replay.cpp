#include "games/billiards/view/shot_replay.hpp"

#include "games/billiards/codec/saving.hpp"
#include "games/billiards/view/playback.hpp"
#include "games/billiards/wording.hpp"

namespace baize::games::billiards {
namespace {

class BallsReplay final : public ShotReplay {
 public:
  BallsReplay(Record record, Showing showing)
      : record_(std::move(record)),
        view_(physics::Table(record_.terms.table, record_.terms.parameters), {}, paints_of(record_.terms.balls)),
        playback_(view_.table(), record_.last->shot, record_.last->strike, showing.start, showing.rate) {}

  std::vector<sound::Knock> knocks() const override { return playback_.knocks(); }
  bool over(double now) const override { return playback_.over(now); }
  std::string player() const override { return name_of_player(record_, record_.last->before.player()); }
  std::string caption(double now) const override {
    return over(now) ? ruling_in_words(record_) : strike_in_words(record_.last->strike);
  }

  void draw(render::Scene& scene, ui::Edge edge, const Context& context) override {
    view_.set_cloth(context.look.cloth);
    if (scene.picture != view_.picture()) view_.lay_out(scene.picture);
    scene.venue = view_.venue();
    playback_.draw(scene, view_, context.now);
    scene.eye = playback_.eye(context.now, scene.picture, edge);
  }

 private:
  Record record_;
  TableView view_;
  Playback playback_;
};

}  // namespace

std::unique_ptr<ShotReplay> shot_replay(const journal::Entry& entry, Showing showing) {
  Record record = record_in(entry);
  return record.last ? std::make_unique<BallsReplay>(std::move(record), showing) : nullptr;
}

}  // namespace baize::games::billiards
