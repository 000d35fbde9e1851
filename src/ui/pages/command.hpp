#pragma once

#include <string>
#include <variant>
#include <vector>

#include "club/people/preferences.hpp"
#include "config/settings.hpp"
#include "core/player.hpp"
#include "network/status.hpp"
#include "timedate/status.hpp"
#include "ui/club/events/commands.hpp"
#include "ui/club/queue/command.hpp"
#include "ui/pages/offer.hpp"
#include "ui/stick/command.hpp"

// What the table's own screens ask of the program.
namespace baize::ui {

struct Quit {};
struct PowerOff {};
struct SetUp {
  bool first_start = false;
};
/// Only set-up's targets, which correct a turned or mirrored panel until baize quits.
struct AlignPanel {};
/// Ends a first start with no camera, by asking only for the screen's size.
struct PlayByTouch {};
struct ChangeClock {
  timedate::Request request;
};
struct TestSound {};
/// For the page on show, which is to list what the doctor finds.
struct CheckTable {};
struct AnswerPairing {
  bool accept = false;
};
struct ForgetPhone {
  std::string id;
};

struct JoinNetwork {
  network::JoinRequest request;
};
/// Gives up joining, or clears what came of it.
struct DismissAttempt {};
struct ForgetNetwork {
  std::string ssid;
};
struct RenewHotspotPassword {};

struct StartGame {
  std::string name;
  std::vector<Player> players;
  Chosen options;
  std::string occasion;  ///< as `journal::Summary` has it
};

/// They have changed from these, and the file has yet to follow.
struct SaveSettings {
  config::Settings before;
  config::Settings after;
};

/// Asks for a page of the history, for the menu to show.
struct ListGames {
  static constexpr std::size_t page_size = 40;  ///< more than any screen shows, with some to spare each way
  std::size_t first = 0;
};
struct ReplayGame {
  int id = 0;
};
struct ResumeGame {
  int id = 0;
};
struct DeleteGame {
  int id = 0;
};
struct ForgetPlayer {
  std::string name;
};

struct RenamePlayer {
  std::string from;
  std::string to;
  bool merging = false;  ///< somebody has that name already
};
struct ChangeHabits {
  std::string name;
  club::Habits habits;
};

struct StartSeason {};
/// Joins the latest season to the one before it.
struct CancelSeason {};

using Command =
    std::variant<Quit, PowerOff, SetUp, AlignPanel, PlayByTouch, ChangeClock, TestSound, CheckTable, AnswerPairing,
                 ForgetPhone, JoinNetwork, DismissAttempt, ForgetNetwork, RenewHotspotPassword, StartGame, SaveSettings,
                 ListGames, ReplayGame, ResumeGame, DeleteGame, ForgetPlayer, RenamePlayer, ChangeHabits, StartSeason,
                 CancelSeason, ChangeEvents, PlayEventMatch, QueueCommand, StickCommand>;

}  // namespace baize::ui
