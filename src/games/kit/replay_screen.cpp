#include "games/kit/replay_screen.hpp"

#include <algorithm>

#include "core/input_error.hpp"
#include "core/language.hpp"
#include "games/kit/scoreboard.hpp"
#include "ui/card.hpp"

namespace baize::games {
namespace {

constexpr std::array<std::pair<double, std::string_view>, 3> speeds{
    {{0.5, phrase("Slow")}, {0.2, phrase("Very slow")}, {1, phrase("Full speed")}}};

constexpr double linger_seconds = 1.5;  // at the end of an interlude, to read what came of the shot
constexpr double widest_caption_mm = 400;
constexpr double scrubber_end_mm = 7;  // from each end of its track to the edge of its panel

/// The count of shots tells a shot from a choice or a take-back, with no need to read the records.
std::vector<journal::Entry> standing_shots(std::span<const journal::Entry> entries, ShotReplayMaker make_replay) {
  std::vector<journal::Entry> shots;
  for (const journal::Entry& entry : entries) {
    while (!shots.empty() && shots.back().summary.shots > entry.summary.shots) shots.pop_back();
    const bool is_new =
        shots.empty() ? make_replay(entry) != nullptr : entry.summary.shots > shots.back().summary.shots;
    if (is_new) shots.push_back(entry);
  }
  if (shots.empty()) throw InputError("that game has no shot to replay");
  return shots;
}

/// The first few have their labels, and share the room; the others are squares with only their icons.
std::vector<ui::Widget> replay_keys(std::span<const ui::Button> buttons, std::size_t labelled) {
  std::vector<ui::Widget> keys;
  keys.reserve(buttons.size());
  for (const ui::Button& button : buttons) {
    const bool has_label = keys.size() < labelled;
    keys.push_back(ui::rail_button(button, has_label).grown(has_label ? 1 : 0));
  }
  return keys;
}

/// In one half of the rail across the table from `edge`, and facing `edge`. Long words run on over the cushion.
ui::Placed on_far_rail(ui::Widget words, GlassSize picture, ui::Edge edge, ui::Half half) {
  const ui::Rail far(picture, ui::opposite(edge));
  const render::Box berth = far.free_berth(ui::other(half));
  ui::Widget plate = std::move(words).padded(4, 0.5).on_panel(ui::night.faded(0.85));
  const double height_mm = std::max(berth.height_mm, far.scale() * ui::height_at(plate, berth.width_mm / far.scale()));
  render::Box box = ui::part_of(berth, {0, (height_mm - berth.height_mm) / 2}, berth.width_mm, height_mm);
  box.angle = ui::Rail(picture, edge).whole().angle;
  return {std::move(plate), box, far.scale()};
}

}  // namespace

ReplayScreen::ReplayScreen(std::span<const journal::Entry> entries, Setup setup, ShotReplayMaker make_replay,
                           bool slowly)
    : make_replay_(make_replay),
      shots_(standing_shots(entries, make_replay)),
      setup_(std::move(setup)),
      index_(setup_.interlude ? shots_.size() - 1 : 0),
      speed_(slowly ? 0 : speeds.size() - 1) {}

void ReplayScreen::show(std::size_t index) {
  // An entry with nothing to show is passed over: after a write that failed, a take-back may stand for a shot.
  const std::ptrdiff_t step = index > index_ ? 1 : -1;
  for (auto at = static_cast<std::ptrdiff_t>(index); at >= 0 && at < std::ssize(shots_); at += step) {
    try {
      std::unique_ptr<ShotReplay> replay = make_replay_(shots_.at(at));
      if (!replay) continue;
      seconds_ = seconds_of(*replay);
      replay_ = std::move(replay);
      index_ = static_cast<std::size_t>(at);
      return play_from(-ShotReplay::lead_seconds);
    } catch (const InputError& error) {
      outbox().warn(error.what());
    }
  }
  pause_at(seconds_);
}

double ReplayScreen::shot_time() const {
  return paused_at_.value_or(now_ < showing_.start ? now_ - showing_.start
                                                   : std::min(showing_.shot_time(now_), seconds_));
}

void ReplayScreen::play_from(double t) {
  if (!replay_) return;
  const double rate = speeds.at(speed_).first;
  showing_ = {now_ - (t < 0 ? t : t / rate), rate};
  paused_at_.reset();
  std::vector<sound::Knock> knocks = replay_->knocks();
  std::erase_if(knocks, [t](const sound::Knock& knock) { return knock.t < t; });
  for (sound::Knock& knock : knocks) knock.t = knock.t < 0 ? showing_.start + knock.t : showing_.time_of(knock.t);
  outbox().hush();
  outbox().play(knocks);
}

void ReplayScreen::pause_at(double t) {
  paused_at_ = t;
  outbox().hush();
}

void ReplayScreen::close() {
  outbox().hush();
  outbox().leave();
}

void ReplayScreen::touch(const touch::Gesture& gesture, const Context& /*context*/) {
  touched_ = touched_ || (gesture.kind == touch::Gesture::Kind::press && covers(gesture.at));
  pane_.touch(controls(), gesture);
}

void ReplayScreen::advance(const Context& context) {
  now_ = context.now;
  if (!std::exchange(opened_, true)) show(index_);
  if (setup_.interlude && !touched_ && !context.covered && now_ > showing_.time_of(seconds_) + linger_seconds) close();
}

std::vector<ui::Button> ReplayScreen::transport_buttons() {
  ui::Button previous = with(ui::Icon::first, ui::button(tr("Previous"), {}));
  ui::Button next = with(ui::Icon::last, ui::button(tr("Next"), {}));
  if (index_ > 0) previous.act = [this] { show(index_ - 1); };
  if (index_ + 1 < shots_.size()) next.act = [this] { show(index_ + 1); };
  ui::Button play = with(ui::Icon::pause, ui::button(tr("Pause"), [this] { pause_at(shot_time()); }));
  if (paused_at_) play = with(ui::Icon::play, ui::button(tr("Play on"), [this] { play_from(shot_time()); }));
  if (at_end()) play = with(ui::Icon::again, ui::button(tr("Again"), [this] { play_from(-ShotReplay::lead_seconds); }));
  return {std::move(previous), std::move(play), std::move(next)};
}

std::vector<ui::Button> ReplayScreen::other_buttons() {
  const auto change_speed = [this] {
    const double t = at_end() ? -ShotReplay::lead_seconds : shot_time();
    const bool waits = paused_at_ && !at_end();
    speed_ = (speed_ + 1) % speeds.size();
    if (!waits) play_from(t);
  };
  std::vector buttons{
      with(ui::Icon::speed, ui::button(std::string(translated(speeds.at(speed_).second)), change_speed))};
  if (has_room_) {
    const auto change_view = [this] { from_above_ = !from_above_; };
    buttons.push_back(from_above_ ? with(ui::Icon::room, ui::button(tr("Into the room"), change_view))
                                  : with(ui::Icon::table, ui::button(tr("From above"), change_view)));
  }
  if (replay_ && replay_->can_be_practised()) {
    const auto practise = [this] {
      outbox().hush();
      outbox().leave({.next = replay_->practice(setup_), .next_is_new = true});
    };
    buttons.push_back(with(ui::Icon::target, ui::held_button(tr("Hold to practise"), practise)));
  }
  buttons.push_back(with(ui::Icon::close, ui::button(tr("Close"), [this] { close(); }, true)));
  return buttons;
}

ui::Widget ReplayScreen::scrubber() {
  const double share = std::clamp(shot_time() / std::max(seconds_, 1e-3), 0.0, 1.0);
  const auto paint = [share](render::Layer& layer, const render::Box& box) {
    const double length_mm = box.width_mm - 2 * scrubber_end_mm;
    const GlassPoint start = ui::from_local(box, {-length_mm / 2, 0});
    const GlassPoint knob = ui::from_local(box, {(share - 0.5) * length_mm, 0});
    layer.emplace_back(render::line(start, ui::from_local(box, {length_mm / 2, 0}), 2.4, ui::raised_slate));
    if (share > 0) layer.emplace_back(render::line(start, knob, 2.4, ui::brass));
    layer.emplace_back(render::disc({knob, 4.5}, ui::ink));
    layer.emplace_back(ui::text_in({box.centre}, tr("Position"), ui::style::body.centred().in(ui::ink.faded(0))));
  };
  const auto follow = [this](const touch::Gesture& gesture, const render::Box& box) {
    if (gesture.kind == touch::Gesture::Kind::cancel) return;
    const double length_mm = box.width_mm - 2 * scrubber_end_mm * ui::Rail(setup_.picture, setup_.edge).scale();
    pause_at(seconds_ * std::clamp(0.5 + ui::to_local(box, gesture.at).x / length_mm, 0.0, 1.0));
  };
  return ui::canvas(60, ui::least_target_mm, paint).on_panel(ui::night, 4).named("scrubber").followed(follow).grown();
}

std::vector<ui::Placed> ReplayScreen::controls() {
  constexpr double gap_mm = ui::Rail::spacing_mm;
  const ui::Rail rail(setup_.picture, setup_.edge);
  const std::vector<ui::Button> transport = transport_buttons();
  const std::vector<ui::Button> others = other_buttons();
  ui::Widget left;
  ui::Widget right;
  if (rail.rows() == 1) {
    std::vector<ui::Widget> keys = replay_keys(transport, 0);
    keys.push_back(scrubber());
    left = ui::row(std::move(keys), gap_mm);
    right = ui::row(replay_keys(others, 1), gap_mm);
  } else {
    // Equal widths, so that a key does not move when its neighbour's label changes.
    const auto line = [&](std::span<const ui::Button> buttons) {
      const auto count = static_cast<double>(buttons.size());
      const double width_mm = (rail.free_berth(ui::Half::right).width_mm / rail.scale() + gap_mm) / count - gap_mm;
      std::vector<ui::Widget> keys = replay_keys(buttons, buttons.size());
      for (ui::Widget& key : keys) key.least.width_mm = width_mm;
      return ui::row(std::move(keys), gap_mm).grown();
    };
    const std::size_t inner = (others.size() + 1) / 2;
    left = ui::column({scrubber(), line(transport)}, gap_mm);
    right = ui::column({line(std::span(others).first(inner)), line(std::span(others).subspan(inner))}, gap_mm);
  }
  std::vector placed{rail.place(std::move(left), ui::Half::left), rail.place(std::move(right), ui::Half::right)};
  if (!ui::is_long(setup_.edge)) {  // which has one berth
    render::Box& box = placed.front().box;
    box.centre = ui::from_local(box, {0, box.height_mm + gap_mm * rail.scale()});
  }
  return placed;
}

void ReplayScreen::draw_caption(render::Scene& scene) const {
  // An interlude may have only the latest of a long game's shots.
  const std::size_t before =
      setup_.interlude ? std::max<std::size_t>(std::max(shots_.back().summary.shots, 0), shots_.size()) - shots_.size()
                       : 0;
  const std::string title = tr("Shot {} of {}, by {}.", before + index_ + 1, before + shots_.size(), replay_->player());
  const bool in_room = scene.eye.has_value();
  if (!in_room && ui::is_long(setup_.edge)) {
    const bool is_small = ui::Rail(setup_.picture, setup_.edge).rows() == 1;
    const double capital_mm = is_small ? ui::least_capital_mm : 8;
    ui::Widget heading =
        ui::row({ui::icon(ui::Icon::camera, 12), ui::label(title, ui::style::heading.sized(capital_mm)).grown()}, 4);
    ui::draw(scene.notices, on_far_rail(std::move(heading), setup_.picture, setup_.edge, ui::Half::left));
    if (const std::string said = replay_->caption(shot_time()); !said.empty()) {
      ui::Widget line = ui::row({ui::label(said, ui::style::body.sized(is_small ? capital_mm : 7).centred()).grown()});
      ui::draw(scene.notices, on_far_rail(std::move(line), setup_.picture, setup_.edge, ui::Half::right));
    }
    return;
  }
  ui::Widget words =
      ui::column({ui::label(title, ui::style::heading.sized(7)), ui::label(replay_->caption(shot_time()))}, 0);
  ui::Widget plate = ui::row({ui::icon(ui::Icon::camera, 14), std::move(words).grown()}, 5)
                         .padded(6, 2)
                         .on_panel(ui::night.faded(0.85));

  const ui::Rail rail(setup_.picture, setup_.edge);
  const render::Box cloth = rail.cloth();
  const render::Box line = in_room ? top_line_in_room(setup_.picture, setup_.edge)
                                   : ui::part_of(cloth, {0, cloth.height_mm / 2}, cloth.width_mm, 0);
  const double scale = ui::page_scale(setup_.picture);
  const double width_mm = std::min({line.width_mm / scale, ui::natural_width(plate), widest_caption_mm});
  const double height_mm = scale * ui::height_at(plate, width_mm);
  ui::draw(in_room ? scene.controls : scene.notices,
           {std::move(plate), ui::part_of(line, {0, -height_mm / 2}, scale * width_mm, height_mm), scale});
}

void ReplayScreen::draw(render::Scene& scene, const Context& context) {
  scene.picture = setup_.picture;
  if (replay_) {
    Context then = context;
    then.now = shot_time();
    replay_->draw(scene, setup_.edge, then);
    has_room_ = has_room_ || scene.eye.has_value();
    if (from_above_) scene.eye.reset();
    draw_caption(scene);
  }
  pane_.draw(scene.controls, controls(), context.now);
}

}  // namespace baize::games
