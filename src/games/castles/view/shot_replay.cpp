#include "games/castles/view/shot_replay.hpp"

#include "games/castles/codec/saving.hpp"
#include "games/castles/view/field_view.hpp"
#include "games/castles/view/sounds.hpp"
#include "games/castles/wording.hpp"

namespace baize::games::castles {
namespace {

class ShellReplay final : public ShotReplay {
 public:
  ShellReplay(Record record, Showing showing) : record_(std::move(record)), showing_(showing) {}

  std::vector<sound::Knock> knocks() const override { return sounds_of(shot(), showing_); }
  bool over(double now) const override { return showing_.shot_time(now) >= shot().seconds(); }
  std::string player() const override { return record_.players.at(shot().before.turn()).label(); }
  std::string caption(double now) const override {
    return over(now) ? ruling_in_words(record_) : launch_in_words(shot().launch);
  }
  void draw(render::Scene& scene, ui::Edge edge, const Context& context) override {
    view_.draw_shot(scene.notices, {scene.picture, edge}, record_,
                    std::min(showing_.shot_time(context.now), shot().seconds()));
  }

 private:
  const Shot& shot() const { return *record_.last; }

  Record record_;
  Showing showing_;
  FieldView view_;
};

}  // namespace

std::unique_ptr<ShotReplay> shot_replay(const journal::Entry& entry, Showing showing) {
  Record record = record_in(entry);
  return record.last ? std::make_unique<ShellReplay>(std::move(record), showing) : nullptr;
}

}  // namespace baize::games::castles
