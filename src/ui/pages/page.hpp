#pragma once

#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <variant>
#include <vector>

#include "club/people/progress.hpp"
#include "journal/entry.hpp"
#include "ui/card.hpp"
#include "ui/first_start/step.hpp"
#include "ui/pages/command.hpp"
#include "ui/status.hpp"

namespace baize::club {
struct Books;
class Events;
class Queue;
class Requests;
}  // namespace baize::club

namespace baize::ui {

struct StickView;

/// Each is null until it has been read or counted, and is replaced whole when it changes.
struct ClubView {
  std::shared_ptr<const club::Books> books;
  std::shared_ptr<const club::Events> events;
  std::shared_ptr<const club::Queue> queue;
  std::shared_ptr<const club::Requests> requests;  ///< of phones, to join the queue
  std::shared_ptr<const club::Preferences> preferences;
  std::function<club::Progress(std::string_view name)> progress_of;
  /// The occasion of the game on the table, if that keeps a score, has had a shot and is not over.
  std::optional<std::string> under_way;
};

/// All that the pages know of the table.
struct MenuView {
  config::Settings settings;
  std::span<const config::Setting> house;  ///< what `settings.house` holds the values of
  std::vector<GameOffer> offers;           ///< in the table's language
  Status status;
  ClubView club;
  std::shared_ptr<const StickView> stick;  ///< null on a table that has no devices
  journal::History history;
  std::vector<journal::Listed> unfinished;  ///< of the latest games, those that can be resumed
  bool listed = false;                      ///< `history` has come from the disk
  std::string game;                         ///< the name of the one on show, which may be a replay
  int game_id = 0;         ///< of the one on the table, among the past games; 0 if it is not among them
  std::string save_fault;  ///< on show for as long as something waits to be saved
  bool in_game = false;    ///< there is a game to go back to
  bool kiosk = false;      ///< there is no desktop to quit to
  bool no_login = false;   ///< nor a console
  bool settings_damaged = false;
  FirstStep first_step = FirstStep::language;
  bool diagnosing = false;
  bool in_room = false;
  bool calibration_declined = false;  ///< since the camera moved
  GlassSize picture;
  Edge edge = Edge::near;  ///< which the pages face
  double now = 0;
  double pairing_until = 0;
  int wrong_pins = 0;
  double locked_until = 0;  ///< no PIN is taken before this

  /// What was last chosen for a new game.
  std::vector<Player> players = seated({}, most_players);
  int crowd = 0;  ///< how many of them play a game that is for any number
  std::map<std::string, Chosen> chosen;

  /// Null if there is no such game.
  const GameOffer* offer(std::string_view name) const;
  GlassSize room() const { return page_room(picture, edge); }
  /// Whether the owner has chosen any way for phones to get the viewer.
  bool has_way_for_phones() const {
    return settings.wifi.hotspot || !settings.wifi.listen.empty() || !settings.viewer_url.empty();
  }
  std::string table_name() const { return settings.name.empty() ? "baize" : settings.name; }
};

class MenuModel;
class Send;

/// One of the screens that belong to no game. It says what it shows whenever it is asked, and which commands its
/// buttons send. What is its own, such as a name half typed, it keeps inside, and only its buttons change that.
using Page = std::function<Card(const MenuView& view, Send send)>;

/// The first page of a pile also asks for the latest games.
struct Open {
  Page page;
};
struct Back {};
struct Close {};
/// Does something that is the owner's, after asking for the PIN if there is one. A kiosk with none refuses.
struct AsOwner {
  Action then;
};
/// If it is right, the page that asked for it closes.
struct TryPin {
  std::string pin;
  Action then;
};
struct ChangeSettings {
  std::function<void(config::Settings&)> how;
};
struct SeatPlayer {
  Player player;
};
/// All who play, in their order.
struct SeatCrowd {
  std::vector<Player> players;
};
struct ChooseOption {
  std::string game;
  std::string key;
  std::size_t value = 0;
};
/// The list of past games has been scrolled to this one, counted from the newest.
struct ScrollHistory {
  std::size_t first_in_sight = 0;
};
struct ShowRoom {
  bool shown = true;
};
struct ShowDiagnostics {
  bool shown = true;
};
struct OpenPairing {};
/// Opens the page Phones, and pairing with it.
struct ShowPhones {};
/// Opens the list of Wi-Fi networks, which is kept fresh until it closes.
struct ListNetworks {};
/// Opens the ways to connect, and has the Wi-Fi radio watched.
struct ShowWays {};
/// Opens the date and time, which are kept fresh until it closes.
struct ShowClock {};
struct TurnToStep {
  FirstStep step = FirstStep::language;
};
struct DeclineCalibration {};
/// The menu's own button, at that edge.
struct TapMenu {
  Edge edge = Edge::near;
};

/// The menu carries these out at once, and passes a `Command` on to the program.
using MenuCommand = std::variant<Open, Back, Close, AsOwner, TryPin, ChangeSettings, SeatPlayer, SeatCrowd,
                                 ChooseOption, ScrollHistory, ShowRoom, ShowDiagnostics, OpenPairing, ShowPhones,
                                 ListNetworks, ShowWays, ShowClock, TurnToStep, DeclineCalibration, TapMenu, Command>;

/// Makes a button's action of the commands that it sends. It is a page's only way to change the menu.
class Send {
 public:
  explicit Send(MenuModel& menu) : menu_(&menu) {}

  Action operator()(MenuCommand command) const;
  Action operator()(MenuCommand first, MenuCommand second) const;
  Action as_owner(MenuCommand command) const;
  /// From within an action, for a command that depends on what has been typed.
  void now(const MenuCommand& command) const;

 private:
  MenuModel* menu_;
};

Card menu_page(const MenuView& view, Send send);
Card home_page(const MenuView& view, Send send);
/// A game's options and players.
Page new_game_page(std::string game);
Page how_to_play_page(std::string game);
Card settings_page(const MenuView& view, Send send);
Card sound_page(const MenuView& view, Send send);
Card history_page(const MenuView& view, Send send);
Card picture_page(const MenuView& view, Send send);
Card devices_page(const MenuView& view, Send send);
Page phones_page();
/// The owner's choice of how phones get the viewer.
Card ways_page(const MenuView& view, Send send);
/// The same, as set-up's last question.
Card phones_offer_page(const MenuView& view, Send send);
Card networks_page(const MenuView& view, Send send);

/// Types the number of one of a game's options.
Page number_page(std::string game, GameOption option);
/// Types the https address of the viewer, or none.
Page url_page(std::string url);
Page table_name_page(std::string name);

/// What a page with a keypad asks, and what it does with the answer.
struct PinQuestion {
  std::function<std::string(const MenuView&)> title;
  std::function<void(const std::string& pin, Send send)> enter;
};
PinQuestion owners_pin(Action then);
/// It is asked twice, since a mistyped one would lock the owner out. It is for `then` to close the page.
PinQuestion new_pin(Action then);
/// Under its question. `pin` is what has been typed, and it and the question have to outlive the keys.
Widget pin_keypad(const PinQuestion& question, std::string& pin, const MenuView& view, Widget corner, Send send);
Page pin_page(PinQuestion question);
/// The same, as the first page that a kiosk shows.
Page greeting_page(PinQuestion question, bool new_table);
/// Why a kiosk with no PIN refuses, and the owner's way back.
Card no_pin_page(const MenuView& view, Send send);

/// The game as it would start now.
StartGame as_chosen(const MenuView& view, const GameOffer& game);

/// Serves the viewer on that interface, or nowhere, in place of the hotspot.
ChangeSettings serving_on(std::string interface);

Button back_button(Send send);
/// On a kiosk it also offers to power off.
Button quit_button(const MenuView& view, Send send);
/// Switches to the other language.
Button language_button(Send send);
Button phones_button(Send send);
Button history_button(Send send);
Button settings_button(Send send);
Button how_to_play_button(const GameOffer& game, Send send);
/// Switches to the other view.
Button view_button(const MenuView& view, Send send);

}  // namespace baize::ui
