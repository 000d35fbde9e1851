#pragma once

#include <optional>
#include <string>
#include <vector>

#include "ui/pages/page.hpp"

// Winner stays: its pages, and what other screens show of it.
namespace baize::ui {

/// Who holds the table, who waits, and what phones have asked. While no queue is open, it opens one.
Page queue_page();
/// Chooses the queue's game and its options.
Page queue_terms_page();
/// Adds people to the end of the line.
Page queue_joining_page();

Button queue_button(Send send);
/// A low tile for the home screen, of 195 mm or wider. None while no queue is open.
std::optional<Widget> queue_banner(const MenuView& view, Send send);
/// For the idle show. None while no queue is open.
std::vector<std::string> queue_lines(const MenuView& view);

/// The owner's switch that lets phones ask for a place.
Widget phones_may_join_switch(const MenuView& view, Send send);

}  // namespace baize::ui
