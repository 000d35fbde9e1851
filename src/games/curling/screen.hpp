#pragma once

#include <variant>

#include "games/curling/controls/delivering.hpp"
#include "games/curling/controls/guide.hpp"
#include "games/curling/controls/sweeping.hpp"
#include "games/curling/live_throw.hpp"
#include "games/curling/settings.hpp"
#include "games/curling/view/ice_view.hpp"
#include "games/curling/view/scores.hpp"
#include "games/kit/computer_turn.hpp"
#include "games/kit/duel_table.hpp"
#include "games/kit/messages.hpp"

namespace baize::games::curling {

/// A game of curling.
///
///     Setting ── Aiming ── Throwing ── Aiming, or BetweenEnds ── Aiming, or the result
class Screen final : public Game {
 public:
  /// One with no stone thrown takes its sheet and colours from the settings.
  Screen(Record record, const Setup& setup);

  void lay_out(GlassSize picture) override { table_.lay_out(picture); }
  bool covers(GlassPoint point) override { return table_.covers(point, duel_view()); }
  /// A whole hand may sweep.
  bool takes_any_contact(GlassPoint point) override { return live() != nullptr && !covers(point); }
  void touch(const touch::Gesture& gesture, const Context& context) override;
  void cue(const vision::CueReading& reading, const Context& context) override;
  void advance(const Context& context) override;
  std::optional<GlassDisc> cue_target() const override;
  bool place_cue_target(GlassPoint point) override;
  bool thinking() const override { return computer_.thinking(); }
  bool over() const override { return match().winner().has_value(); }
  void rename(std::string_view from, const std::string& to) override;
  void draw(render::Scene& scene, const Context& context) override;

  const Record& record() const { return record_; }
  /// Carries the ice to the glass, as it is now seen.
  render::Lens lens() const;
  /// On the glass, while it is on show.
  std::optional<render::Box> slider_box() { return table_.box_of("Power", duel_view()); }
  Delivery intended() const { return delivering_.intended(); }
  /// Null between throws.
  const LiveThrow* live() const;

 private:
  struct Aiming {
    Flick flick;
    ui::Grip skip;  ///< the finger that holds the skip's broom
  };
  struct Setting {};
  struct Throwing {
    LiveThrow live;
    Sweeping sweeping;
  };
  struct BetweenEnds {
    double seconds = 0;
  };
  using Phase = std::variant<Aiming, Setting, Throwing, BetweenEnds>;

  const Match& match() const { return record_.match; }
  IceView view() const { return {match().sheet, table_.picture()}; }
  bool setting() const { return std::holds_alternative<Setting>(phase_); }
  bool paused() const { return setting() || std::holds_alternative<BetweenEnds>(phase_); }
  bool awaits_stroke() const;
  std::optional<int> level_to_play() const { return record_.players.at(match().turn()).computer_level(); }
  bool persons_turn() const { return awaits_stroke() && !level_to_play(); }
  Standing standing() const { return standing_of(record_); }
  journal::Entry entry() const;
  /// Where a point of the sheet is drawn between throws.
  Vec2 drawn_at(Vec2 point) const;
  /// What the cue strikes.
  GlassDisc own_piece() const;

  void take_settings();
  /// Tells the phones of the sheet, and settles.
  void introduce();
  /// There is a new position.
  void settle();
  void take_back();
  void rematch();
  void begin_next_end();

  void touch_field(const touch::Gesture& gesture, bool free);
  /// Fingers that are down mean nothing more.
  void let_go();
  void throw_stone(const Delivery& delivery, Source source);
  void follow_throw(Throwing& throwing, double seconds);
  void let_computer_play(double seconds);

  void add_controls(DuelView& shown);
  std::string prompt() const;
  DuelView duel_view();
  void draw_aim(render::Scene& scene) const;
  void draw_boards(render::Layer& layer) const;
  void draw_field(render::Scene& scene);

  Record record_;
  std::uint64_t seed_;
  std::shared_ptr<const GameFiles> files_;
  FamilySettings settings_;
  DuelTable table_;
  Phase phase_ = Aiming{};
  std::optional<Rink> rink_;
  GlassPoint piece_shift_;  ///< from its usual place, for a recorded stroke

  Delivering delivering_;
  Guide guide_;
  ComputerTurn<Plan> computer_;
};

}  // namespace baize::games::curling
