#include "games/curling/view/throw_replay.hpp"

#include <algorithm>
#include <cmath>

#include "games/curling/codec/saving.hpp"
#include "games/curling/view/ice_view.hpp"
#include "games/curling/view/sounds.hpp"
#include "games/curling/wording.hpp"

namespace baize::games::curling {
namespace {

class ThrowReplay final : public ShotReplay {
 public:
  explicit ThrowReplay(Record record) : record_(std::move(record)), rink_(record_.match.sheet, record_.colours) {
    double skipped = 0;
    for (const Stone stone = next_stone(last().before);
         skipped < last().seconds && place_of(stone, skipped).first.x < 0;)
      skipped += 0.1;
    if (skipped < last().seconds) skipped_ = skipped;
  }

  std::vector<sound::Knock> knocks() const override {
    std::vector<sound::Knock> all;
    for (const Clack& each : last().clacks) all.push_back(clack(each.t - skipped_, each.speed));
    return all;
  }
  bool over(double now) const override { return now + skipped_ >= last().seconds; }
  std::string player() const override { return record_.players.at(last().before.turn()).label(); }
  std::string caption(double now) const override { return over(now) ? outcome() : label_of(last().delivery.handle); }

  void draw(render::Scene& scene, ui::Edge edge, const Context& context) override {
    const double t = std::min(context.now + skipped_, last().seconds);
    std::vector<Stone> stones = last().before.stones;
    stones.push_back(next_stone(last().before));
    scene.venue = rink_.venue();
    const IceView view(record_.match.sheet, scene.picture);
    const Vec2 thrown = place_of(stones.back(), t).first;
    scene.eye = view.eye_behind(thrown, edge);
    scene.overhead = view.following(thrown.x);
    stones.back().angle = turned_by(t);
    for (Stone stone : stones) {
      const auto [place, gone] = place_of(stone, t);
      stone.pos = place;
      if (!gone) scene.props.push_back(rink_.stone(stone));
    }
  }

 private:
  std::string outcome() const {
    const std::string ruling = ruling_in_words(record_);
    return ruling.empty() ? lie_in_words(record_) : ruling;
  }
  const Throw& last() const { return *record_.last; }

  /// And whether it has left the sheet, at that place.
  std::pair<Vec2, bool> place_of(const Stone& stone, double t) const {
    const auto path = std::ranges::find(last().paths, id_of(stone), &broadcast::Path::id);
    const broadcast::Leg* leg = path == last().paths.end() ? nullptr : path->leg_at(t);
    if (leg == nullptr) return {stone.pos, false};
    if (!leg->gone) return {leg->position_at(t), false};
    return {leg == &path->legs.front() ? stone.pos : std::prev(leg)->position_at(leg->start), true};
  }

  /// The thrown stone's handle is not saved, so it is shown turning evenly, the way that it was set to.
  double turned_by(double t) const {
    constexpr std::array<double, 5> first_ways{0, 1, -1, 1, -1};  // in the order of Handle
    constexpr double whole_turn = 16;                             // rad: two and a half times round
    const auto handle = static_cast<std::size_t>(last().delivery.handle);
    const double share = t / std::max(last().seconds, 1.0);
    return whole_turn * first_ways.at(handle) *
           (last().delivery.handle > Handle::right ? 0.5 - std::abs(share - 0.5) : share);
  }

  Record record_;
  Rink rink_;
  double skipped_ = 0;  ///< the seconds that the stone took to the middle of the sheet
};

}  // namespace

std::unique_ptr<ShotReplay> throw_replay(const journal::Entry& entry) {
  Record record = record_in(entry);
  return record.last ? std::make_unique<ThrowReplay>(std::move(record)) : nullptr;
}

}  // namespace baize::games::curling
