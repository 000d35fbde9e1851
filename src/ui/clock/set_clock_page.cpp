#include <algorithm>
#include <utility>

#include "core/language.hpp"
#include "timedate/civil_time.hpp"
#include "ui/clock/pages.hpp"
#include "ui/pages/parts.hpp"
#include "ui/pages/typing.hpp"

namespace baize::ui {
namespace {

using timedate::CivilTime;

// A clock that has lost its battery starts long before the first, and few that have one count beyond the last.
constexpr int earliest_year = 2025;
constexpr int latest_year = 2099;

class SetClockPage {
 public:
  explicit SetClockPage(const timedate::Status& clock) : time_(timedate::civil_time(clock.now, clock.zone)) {
    set(&CivilTime::year, std::clamp(time_.year, earliest_year, latest_year));
  }

  Card operator()(const MenuView& view, Send send) {
    const auto [zoom, room] = fit(view.room());
    Widget date = row({dial(tr("Day"), &CivilTime::day, 1, time_.days_in_month(), send),
                       dial(tr("Month"), &CivilTime::month, 1, 12, send),
                       dial(tr("Year"), &CivilTime::year, earliest_year, latest_year, send)});
    Widget time =
        row({dial(tr("Hour"), &CivilTime::hour, 0, 23, send), dial(tr("Minute"), &CivilTime::minute, 0, 59, send)});
    Widget dials = room.width_mm > room.height_mm ? row({std::move(date).grown(3), std::move(time).grown(2)}, 14)
                                                  : column({std::move(date), std::move(time)}, 8);
    Widget words = label(time_.date_in_words() + ", " + time_.time_of_day(), style::heading.centred());
    const ChangeClock change{timedate::SetTime{timedate::unix_time(time_, view.status.clock.zone)}};
    return {
        .title = tr("Set the clock"),
        .body = centred(column({std::move(dials), std::move(words)}, 8)),
        .actions = {back_button(send), with(Icon::tick, button(tr("Done"), send(AsOwner{send(change, Back{})}), true))},
        .whole_screen = true,
        .zoom = zoom};
  }

 private:
  void set(int CivilTime::* part, int value) {
    time_.*part = value;
    time_.day = std::min(time_.day, time_.days_in_month());
  }

  /// A number between arrows that go round. A tap on it opens a keypad.
  Widget dial(const std::string& title, int CivilTime::* part, int least, int most, Send send) {
    const int value = time_.*part;
    const auto arrow = [&](Icon sign, const char* way, int to) {
      return widget_of(with(sign, button("", [this, part, to] { set(part, to); }))).named(title + way);
    };
    const Numbers numbers{static_cast<std::size_t>(least), static_cast<std::size_t>(most)};
    const auto take = [this, part](std::size_t typed, Send /*send*/) { set(part, static_cast<int>(typed)); };
    Widget figures = label(fmt::format("{:02}", value), style::title.in(brass).centred())
                         .at_least(0, 30)
                         .on_panel(slate, 4)
                         .named(title)
                         .tapped(send(Open{keypad_page(title, numbers, take)}));
    Widget all = column({label(title, style::note.centred()), arrow(Icon::up, " +", value == most ? least : value + 1),
                         std::move(figures), arrow(Icon::down, " −", value == least ? most : value - 1)},
                        2);
    return std::move(all).yielding().grown();  // so that they share the line equally
  }

  CivilTime time_;
};

}  // namespace

Page set_clock_page(const timedate::Status& clock) { return SetClockPage(clock); }

}  // namespace baize::ui
