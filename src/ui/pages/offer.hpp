#pragma once

#include <algorithm>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "render/scene.hpp"

namespace baize::club {
enum class Guide;
}

namespace baize::ui {

/// Which value of each option was chosen, by the option's key: the place of a label, or else a number.
using Chosen = std::map<std::string, std::size_t, std::less<>>;

/// The whole numbers that an option may be. They are stepped through, picked from a few, or typed.
struct Numbers {
  std::size_t least = 1;
  std::size_t most = 999;
  std::vector<std::size_t> stops;                   ///< up to five common ones, each a tap away
  std::function<std::string(std::size_t)> meaning;  ///< a line for that number, or null
};

/// What a number counts, if it is the length of a match. Each of two sides may then have its own.
enum class Length { none, racks, points };

/// The key under which `Chosen` holds one side's, or one seat's, own value of something.
inline std::string own_key(std::string_view key, std::size_t whose) {
  return std::string(key) + '.' + std::to_string(whose);
}

/// With `own_key` and a seat: a `club::Guide` for this match, in place of the one that the player keeps.
constexpr std::string_view guide_key = "guide";

/// Something to choose before a game: one of its labels, or one of its numbers.
struct GameOption {
  std::string key;
  std::vector<std::string> labels;
  std::size_t usual = 0;
  std::vector<int> seats;             ///< if it decides how many play: their number, for each value, rising
  std::string title;                  ///< over its values, such as "Rules"
  std::vector<std::string> meanings;  ///< a line for each value, or none
  std::optional<Numbers> numbers;     ///< in place of labels. `usual` and the value chosen are then the number itself
  /// If given, it is greyed out while this is false. It is told the value of every option of its game.
  std::function<bool(const Chosen&)> applies;
  Length length = Length::none;

  std::size_t value(const Chosen& chosen) const {
    const auto given = chosen.find(key);
    return given == chosen.end() ? usual : given->second;
  }
  /// Of a length: that side's handicap, or else the number that both have.
  std::size_t value(const Chosen& chosen, std::size_t side) const {
    const auto given = chosen.find(own_key(key, side));
    return given == chosen.end() ? value(chosen) : given->second;
  }
};

/// One of the three or four steps of *How to play*.
struct HowToStep {
  render::Thumbnail picture;  ///< shown at 16:9
  std::string heading;
  std::string words;
};

struct GameOffer {
  std::string name;
  std::string title;
  std::vector<GameOption> options;  ///< a game with none starts at once
  int seats = 2;                    ///< unless an option decides
  bool in_sides = true;             ///< two sides play, rather than each against all
  int seats_by_flag = 0;            ///< another number that `--players` may name, though the menu does not offer it
  std::string_view best_run_title;  ///< a phrase, such as "Highest break"; empty if it has no runs
  std::string tagline;              ///< a few words under its title
  render::Thumbnail picture;        ///< for its tile, at about 16:9
  std::vector<HowToStep> how_to_play;
  bool for_learning = false;  ///< a lesson or practice, which the home screen shows apart
  int most_seats = 0;         ///< above `seats`, it is for a crowd: any number from that to this may play
  /// If it has guides: the one that those options give a player who has chosen none.
  std::function<club::Guide(const Chosen&)> usual_guide;

  bool for_a_crowd() const { return most_seats > seats; }
  /// It can be a match between two people, as an event and the queue need.
  bool for_two() const {
    const GameOption* option = seating();
    return !for_learning && (option == nullptr ? seats == 2 : std::ranges::count(option->seats, 2) > 0);
  }
  /// Such a match counts for a rating of this game's own, unless someone has help.
  bool rated() const { return for_two(); }
  /// With the usual value of each option that was not chosen.
  Chosen completed(Chosen chosen) const {
    for (const GameOption& each : options) chosen.try_emplace(each.key, each.usual);
    return chosen;
  }

  /// The option that decides how many play, or null.
  const GameOption* seating() const {
    for (const GameOption& each : options) {
      if (!each.seats.empty()) return &each;
    }
    return nullptr;
  }
  /// The option that is its length in racks or in points, or null.
  const GameOption* length_in(Length measure) const {
    const auto found = std::ranges::find(options, measure, &GameOption::length);
    return found == options.end() ? nullptr : &*found;
  }
  /// The length that a proposed handicap changes: points if it has them. Null if it takes no handicap.
  const GameOption* handicapped() const {
    const GameOption* points = length_in(Length::points);
    return points != nullptr ? points : length_in(Length::racks);
  }
};

}  // namespace baize::ui
