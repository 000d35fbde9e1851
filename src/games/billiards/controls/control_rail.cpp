#include "games/billiards/controls/control_rail.hpp"

#include <algorithm>
#include <cmath>
#include <span>
#include <utility>

#include "core/language.hpp"
#include "ui/layout.hpp"
#include "ui/power_slider.hpp"

namespace baize::games::billiards {
namespace {

using Widgets = std::vector<ui::Widget>;
using Buttons = std::vector<ui::Button>;

constexpr double rail_gap_mm = ui::Rail::spacing_mm;
constexpr double square_mm = ui::least_target_mm;
constexpr double roomy_square_mm = 18;

double labelled_width(const ui::Button& button) {
  constexpr double air_mm = 2;
  return ui::natural_width(ui::rail_button(button)) + air_mm;
}

double labelled_width(const KeptButton& kept) {
  double widest_mm = labelled_width(kept.button);
  for (const std::string& label : kept.labels)
    widest_mm = std::max(widest_mm, labelled_width(ui::Button{.label = label, .icon = kept.button.icon}));
  return widest_mm;
}

/// With its label if it is wider than a square.
ui::Widget key_of(ui::Button button, double width_mm) {
  return ui::rail_button(std::move(button), width_mm > roomy_square_mm).sized(width_mm, 0);
}

/// One that is absent is greyed out.
ui::Widget key_of(KeptButton kept, double width_mm) {
  if (!kept.present) kept.button.act = {};
  return key_of(std::move(kept.button), width_mm);
}

/// The first of the widgets is at the end of the rail that is under the better hand.
ui::Widget from_the_corner(Widgets widgets, const Seat& seat) {
  if (seat.half() == ui::Half::right) std::ranges::reverse(widgets);
  return ui::row(std::move(widgets), rail_gap_mm);
}

/// It hides the sights and the drawn cue, which would show between the controls.
void draw_console(render::Layer& layer, const render::Box& box) {
  layer.emplace_back(render::Shape{ui::part_of(box, {}, box.width_mm + 1.5, box.height_mm + 1.5), 4.7, ui::night});
}

/// Keeps that many. One that stands out is never left out for one that does not.
void keep_first(Buttons& buttons, std::size_t count, Buttons& left_out) {
  while (buttons.size() > count) {
    auto last = std::find_if(buttons.rbegin(), buttons.rend(), [](const ui::Button& each) { return !each.stands_out; });
    if (last == buttons.rend()) last = buttons.rbegin();
    left_out.insert(left_out.begin(), std::move(*last));
    buttons.erase(std::next(last).base());
  }
}

/// *More*, *Take back* and *Replay* stand at the corner, and the screen's own at the other end, so that neither moves
/// when a button comes between them.
Widgets button_row_of(RailParts& parts, double width_mm, Buttons& left_out) {
  constexpr double standing_share = 0.53;  // of the row; a longer language has *Replay* as an icon
  Widgets row;
  double left_mm = width_mm;
  const auto add = [&](auto button, double key_mm) {
    row.push_back(key_of(std::move(button), key_mm));
    left_mm -= key_mm + rail_gap_mm;
  };
  if (parts.more) add(*parts.more, labelled_width(*parts.more));
  if (parts.take_back) add(*parts.take_back, labelled_width(*parts.take_back));
  if (parts.replay) {
    const double key_mm = labelled_width(*parts.replay);
    add(*parts.replay, width_mm - left_mm + key_mm <= standing_share * width_mm ? key_mm : roomy_square_mm);
  }
  if (parts.move_ball) {
    const double key_mm = labelled_width(*parts.move_ball);
    if (parts.move_ball->present) row.push_back(key_of(parts.move_ball->button, key_mm));
    left_mm -= key_mm + rail_gap_mm;
  }

  const double pitch_mm = roomy_square_mm + rail_gap_mm;
  keep_first(parts.own, static_cast<std::size_t>(std::max(0.0, left_mm / pitch_mm)), left_out);
  row.push_back(ui::spacer());
  const std::size_t first_own = row.size();
  for (std::size_t index = 0; index < parts.own.size(); ++index) {
    const double key_mm = labelled_width(parts.own[index]);
    const auto after = static_cast<double>(parts.own.size() - 1 - index);
    add(std::move(parts.own[index]), key_mm + rail_gap_mm + after * pitch_mm <= left_mm ? key_mm : roomy_square_mm);
  }
  std::reverse(row.begin() + static_cast<std::ptrdiff_t>(first_own), row.end());
  return row;
}

ui::Widget in_two_rows(RailParts parts, const RailRoom& room, const Seat& seat, Buttons& left_out) {
  constexpr double spin_mm = 46;
  Widgets aiming{std::move(parts.slider).sized(room.slider_mm, 0), std::move(parts.wheel).grown(),
                 std::move(parts.keys).sized(3 * roomy_square_mm, 0), std::move(parts.spin).sized(spin_mm, 0)};
  // The slider is on the inner row, where a finger has room to stray without meeting the screen's frame.
  return ui::column({from_the_corner(std::move(aiming), seat).grown(),
                     from_the_corner(button_row_of(parts, room.width_mm, left_out), seat).grown()},
                    rail_gap_mm);
}

/// Icons alone, in as many squares as the slider can spare.
ui::Widget in_one_row(RailParts parts, const RailRoom& room, const Seat& seat, Buttons& left_out) {
  constexpr double slider_share = 0.36;
  constexpr double wheel_share = 0.125;
  Widgets row{std::move(parts.slider).grown(), std::move(parts.wheel).sized(wheel_share * room.width_mm, 0),
              std::move(parts.keys).sized((room.stun_key ? 3 : 2) * square_mm, 0)};
  if (room.spin_button) row.push_back(std::move(parts.spin).sized(square_mm, 0));
  double left_mm = (1 - slider_share) * room.width_mm;
  for (const ui::Widget& widget : std::span(row).subspan(1)) left_mm -= widget.fixed.width_mm + rail_gap_mm;
  auto squares = std::max<std::size_t>(2, static_cast<std::size_t>(left_mm / (square_mm + rail_gap_mm)));

  if (parts.more) {
    row.push_back(key_of(*std::move(parts.more), square_mm));
    --squares;
  }
  Buttons others = std::move(parts.own);
  if (parts.move_ball && parts.move_ball->present) others.insert(others.begin(), std::move(parts.move_ball->button));
  for (std::optional<KeptButton>* kept : {&parts.take_back, &parts.replay}) {
    if (*kept && squares > 1) {
      row.push_back(key_of(**kept, square_mm));
      --squares;
    } else if (*kept && (*kept)->present) {
      others.push_back((*kept)->button);
    }
  }
  keep_first(others, squares, left_out);
  for (std::size_t index = 0; index < squares; ++index)
    row.push_back(index < others.size() ? key_of(others[index], square_mm) : ui::Widget{}.sized(square_mm, 0));
  return from_the_corner(std::move(row), seat);
}

}  // namespace

RailRoom::RailRoom(GlassSize picture, const Seat& seat) {
  // Below these, the slider would be left with less than 60 mm.
  constexpr double stun_key_from_mm = 165;
  constexpr double spin_button_from_mm = 195;
  const ui::Rail rail(picture, seat.edge);
  width_mm = rail.free_berth(seat.half()).width_mm / rail.scale();
  slider_mm = ui::PowerSlider::full_travel_mm / rail.scale() + ui::least_target_mm;
  two_rows = rail.rows() == 2;
  stun_key = width_mm >= stun_key_from_mm;
  spin_button = width_mm >= spin_button_from_mm;
}

ui::Button more_button(ui::Action act, bool open) {
  return with(ui::Icon::more, ui::button(tr("More"), std::move(act), open));
}

ui::Placed place_controls(RailParts parts, GlassSize picture, const Seat& seat, std::vector<ui::Button>* left_out) {
  const RailRoom room(picture, seat);
  Buttons spilled;
  ui::Widget all = room.two_rows ? in_two_rows(std::move(parts), room, seat, spilled)
                                 : in_one_row(std::move(parts), room, seat, spilled);
  if (left_out != nullptr) *left_out = std::move(spilled);
  return ui::Rail(picture, seat.edge).place(std::move(all).painted(draw_console), seat.half());
}

}  // namespace baize::games::billiards
