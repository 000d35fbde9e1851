#pragma once

#include <deque>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "render/scene.hpp"
#include "touch/gesture.hpp"
#include "ui/pages/desk.hpp"

namespace baize::ui {

/// What lies over every game: a menu button at each edge, the desk's pages, the diagnostics and the table's questions.
/// It all faces the edge whose menu button was last tapped. Without a game, the lobby is always open.
class Overlay {
 public:
  Overlay() = default;
  Overlay(const Overlay&) = delete;
  Overlay& operator=(const Overlay&) = delete;

  Desk& desk() { return desk_; }
  Edge edge() const { return edge_; }

  void lay_out(GlassSize picture) { picture_ = picture; }
  void show(Status status);
  /// Shows a line for some seconds, after any that are waiting.
  void announce(std::string line);
  void advance(double now);

  /// Whether a finger that lands here belongs to the overlay, and not to the game beneath.
  bool covers(GlassPoint point);
  void touch(const touch::Gesture& gesture);
  void draw(render::Layer& layer);

  /// The buttons that are on show. Those of a page are good for as long as it is open.
  std::vector<Button> buttons() { return buttons(dialog()); }

 private:
  Rail rail() const { return {picture_, edge_}; }
  std::optional<Dialog> dialog();
  Dialog pairing_dialog();
  std::vector<Button> buttons(const std::optional<Dialog>& dialog);
  bool shows_at(GlassPoint point);
  void tap_menu(Edge edge);
  render::Box banner_box() const;
  render::Box diagnostics_box() const;
  bool offers_calibration() const { return desk_.status.camera_moved && !offer_declined_; }

  void draw_banner(render::Layer& layer) const;
  void draw_inset(render::Layer& layer) const;

  GlassSize picture_;
  Desk desk_;
  Edge edge_ = Edge::near;
  ButtonPresses buttons_;
  std::weak_ptr<Page> shown_page_;
  double page_since_ = 0;
  bool offer_declined_ = false;
  std::set<std::string> pressing_;  ///< the devices' details that have been announced, and still hold
  std::deque<std::string> announcements_;
  std::optional<double> announced_at_;
};

}  // namespace baize::ui
