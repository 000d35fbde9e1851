#include <utility>

#include "core/language.hpp"
#include "timedate/civil_time.hpp"
#include "timedate/zones.hpp"
#include "ui/clock/pages.hpp"
#include "ui/pages/parts.hpp"

namespace baize::ui {
namespace {

/// Whether the time on show can be trusted.
Widget clock_verdict(const timedate::Status& clock) {
  const auto line = [](std::string words, render::Colour colour) {
    return label(std::move(words), style::body.in(colour).centred());
  };
  if (clock.busy || (!clock.answered && clock.fault == timedate::Fault::none))
    return line(tr("One moment…"), quiet_ink);
  if (clock.fault != timedate::Fault::none) return line(timedate::explain(clock.fault), warning);
  if (clock.follows_network && clock.synchronised) return line(tr("The network keeps it right."), well);
  return line(clock.follows_network ? tr("The network has not given the time yet.") : tr("The clock is set by hand."),
              quiet_ink);
}

}  // namespace

Widget clock_panel(const MenuView& view, Send send) {
  const timedate::Status& clock = view.status.clock;
  const timedate::CivilTime now = timedate::civil_time(clock.now, clock.zone);
  std::vector<Widget> face{label(now.time_of_day(), style::display.in(brass).centred()),
                           label(now.date_in_words(), style::heading.centred())};
  if (clock.answered) face.push_back(label(timedate::zone_name(clock.zone), style::strong.centred()));
  face.push_back(clock_verdict(clock));

  const auto opens = [&](Page page) { return clock.answered ? send(Open{std::move(page)}) : nullptr; };
  std::vector<Widget> parts{centred(column(std::move(face), 1.5)).padded(6, 2).on_panel(slate, 6).grown(),
                            button_row({with(Icon::globe, button(tr("Time zone"), opens(zone_page()))),
                                        with(Icon::clock, button(tr("Set the clock"), opens(set_clock_page(clock))))})};
  if (clock.can_follow_network) {
    parts.push_back(toggle(tr("Take the time from the network"), clock.follows_network,
                           send.as_owner(ChangeClock{timedate::FollowNetwork{!clock.follows_network}})));
  }
  return column(std::move(parts), 3);
}

Card clock_page(const MenuView& view, Send send) {
  return full_page(view, tr("Date and time"), clock_panel(view, send), {back_button(send)});
}

}  // namespace baize::ui
