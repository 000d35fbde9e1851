#pragma once

#include <array>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "app/places.hpp"
#include "core/files.hpp"
#include "core/player.hpp"
#include "render/look.hpp"

namespace baize::app {

/// A device that is left out is found by itself, and one named `none` is done without.
struct PlayOptions {
  std::optional<std::string> game;  ///< starts at once, with no offer of set-up
  bool only_set_up = false;         ///< `baize calibrate`: runs the guided set-up, and quits
  std::vector<Player> players;
  std::optional<std::filesystem::path> camera;
  std::optional<std::filesystem::path> touch;
  std::string adapter;
  Places places;
  bool no_login = false;  ///< the owner has no terminal
  std::optional<std::array<int, 2>> window_size;
  std::optional<std::array<double, 2>> cue_ball_at;
  bool in_room = false;
  std::optional<render::Quality> quality;
  bool demo = false;
  std::optional<std::filesystem::path> broadcast_to;
  std::optional<std::filesystem::path> record_to;
  std::optional<std::uint64_t> seed;
  std::optional<double> quit_after;
  std::optional<std::filesystem::path> screenshot;
  bool stats = false;

  bool plays_a_clip() const { return camera && camera != "none" && !names_device(*camera); }
};

/// `baize play`: runs the table until it is told to quit.
void play(const PlayOptions& options);

}  // namespace baize::app
