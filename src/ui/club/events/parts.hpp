#pragma once

#include <functional>
#include <span>
#include <string>

#include "club/events/events.hpp"
#include "ui/pages/page.hpp"

// What the pages of an event have in common.
namespace baize::ui {

/// Null if there is none.
const club::RunningEvent* running_event(const MenuView& view);

/// With the rating by which they are seeded.
club::Entrant rated_entrant(const MenuView& view, const std::string& game, const std::string& name);

using EventChange = std::function<void(club::RunningEvent&)>;
/// Of the running event, if there still is one.
ChangeEvents changing_event(EventChange change);

/// What keeps a stray tap from changing an event.
enum class Guard {
  hold,   ///< for what the owner can put right
  owner,  ///< the PIN, or a hold on a desktop that has none. A kiosk with none refuses
};
Button guarded_button(const MenuView& view, Guard guard, Action act, Send send);

/// Something that is asked about before it is done.
struct EventQuestion {
  std::string title;
  std::string meaning;
  Guard guard = Guard::owner;
  EventChange change;
  int match = -1;  ///< that it is about, and that therefore need not be listed among what it undoes
};
Page event_question_page(EventQuestion question);
/// A panel that says what will happen.
Widget consequence(std::string words);
/// A page for a question: this under its title, and *Back* beside its button.
Card asking_card(const MenuView& view, std::string title, Widget body, Button answer, Send send);
/// A panel that lists the matches which a change would undo.
Widget undone_panel(const club::RunningEvent& event, std::span<const club::Match* const> undone);

/// Their colour and their name.
Widget entrant_tag(const MenuView& view, const std::string& name, const TextStyle& style = style::strong);
/// Everyone by their place, with matches won and lost; and in a round robin the difference of racks. A few rows grow
/// towards that height.
Widget placings_table(const MenuView& view, const club::RunningEvent& event, double height_mm);
/// Starts a match that is ready, or goes on with one that is under way. It is greyed out for any other, and unless this
/// baize has its game, which `playable` says.
Button play_match_button(const MenuView& view, const club::RunningEvent& event, const club::Match& match, bool playable,
                         Send send);

}  // namespace baize::ui
