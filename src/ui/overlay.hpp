#pragma once

#include <deque>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "render/scene.hpp"
#include "touch/gesture.hpp"
#include "ui/menu_model.hpp"

namespace baize::ui {

/// What lies over every game: a menu button at each edge, the menu's pages, the diagnostics and the table's questions.
/// It all faces the edge whose menu button was last tapped. Without a game, the lobby is always open. `upright`
/// says that the picture beneath faces one edge, as the room does.
class Overlay {
 public:
  explicit Overlay(MenuModel& menu) : menu_(menu) {}

  void lay_out(GlassSize picture) { picture_ = picture; }
  void show(Status status);
  /// Shows a line for some seconds, after any that are waiting.
  void announce(std::string line);
  void advance(double now);

  /// Whether a finger that lands here belongs to the overlay, and not to the game beneath.
  bool covers(GlassPoint point, bool upright = false) const;
  void touch(const touch::Gesture& gesture, bool upright = false);
  void draw(render::Layer& layer, bool upright = false) const;

  /// The buttons that are on show. Those of a page are good for as long as it is open.
  std::vector<Button> buttons(bool upright = false) const { return buttons(dialog(), upright); }

 private:
  const MenuView& view() const { return menu_.view(); }
  Rail rail() const { return {picture_, view().edge}; }
  std::optional<Dialog> dialog() const;
  Dialog pairing_dialog() const;
  std::vector<Button> buttons(const std::optional<Dialog>& dialog, bool upright) const;
  bool shows_at(GlassPoint point, bool upright) const;
  render::Box banner_box() const;
  render::Box diagnostics_box() const;
  bool offers_calibration() const { return view().status.camera_moved && !view().calibration_declined; }

  void draw_banner(render::Layer& layer) const;
  void draw_inset(render::Layer& layer) const;

  MenuModel& menu_;
  GlassSize picture_;
  ButtonPresses buttons_;
  std::weak_ptr<Page> shown_page_;
  double page_since_ = 0;
  std::set<std::string> pressing_;  ///< the devices' details that have been announced, and still hold
  std::deque<std::string> announcements_;
  std::optional<double> announced_at_;
};

}  // namespace baize::ui
