#pragma once

#include <array>
#include <functional>
#include <map>
#include <memory>
#include <string>
#include <utility>
#include <vector>

#include "journal/entry.hpp"
#include "ui/dialog.hpp"
#include "ui/pages/command.hpp"
#include "ui/pages/offer.hpp"
#include "ui/status.hpp"

namespace baize::ui {

/// One of the screens that belong to no game: it says what it shows whenever it is asked, and keeps its own state.
using Page = std::function<Dialog()>;

/// What the pages share: what they know of the table, the pile that they lie in, and their commands.
class Desk {
 public:
  Status status;
  config::Settings settings;
  std::vector<GameOffer> offers;  ///< in the table's language
  journal::History history;
  std::string save_fault;  ///< on show for as long as something waits to be saved
  bool in_game = false;    ///< there is a game to go back to
  bool kiosk = false;      ///< there is no desktop to quit to
  bool settings_damaged = false;
  bool diagnosing = false;
  bool in_room = false;
  bool upright = false;  ///< the picture faces one edge, as the room does
  double now = 0;
  double pairing_until = 0;

  /// What was last chosen in the lobby.
  std::array<std::string, 4> names;
  std::map<std::string, Chosen> chosen;

  void open(Page page) { pile_.push_back(std::make_shared<Page>(std::move(page))); }
  void back() { pile_.resize(std::max<std::size_t>(pile_.size(), 1) - 1); }
  void close() { pile_.clear(); }
  /// The page on show, if any. Hold it for as long as its buttons are in use, since one may close it.
  std::shared_ptr<Page> top() const { return pile_.empty() ? nullptr : pile_.back(); }

  void give(Command command);
  std::vector<Command> take_commands() { return std::exchange(commands_, {}); }
  /// Changes the settings, here at once and then on disk.
  void change(const std::function<void(config::Settings&)>& how);
  /// Does something that is the owner's, after asking for the PIN if there is one. A kiosk with none refuses.
  void as_owner(std::function<void()> then);

  /// A kiosk's first page, and the only one on which its first PIN can be chosen. At a `first_start` set-up follows,
  /// behind the PIN.
  void greet_owner(bool first_start);
  bool greeting() const { return !greeting_.expired(); }
  /// That page is on a table that has yet to be set up, whose panel may be turned or mirrored.
  bool greeting_new_table() const { return greeting() && first_start_; }

  /// A request that came in time may still be answered.
  bool pairing_open(double at) const { return at < pairing_until || status.pairing; }

  Button back_button();

 private:
  Page gate_page(std::function<void()> then);
  bool admits(const std::string& pin);

  std::vector<std::shared_ptr<Page>> pile_;
  std::vector<Command> commands_;
  std::weak_ptr<Page> greeting_;
  bool first_start_ = false;
  double owner_until_ = 0;
  int wrong_pins_ = 0;
  double locked_until_ = 0;
};

Page menu_page(Desk& desk);
Page lobby_page(Desk& desk);
/// A game's options and players.
Page options_page(Desk& desk, const std::string& game);
Page settings_page(Desk& desk);
Page sound_page(Desk& desk);
Page history_page(Desk& desk);
Page picture_page(Desk& desk);
/// Opens pairing.
Page phones_page(Desk& desk);

/// Types a name. `done` is given it once the page has closed.
Page name_page(Desk& desk, std::string title, std::string name, std::function<void(std::string)> done);
/// Types an https address, or none.
Page url_page(Desk& desk, std::string url, std::function<void(const std::string&)> done);
/// Types a PIN. `done` says whether it will do; if so the page closes first, and then `then` is called.
Page pin_page(Desk& desk, std::function<std::string()> title, std::function<bool(const std::string&)> done,
              std::function<void()> then);

/// Asks for a new PIN twice, since a mistyped one would lock the owner out.
Page new_pin_page(Desk& desk, std::function<void()> then);
/// A page that types a PIN, as the first that a kiosk shows.
Page greeting_page(Desk& desk, Page pin);
/// Why a kiosk with no PIN refuses, and the owner's way back.
Page no_pin_page(Desk& desk);

/// On a kiosk it also offers to power off.
Button quit_button(Desk& desk);
/// Switches to the other language.
Button language_button(Desk& desk);
Button phones_button(Desk& desk);
Button history_button(Desk& desk);
/// Switches to the other view.
Button view_button(Desk& desk);

/// The name, or "Player 1" and so on for someone who gave none, or "Computer 3".
std::string name_or_number(const std::string& name, std::size_t index);

}  // namespace baize::ui
