// What a game of curling shows: the ice and all on it, its controls and its cards.
#include <cmath>

#include "core/angles.hpp"
#include "core/language.hpp"
#include "games/curling/screen.hpp"
#include "games/curling/view/board.hpp"
#include "games/curling/wording.hpp"
#include "ui/theme.hpp"

namespace baize::games::curling {
namespace {

constexpr render::Colour path_colour = render::rgb(0x15283a);

void draw_brooms(render::Scene& scene, const Rink& rink, int team, std::span<const Vec2> heads) {
  double side = 1;  // the sweepers face each other across the line
  for (const Vec2 head : heads) scene.props.push_back(rink.broom(team, head, radians(80) * std::exchange(side, -side)));
}

}  // namespace

std::vector<ui::Button> Screen::own_buttons(RailFlow& flow) {
  if (live_) return {{flow.take(80), tr("Faster"), [this] { live_->hurried ^= true; }, live_->hurried}};
  boxes_ = {flow.take(ui::PowerSlider::width_mm), flow.take(66)};
  ui::Button handle{flow.take(96), label_of(delivering_.intended().handle)};
  if (!level_to_play()) handle.act = [this] { delivering_.change_handle(match()); };
  handle.value = static_cast<std::size_t>(delivering_.intended().handle);
  handle.values = handle_names.size();
  std::vector buttons{handle};
  if (record_.shots == 0) {  // after that they are locked
    buttons.push_back(with(ui::Icon::sliders, {flow.take(110), tr("Ice and stones"), [this] { setting_ = true; }}));
  }
  return buttons;
}

ui::Dialog Screen::settings_card() {
  std::vector<ui::Button> buttons = settings_.buttons(files(), [this] { take_settings(); });
  buttons.push_back(ui::button(tr("Done"), [this] { setting_ = false; }, true));
  ui::Dialog sheet{.title = tr("Ice and stones"), .width_mm = 330};
  sheet.add(std::move(buttons), 2);
  return sheet;
}

std::optional<ui::Dialog> Screen::card() {
  if (setting_) return settings_card();
  if (!match().end_is_over()) return std::nullopt;
  const bool is_extra = std::ssize(match().ends) >= match().rules.ends;
  const auto go_on = [this] { begin_next_end(); };
  return ui::Dialog{.title = end_in_words(record_),
                    .rows = {{ui::button(is_extra ? tr("Extra end") : tr("Next end"), go_on, true)}},
                    .width_mm = 300};
}

std::string Screen::prompt() const {
  if (live_) return level_to_play() ? "" : tr("Rub the ice ahead of the stone to sweep.");
  if (paused()) return "";
  if (level_to_play() && !computer_.plan()) return tr("{} is thinking…", name_of_player(match().turn()));
  if (record_.shots < 2 && !level_to_play() && !cue_is_at_the_piece()) {
    return tr("Flick the stone, or tap a target and pull the slider.");
  }
  const auto end = std::ssize(match().ends) + 1;
  const double seconds = cue_is_at_the_piece() ? 0 : forecast_.hog_to_hog_seconds.value_or(0);
  return joined({end > match().rules.ends ? tr("Extra end.") : tr("End {} of {}.", end, match().rules.ends),
                 seconds > 0 ? tr("{} s from hog to hog.", decimal(seconds, 1)) : ""});
}

void Screen::draw_forecast(render::Layer& layer) const {
  constexpr double width_mm = 22;
  const render::Colour colour = path_colour.faded(forecast_.stays ? 0.85 : 0.4);
  GlassPoint from = on_ice(drawn_at(forecast_.path.front()));
  for (const Vec2 point : forecast_.path) {
    const GlassPoint to = on_ice(drawn_at(point));
    if (distance(from, to) < 150) continue;
    layer.emplace_back(render::line(from, from + (to - from) * 0.6, width_mm, colour));
    from = to;
  }
  layer.emplace_back(
      render::ring({on_ice(drawn_at(forecast_.path.back())), 1000 * match().sheet.stone_radius}, width_mm, colour));
}

void Screen::draw_throw(render::Scene& scene) const {
  constexpr double fade_seconds = 0.6;
  const Slide& slide = live_->slide();
  for (const Sliding& sliding : slide.stones()) scene.props.push_back(rink_->stone(sliding.stone));
  for (const Removal& gone : slide.removals()) {
    const double left = 1 - (slide.time() - gone.t) / fade_seconds;
    if (left > 0) scene.props.push_back(rink_->stone(gone.stone, static_cast<float>(left)));
  }
  std::vector<Vec2> heads = sweeping_.brooms(lens());
  int team = level_to_play() ? 1 - match().turn() : match().turn();
  if (live_->swept_by_computer()) {
    const double stroke = 0.16 * std::sin(24 * live_->seconds());
    heads = {live_->thrown_at() + Vec2{0.5, stroke}, live_->thrown_at() + Vec2{0.95, -stroke}};
    team = match().turn();
  }
  draw_brooms(scene, *rink_, team, heads);
  if (const Sliding* swept = live_->swept(); swept != nullptr && live_->effort() > 0.05) {
    const Vec2 ahead = swept->stone.pos + Vec2{1.5, 0};
    scene.on_cloth.emplace_back(render::line(on_ice(swept->stone.pos), on_ice(ahead), 2600 * match().sheet.stone_radius,
                                             render::rgb(0x5ec8ff).faded(0.45 * live_->effort())));
  }
  scene.overhead = view().following(live_->thrown_at().x);
  if (viewpoint()) scene.eye = view().eye_behind(live_->thrown_at(), edge());
}

void Screen::draw_preview(render::Scene& scene) const {
  for (const int team : {0, 1}) {
    const Vec2 place = match().sheet.tee() + Vec2{team == 0 ? -0.9 : 0.7, 0.6};
    scene.props.push_back(rink_->stone({team, team, place, 0.6}));
    scene.props.push_back(rink_->broom(team, place + Vec2{0, -1}, radians(-80)));
  }
}

void Screen::draw_field(render::Scene& scene, double clear_mm) {
  scene.venue = rink_->venue();
  if (live_) return draw_throw(scene);

  scene.overhead = view().at_rest();
  for (const Stone& stone : match().stones) scene.props.push_back(rink_->stone(stone));
  if (setting_) draw_preview(scene);
  if (!match().end_is_over()) {
    if (!viewpoint()) view().draw_run_up(scene.on_cloth, scene.notices, edge());
    Stone waiting = next_stone(match());
    waiting.pos = drawn_at(waiting.pos);
    scene.props.push_back(rink_->stone(waiting));
    if (foreseen_ && (!level_to_play() || computer_.plan() || setting_)) draw_forecast(scene.on_cloth);
  }
  if (!paused() && !over()) delivering_.draw_controls(scene.controls, boxes_, !level_to_play());
  for (const ui::Edge at : reading_edges())
    draw_board(scene.controls, record_, {picture(), at}, clear_mm, viewpoint().has_value());
}

}  // namespace baize::games::curling
