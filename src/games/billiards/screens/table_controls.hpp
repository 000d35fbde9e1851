#pragma once

#include <optional>
#include <vector>

#include "games/billiards/controls/control_rail.hpp"
#include "games/billiards/screens/shooting.hpp"

namespace baize::games::billiards {

/// The buttons of one moment.
struct ShotButtons {
  std::optional<KeptButton> take_back;
  std::optional<KeptButton> replay;
  std::vector<ui::Button> rail;
  std::vector<ui::Button> more;
  bool has_more = true;
};

/// The shooter's controls as widgets: the rail, the cards that *More* and *Spin* open, and *Play here* at other edges.
class TableControls {
 public:
  TableControls(TableState& state, Shooting& shooting) : state_(state), shooting_(shooting) {}

  /// The rail, and over it the card that is open, if one is.
  std::vector<ui::Placed> placed(ShotButtons buttons);
  std::vector<ui::Placed> seat_buttons();

  bool card_is_open() const { return open_ != Open::nothing; }
  bool more_is_open() const { return open_ == Open::more; }
  void close() { open_ = Open::nothing; }

 private:
  enum class Open { nothing, more, spin };

  /// Opens that card, or closes it if it is open.
  ui::Action opener(Open card);
  bool may_shoot() const { return state_.awaits_stroke() && !state_.computers_turn(); }
  std::optional<KeptButton> move_ball_button();
  ui::Button close_button();
  ui::Widget spin_button(bool labelled);
  ui::Placed more_card(std::vector<ui::Button> buttons);
  ui::Placed spin_card();
  /// On the cloth beside the controls, unless another place along that edge hides less of the next shot.
  ui::Placed beside_controls(ui::Placed card);

  TableState& state_;
  Shooting& shooting_;
  Open open_ = Open::nothing;
  double opened_at_ = 0;
  std::optional<double> card_place_;  ///< from -1 at the left to 1; it keeps the one that it opened in
};

}  // namespace baize::games::billiards
