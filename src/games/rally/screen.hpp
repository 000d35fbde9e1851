#pragma once

#include <optional>
#include <vector>

#include "games/api/game.hpp"
#include "games/rally/codec/messages.hpp"
#include "games/rally/rules/driver.hpp"
#include "games/rally/seat.hpp"
#include "games/rally/view/course_view.hpp"
#include "ui/dialog.hpp"

namespace baize::games::rally {

/// A race on the glass.
///
///     countdown ─ racing ─ result ─ (rematch) countdown
///         └─────────┘ the menu stops the race, and it is counted in again
class Screen : public Game {
 public:
  enum class Purpose { playing, looking_back };

  /// A record that is over shows its result.
  Screen(Record record, const Setup& setup, Purpose purpose = Purpose::playing);

  void lay_out(GlassSize picture) override;
  void set_cloth(render::Cloth cloth) override;
  bool covers(GlassPoint point) override;
  bool takes_any_contact(GlassPoint point) override;
  void touch(const touch::Gesture& gesture, double now) override;
  bool hold(const HeldKeys& keys) override;
  void advance(double now) override;
  bool over() const override { return record_.over; }
  void draw(render::Scene& scene, double now) override;

  const Record& record() const { return record_; }
  const Race& race() const { return *race_; }
  const Seat& seat(int car) const { return entrants_.at(car).seat; }

 private:
  static constexpr double countdown_seconds = 3;

  struct Entrant {
    bool person;
    Driver driver;  ///< also drives a person's car on, once it has finished
    Helm helm;
    Seat seat;
    Cluster keys;
  };

  void line_up();
  void rematch();
  void open();
  void tell_all(std::vector<broadcast::Message> messages);
  void reset(int car);
  void pause();
  void count_down(double seconds, double now);
  void race_on(double seconds, double now);
  void step(double now);
  void note_laps(double now);
  bool in_own_hands(int car) const { return entrants_.at(car).person && !race_->finished(car) && !over(); }
  Controls controls_of(int car);
  Vec2 way_on_table(int car, GlassPoint push) const;

  // In screen_picture.cpp.
  ui::Rail rail() const;
  void seat_everyone();
  std::optional<ui::Dialog> card();
  std::vector<ui::Button> buttons();
  std::string notice() const;
  void draw_middle(render::Layer& layer) const;

  Record record_;
  Purpose purpose_;
  GlassSize picture_;
  ui::Edge edge_;  ///< the first player's
  std::uint64_t seed_;
  int pole_ = 0;
  CourseView view_;
  std::optional<Race> race_;
  std::vector<Entrant> entrants_;
  Commentary commentary_;
  ui::ButtonPresses buttons_;

  std::optional<double> advanced_at_;
  double countdown_ = countdown_seconds;  ///< what is left of it
  double owed_seconds_ = 0;               ///< to the race, short of a whole step
  double purred_at_ = 0;                  ///< on the race's clock
  std::optional<int> best_lap_;           ///< the table's, in ms
  bool best_lap_is_new_ = false;
  bool keeps_best_lap_ = true;  ///< not over a file that could not be read
};

}  // namespace baize::games::rally
