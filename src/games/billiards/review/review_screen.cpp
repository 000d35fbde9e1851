#include "games/billiards/review/review_screen.hpp"

#include <algorithm>

#include "core/input_error.hpp"
#include "core/language.hpp"
#include "games/billiards/codec/saving.hpp"
#include "games/billiards/practice/from_past_shot.hpp"
#include "games/billiards/review/shot_lines.hpp"
#include "games/billiards/review/verdict.hpp"
#include "games/billiards/view/playback.hpp"
#include "games/billiards/wording.hpp"
#include "games/kit/background_search.hpp"
#include "games/kit/replay_layout.hpp"
#include "games/kit/shot_replay.hpp"
#include "ui/pane.hpp"

namespace baize::games::billiards {
namespace {

class ReviewScreen final : public Game {
 public:
  ReviewScreen(std::span<const journal::Entry> entries, Record match, Setup setup)
      : setup_(std::move(setup)),
        match_(std::move(match)),
        view_(table_of(match_.terms), setup_.picture, paints_of(match_.terms.balls)) {
    search_.emplace([kept = std::vector(entries.begin(), entries.end()), last = match_](
                        int threads, const std::stop_token& stop) { return review_match(kept, last, threads, stop); });
  }

  void lay_out(GlassSize picture) override;
  bool covers(GlassPoint point) override { return pane_.covers(controls(), point); }
  void touch(const touch::Gesture& gesture, const Context& /*context*/) override { pane_.touch(controls(), gesture); }
  void advance(const Context& context) override;
  bool thinking() const override { return search_.has_value(); }
  bool seen_from_above() const override { return true; }
  void draw(render::Scene& scene, const Context& context) override;

 private:
  /// One of the two shots, being played out.
  struct Watching {
    Take take;
    Playback playback;
  };

  /// Null until the search is done.
  const PlayerReview* player() const { return index_ < review_.players.size() ? &review_.players[index_] : nullptr; }
  const CostlyShot* shot() const {
    return player() != nullptr && player()->costliest ? &*player()->costliest : nullptr;
  }
  const Record& record_of(Take take) const { return take == Take::played ? shot()->played : shot()->better; }

  void turn_to(std::size_t index);
  void watch(Take take);
  void leave(Leaving leaving);
  ui::Widget watch_key(Take take, std::string label);
  std::vector<ui::Button> player_buttons();
  std::vector<ui::Button> leaving_buttons();
  std::vector<ui::Placed> controls();
  std::string caption() const;

  Setup setup_;
  Record match_;
  TableView view_;
  std::optional<BackgroundSearch<MatchReview>> search_;
  MatchReview review_;
  std::size_t index_ = 0;
  render::Layer lines_;  ///< of both shots
  std::optional<Watching> watching_;
  double now_ = 0;
  ui::Pane pane_;
};

void ReviewScreen::lay_out(GlassSize picture) {
  if (picture == view_.picture()) return;
  setup_.picture = picture;
  view_.lay_out(picture);
  turn_to(index_);
}

void ReviewScreen::advance(const Context& context) {
  constexpr double linger_seconds = 2.5;  // to see what the shot left, and read what came of it
  now_ = context.now;
  if (search_ && search_->done()) {
    review_ = search_->plan();
    search_.reset();
    turn_to(0);
  }
  if (watching_ && watching_->playback.over(now_ - linger_seconds)) watching_.reset();
}

void ReviewScreen::turn_to(std::size_t index) {
  index_ = index;
  if (watching_) outbox().hush();
  watching_.reset();
  lines_.clear();
  if (shot() != nullptr) draw_both_shots(lines_, view_, *shot()->played.last, *shot()->better.last);
}

void ReviewScreen::watch(Take take) {
  const Turn& turn = *record_of(take).last;
  watching_ = {take, Playback(view_.table(), turn.shot, turn.strike, now_ + ShotReplay::lead_seconds)};
  outbox().hush();
  outbox().play(watching_->playback.knocks());
}

void ReviewScreen::leave(Leaving leaving) {
  outbox().hush();
  outbox().leave(std::move(leaving));
}

/// It carries a sample of that shot's line, and so is the key to the picture.
ui::Widget ReviewScreen::watch_key(Take take, std::string label) {
  constexpr double sample_mm = 13;
  const auto sample = [take](render::Layer& layer, const render::Box& box) {
    layer.emplace_back(
        line_of(take, ui::from_local(box, {-sample_mm / 2, 0}), ui::from_local(box, {sample_mm / 2, 0}), 2));
  };
  const bool is_roomy = ui::Rail(setup_.picture, setup_.edge).rows() > 1;
  const double gap_mm = is_roomy ? 5 : 3;
  std::vector parts{ui::canvas(sample_mm, 4, sample),
                    ui::label(label, is_roomy ? ui::style::heading : ui::style::strong)};
  if (is_roomy) parts.push_back(ui::icon(ui::Icon::play, 10));
  ui::Widget face = ui::row({ui::spacer(), ui::row(std::move(parts), gap_mm), ui::spacer()}, 0);
  return ui::button_showing(std::move(face), ui::button(std::move(label), [this, take] { watch(take); })).grown();
}

std::vector<ui::Button> ReviewScreen::player_buttons() {
  const std::size_t count = review_.players.size();
  if (count < 2) return {};
  const auto next = [this, count] { turn_to((index_ + 1) % count); };
  return {with(ui::Icon::person, ui::button(tr("Next player"), next))};
}

std::vector<ui::Button> ReviewScreen::leaving_buttons() {
  ui::Button practise = with(ui::Icon::target, ui::held_button(tr("Hold to practise"), {}));
  if (shot() != nullptr)
    practise.act = [this] { leave({.next = practise_from(shot()->better, setup_), .next_is_new = true}); };
  return {std::move(practise), with(ui::Icon::close, ui::button(tr("Close"), [this] { leave({}); }, true))};
}

std::vector<ui::Placed> ReviewScreen::controls() {
  constexpr double gap_mm = ui::Rail::spacing_mm;
  const ui::Rail rail(setup_.picture, setup_.edge);
  std::vector<ui::Widget> takes;
  if (shot() != nullptr) takes = {watch_key(Take::played, tr("Played")), watch_key(Take::better, tr("Better"))};
  std::vector<ui::Button> players = player_buttons();
  const std::vector<ui::Button> leaving = leaving_buttons();
  ui::Widget right;
  if (rail.rows() == 1) {
    players.insert(players.end(), leaving.begin(), leaving.end());
    right = ui::row(replay_keys(players, 1), gap_mm);
  } else if (players.empty()) {
    right = equal_keys(rail, leaving);
  } else {
    right = ui::column({equal_keys(rail, players), equal_keys(rail, leaving)}, gap_mm);
  }
  return place_replay_controls(ui::row(std::move(takes), gap_mm), std::move(right), setup_.picture, setup_.edge);
}

std::string ReviewScreen::caption() const {
  if (player() == nullptr) return "";
  if (!watching_) return verdict_on(*player());
  const Record& record = record_of(watching_->take);
  const std::string ruling = watching_->playback.over(now_) || record.last->timed_out ? ruling_in_words(record) : "";
  return ruling.empty() ? strike_in_words(record.last->strike) : ruling;
}

void ReviewScreen::draw(render::Scene& scene, const Context& context) {
  view_.set_cloth(context.look.cloth);
  scene.picture = setup_.picture;
  scene.venue = view_.venue();
  if (watching_) {
    const Playback& playback = watching_->playback;
    draw_shot_so_far(scene.on_cloth, view_, watching_->take, *record_of(watching_->take).last, playback.timeline(),
                     playback.shot_time(context.now));
    playback.draw(scene, view_, context.now);
  } else {
    scene.on_cloth.insert(scene.on_cloth.end(), lines_.begin(), lines_.end());
    const Position& position = shot() != nullptr ? shot()->played.last->before : match_.position;
    for (const physics::Ball& ball : position.balls()) scene.balls.push_back(view_.look_of(ball));
  }
  const std::string title =
      player() != nullptr ? headline_of(match_, review_, *player()) : tr("Going through the shots…");
  draw_replay_caption(scene, setup_.picture, setup_.edge, ui::Icon::bulb, title, caption());
  pane_.draw(scene.controls, controls(), context.now);
}

}  // namespace

bool can_be_reviewed(const journal::Summary& summary) {
  const auto is_a_person = [](const journal::Share& share) { return !Player::parse(0, share.name).is_computer(); };
  return summary.over && std::ranges::any_of(summary.players, is_a_person);
}

std::unique_ptr<Game> review_screen(std::span<const journal::Entry> entries, const Setup& setup) {
  Record match = record_in(entries.back());
  if (match.match() == nullptr || std::ranges::all_of(match.roster(), &Player::is_computer))
    throw InputError("that game has no shot to replay");
  return std::make_unique<ReviewScreen>(entries, std::move(match), setup);
}

}  // namespace baize::games::billiards
