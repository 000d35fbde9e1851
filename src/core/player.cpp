#include "core/player.hpp"

#include <algorithm>

#include "core/input_error.hpp"
#include "core/text.hpp"

namespace baize {
namespace {

constexpr std::string_view computer_prefix = "computer:";

bool has_computer_prefix(std::string_view name) {
  return same_word(name.substr(0, computer_prefix.size()), computer_prefix);
}

Player checked(int id, std::string_view name) {
  name.remove_prefix(std::min(name.size(), name.find_first_not_of(' ')));
  name = name.substr(0, name.find_last_not_of(' ') + 1);
  Player player = Player::parse(id, name);
  if (player.is_computer()) return player;
  if (has_computer_prefix(name)) {
    throw InputError("{} is no level; give computer:1 to computer:{}", quote(name), computer_levels);
  }
  if (name.size() > longest_player_name || std::ranges::any_of(name, [](unsigned char byte) { return byte < ' '; })) {
    throw InputError("{} is no name; give one line of at most {} bytes", quote(name), longest_player_name);
  }
  return player;
}

}  // namespace

Player Player::parse(int id, std::string_view spelling) {
  static_assert(computer_levels <= 9);
  if (spelling.size() == computer_prefix.size() + 1 && has_computer_prefix(spelling)) {
    if (const int level = spelling.back() - '0'; level >= 1 && level <= computer_levels)
      return {id, "", Computer{level}};
  }
  return {id, std::string(spelling)};
}

std::string Player::spelling() const {
  return is_computer() ? fmt::format("{}{}", computer_prefix, *computer_level()) : name;
}

std::optional<int> Player::computer_level() const {
  return is_computer() ? std::optional(std::get<Computer>(controller).level) : std::nullopt;
}

std::string Player::label() const {
  const std::string suffix(letter == 0 ? 0 : 1, letter);
  if (is_computer()) return tr("Computer {}", std::to_string(*computer_level()) + suffix);
  if (name.empty()) return tr("Player {}", id + 1);
  return suffix.empty() ? name : name + ' ' + suffix;
}

std::vector<Player> parse_players(std::span<const std::string> spellings) {
  std::vector<Player> players;
  players.reserve(spellings.size());
  for (const std::string& spelling : spellings) players.push_back(Player::parse(0, spelling));
  return seated(std::move(players), spellings.size());
}

std::vector<Player> seated(std::vector<Player> players, std::size_t count) {
  players.resize(count);
  for (int id = 0; Player & player : players) {
    const std::string spelling = player.spelling();
    const auto alike = [&](const Player& other) { return same_name(other.spelling(), spelling); };
    const bool shared = !spelling.empty() && std::ranges::count_if(players, alike) > 1;
    player.id = id++;
    player.letter = static_cast<char>(shared ? 'A' + std::count_if(players.data(), &player, alike) : 0);
  }
  return players;
}

std::optional<std::string> fault_in_name(std::string_view name) {
  const std::string key = name_key(name);
  if (key.empty()) return tr("A name needs at least one letter.");
  if (!is_utf8_text(name) || std::ranges::any_of(name, [](unsigned char byte) { return byte < ' ' || byte == 0x7f; }))
    return tr("A name is one line of plain text.");
  if (name.size() > longest_player_name) return tr("That name is too long. Shorten it.");
  if (key.starts_with(computer_prefix)) return tr("That name is the computer's. Choose another.");
  return std::nullopt;
}

void rename_among(std::vector<Player>& players, std::string_view from, const std::string& to) {
  for (Player& player : players) {
    if (!player.name.empty() && same_name(player.name, from)) player.name = to;
  }
  players = seated(players, players.size());
}

std::vector<Player> players_in(std::string_view list) {
  const auto count = std::ranges::count(list, ',') + 1;
  if (count > most_players) throw InputError("that is {} players; name at most {}", count, most_players);
  std::vector<Player> players;
  for (std::size_t from = 0; from <= list.size();) {
    const std::size_t to = std::min(list.find(',', from), list.size());
    players.push_back(checked(static_cast<int>(players.size()), list.substr(from, to - from)));
    from = to + 1;
  }
  return seated(std::move(players), count);
}

}  // namespace baize
