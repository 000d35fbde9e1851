#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "app/play/host.hpp"
#include "games/billiards/screens/table_play.hpp"

namespace baize::test {

/// Someone at a table that has no window. They read what it shows and touch its panel, on a clock of their own.
class Visitor {
 public:
  /// Powers the table on, with its games and its settings.json in that folder.
  explicit Visitor(const std::filesystem::path& folder, std::uint64_t seed = 1, GlassSize picture = {});

  /// Starts a game as the flags of `baize play` would.
  void start(std::string game, const std::vector<std::string>& players = {}, ui::Chosen options = {}) {
    host.start({std::move(game), parse_players(players), std::move(options)});
  }

  /// Lets time pass. The computer's search takes none of it, nor does the disk unless `waits_for_disk` is off.
  void wait(double seconds);
  void wait_for_the_balls();

  render::Scene scene() { return host.tabletop().scene(now); }
  render::Layer all_on_show();
  /// The uppermost place where these words, in English or once translated, are shown among the controls. A button that
  /// shows only its icon has its label too, though clear.
  std::optional<render::Box> find(std::string_view words);
  /// Whether some line on show holds this.
  bool reads(std::string_view part);

  void contact(int id, touch::Phase phase, GlassPoint at);
  void tap(GlassPoint at);
  /// The finger rests for that long before it lifts.
  void drag(GlassPoint from, GlassPoint to, double rest_seconds = 0);
  /// Scrolls the lists on show until these words are in sight. False if they are in none.
  bool scroll_to(std::string_view words);
  /// These scroll to the words, and throw if they are not there.
  void tap(std::string_view words) { tap(where(words)); }
  void tap(const char* words) { tap(where(words)); }
  /// At the near edge.
  void tap_menu();
  void hold(std::string_view words);
  void type(std::string_view letters);

  /// Of the match, practice or drill that is on the table.
  const games::billiards::TablePlay& table();
  const games::billiards::TablePlay* table_if_any();
  const games::billiards::Match& match() { return *table().record().match(); }
  GlassDisc ball() { return host.tabletop().cue_target().value(); }
  void aim(double azimuth);
  /// By the slider.
  void pull(double power);
  /// By the drawn cue.
  void pull_cue(double power);
  /// A button that is under *More* where the rail has no room for it.
  void tap_on_rail(std::string_view label);
  /// On the disc, in ball radii.
  void set_spin(double side, double height);

  app::Host host;
  double now = 100;
  bool waits_for_disk = true;
  app::Host::Requests heard;  ///< all so far

 private:
  GlassPoint where(std::string_view words);
  void turn(double seconds);
};

}  // namespace baize::test
