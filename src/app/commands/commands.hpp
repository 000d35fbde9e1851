#pragma once

#include <array>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>

#include "app/places.hpp"
#include "core/glass.hpp"
#include "core/player.hpp"

// The commands of the program. `play` and `record` have headers of their own, which the running table shares.
namespace baize::app {

/// Runs the command that the arguments name. Returns 0, or 2 after bad usage; throws InputError on bad input.
int run_command_line(int argc, char** argv);

struct MatchOptions {
  std::string game;
  int games = 1;
  std::array<int, 2> levels{computer_levels, computer_levels};
  std::string table;  ///< empty for the game's usual one
  std::string rules;
  std::optional<int> target;
  std::uint64_t seed = 1;
  std::optional<int> threads;  ///< otherwise one for each core
};

/// `baize match`: the computer plays itself, and prints a line for each game. Throws std::invalid_argument for options
/// that do not suit the game.
void match(const MatchOptions& options);

struct CalibrateOptions {
  std::filesystem::path photograph;
  GlassSize screen;
  double camera_height_mm = 0;
  std::filesystem::path out;
  std::optional<std::filesystem::path> cue;     ///< a picture of the cue, lying on set-up's outline
  std::optional<std::filesystem::path> config;  ///< the settings, which say what tape to expect on it
};

/// `baize calibrate --camera PHOTOGRAPH`: solves the camera from one picture of the pattern.
void calibrate_from_photograph(const CalibrateOptions& options);

/// `baize calibrate --check`: prints where each of the pixels in `points` lies on the glass.
void check_calibration(const std::filesystem::path& calibration, const std::filesystem::path& points);

/// `baize calibrate --pattern`: writes the pattern as a picture, to be shown full screen and photographed.
void write_pattern(const std::filesystem::path& picture);

struct TrackOptions {
  std::filesystem::path clip;
  std::filesystem::path calibration;
  GlassDisc ball;
  std::optional<std::filesystem::path> config;
  std::optional<std::filesystem::path> screen;       ///< a screenshot of what the screen showed
  std::optional<std::filesystem::path> debug_video;  ///< a copy of the clip, with what the tracker saw drawn on it
};

/// `baize track`: prints the cue's poses and strikes in a clip.
void track(const TrackOptions& options);

/// `baize touches`: prints the life of each contact on an evdev device or in an evemu recording.
void touches(const std::filesystem::path& source);

/// `baize reset-pin`: takes the owner's PIN out of the settings, and leaves the rest of the file as it is. A kiosk's
/// file that is otherwise damaged is set aside whole.
void reset_pin(const Places& places);

/// `baize backup`: saves all that the table has stored as one file. The table may be playing.
void back_up(const Places& places, const std::filesystem::path& file);

/// `baize restore`: puts such a file, or a folder that an earlier restore has kept, in place of all that.
void restore(const Places& places, const std::filesystem::path& file);

struct SoakOptions {
  int shots = 10'000;
  std::uint64_t seed = 1;
  std::string adapter = "none";
};

/// `baize soak`: plays every game through the real loop on a fast clock, with devices coming and going, and prints what
/// the process holds as it goes. Throws if that grows. Its games are kept in a temporary folder.
void soak(const SoakOptions& options);

struct DoctorOptions {
  Places places;
  std::optional<std::filesystem::path> camera;
  std::optional<std::filesystem::path> touch;
  std::string adapter;
};

/// `baize doctor`: says what is wrong with a table, and the remedy. Returns the exit status, 1 if anything is.
int doctor(const DoctorOptions& options);

}  // namespace baize::app
