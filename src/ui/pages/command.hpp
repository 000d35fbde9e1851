#pragma once

#include <map>
#include <string>
#include <variant>
#include <vector>

#include "config/settings.hpp"
#include "core/player.hpp"

// What the table's own screens ask of the program.
namespace baize::ui {

struct Quit {};
struct PowerOff {};
struct SetUp {
  bool first_start = false;
};
/// Only set-up's targets, which mend a turned or mirrored panel until baize quits.
struct AlignPanel {};
struct TestSound {};
struct AnswerPairing {
  bool accept = false;
};
struct ForgetPhone {
  std::string id;
};

/// Which value of each option was chosen, by the option's button.
using Chosen = std::map<std::string, std::size_t, std::less<>>;

struct StartGame {
  std::string name;
  std::vector<Player> players;
  Chosen options;
};

struct ChangeSettings {
  config::Settings settings;
};

/// Asks for a page of the history, to be put on the desk.
struct ListGames {
  static constexpr std::size_t page_size = 5;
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

using Command = std::variant<Quit, PowerOff, SetUp, AlignPanel, TestSound, AnswerPairing, ForgetPhone, StartGame,
                             ChangeSettings, ListGames, ReplayGame, ResumeGame, DeleteGame, ForgetPlayer>;

}  // namespace baize::ui
