#include "games/curling/settings.hpp"

#include <cmath>

#include "core/decimal.hpp"
#include "core/language.hpp"
#include "games/api/preferences.hpp"

namespace baize::games::curling {
namespace {

using render::rgb;

/// Two colours that are told apart by lightness too.
struct Pair {
  std::string_view word;
  std::string_view label;
  std::array<render::Colour, 2> colours;
};

/// The first is for those who have no name, and so no colour of their own.
constexpr std::array pairs{Pair{"players", phrase("the players' own"), {rgb(0xd42a24), rgb(0xf5c518)}},
                           Pair{"blue-yellow", phrase("blue and yellow"), {rgb(0x1f56c9), rgb(0xf5c518)}},
                           Pair{"green-orange", phrase("green and orange"), {rgb(0x12753c), rgb(0xff9a2e)}},
                           Pair{"purple-white", phrase("purple and white"), {rgb(0x7130b0), rgb(0xf2f0ea)}},
                           Pair{"red-yellow", phrase("red and yellow"), {rgb(0xd42a24), rgb(0xf5c518)}}};

const Pair& pair_at(double index) { return pairs.at(static_cast<std::size_t>(index)); }
long per_cent(double share) { return std::lround(100 * share); }

}  // namespace

std::vector<config::Setting> declared_settings() {
  std::vector<std::string_view> words;
  for (const Pair& pair : pairs) words.push_back(pair.word);
  const Sheet usual;
  return {
      {"length", usual.length, {28, 34, 40, usual.length}, [](double m) { return tr("Length: {} m", decimal(m, 1)); }},
      {"width", usual.width, {4, 4.32, usual.width}, [](double m) { return tr("Width: {} m", decimal(m, 2)); }},
      {"stone_radius",
       usual.stone_radius,
       {0.11, usual.stone_radius, 0.17, 0.2},
       [](double m) { return tr("Stones: {} cm across", std::lround(200 * m)); }},
      {"stones", 0, {}, [](double index) { return tr("Stones: {}", translated(pair_at(index).label)); }, words},
      {"friction", 1, {0.7, 0.85, 1, 1.25, 1.5}, [](double share) { return tr("Friction: {}%", per_cent(share)); }},
      {"brooms", 0, {}, [](double index) { return tr("Brooms: {}", translated(pair_at(index).label)); }, words},
      {"curl", 1, {0, 0.5, 1, 1.5, 2}, [](double share) { return tr("Curl: {}%", per_cent(share)); }}};
}

Sheet sheet_of(const FamilySettings& settings) {
  return {settings["length"], settings["width"], settings["stone_radius"], settings["friction"], settings["curl"]};
}

Colours colours_of(const FamilySettings& settings, const GameFiles& files, std::span<const Player, 2> players) {
  const std::vector<render::Colour> own = colours_or_usual(files, players, pairs.front().colours);
  const auto chosen = [&](double index) { return index == 0 ? std::array{own[0], own[1]} : pair_at(index).colours; };
  return {chosen(settings["stones"]), chosen(settings["brooms"])};
}

}  // namespace baize::games::curling
