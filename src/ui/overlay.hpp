#pragma once

#include <deque>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "render/scene.hpp"
#include "touch/gesture.hpp"
#include "ui/club/queue/plates.hpp"
#include "ui/invitation.hpp"
#include "ui/menu_model.hpp"
#include "ui/pane.hpp"

namespace baize::ui {

/// Of an announcement.
enum class Tone { bad, good };

/// What lies over every game: a menu button at each edge, the invitation to phones, the queue, the menu's pages, the
/// diagnostics and the table's questions. It all faces the edge whose menu button was last tapped. Without a game, the
/// home screen is always open. `upright` says that the picture beneath faces one edge, as the room does.
class Overlay {
 public:
  explicit Overlay(MenuModel& menu) : menu_(menu) {}

  void lay_out(GlassSize picture) { menu_.set_picture(picture); }
  void show(Status status);
  /// Shows a line for some seconds, after any that are waiting.
  void announce(std::string line, Tone tone = Tone::bad);
  /// After set-up, unless phones have a way already. A table that has no Wi-Fi to offer just says so.
  void offer_phones();
  void advance(double now);
  /// Before it is drawn over that: the invitation and the queue give way to the game.
  void keep_clear_of(const render::Scene& game);
  void set_cue_at_ball(bool at_ball);

  /// Whether a finger that lands here belongs to the overlay, and not to the game beneath.
  bool covers(GlassPoint point, bool upright = false) const;
  void touch(const touch::Gesture& gesture, bool upright = false);
  void draw(render::Layer& layer, bool upright = false) const;

  /// Where a finger finds the control with this label.
  std::optional<render::Box> place_of(std::string_view name) const { return pane().place_of(shown(), name); }
  /// All that answers fingers. A page's part of it is good for as long as that page is open.
  std::vector<Placed> shown(bool upright = false) const;

 private:
  struct Announcement {
    std::string line;
    Tone tone = Tone::bad;
  };

  const MenuView& view() const { return menu_.view(); }
  /// Each open page has its own, so that its lists are as they were left.
  Pane& pane() const { return panes_[menu_.page()]; }
  std::optional<Card> card() const;
  Placed menu_button(Edge edge, bool page_fills_screen) const;
  Placed diagnostics() const;
  Placed banner(Widget message, std::vector<Button> buttons, bool page_fills_screen, Tone tone = Tone::bad) const;
  /// The sign that play is being filmed, or else the offer to calibrate.
  std::optional<Placed> standing_banner(bool page_fills_screen) const;
  /// The announcement, or else the save fault.
  std::optional<Placed> notice(bool page_fills_screen) const;
  /// What is shown, and the notice if it may hide a page's controls. Over a game it leaves the cloth to the fingers.
  std::vector<Placed> touchable(bool upright) const;

  MenuModel& menu_;
  Invitation invitation_;
  QueuePlates queue_;
  mutable std::map<std::weak_ptr<Page>, Pane, std::owner_less<>> panes_;
  std::weak_ptr<Page> shown_page_;
  double page_since_ = 0;
  std::set<std::string> pressing_;  ///< the devices' details that have been announced, and still hold
  std::deque<Announcement> announcements_;
  std::optional<double> announced_at_;
};

}  // namespace baize::ui
