#include <algorithm>
#include <array>
#include <cmath>
#include <iterator>
#include <memory>
#include <string>
#include <vector>

#include <CLI/CLI.hpp>
#include <spdlog/spdlog.h>

#include "app/commands/club.hpp"
#include "app/commands/commands.hpp"
#include "app/commands/play.hpp"
#include "app/commands/record.hpp"
#include "core/files.hpp"
#include "core/input_error.hpp"
#include "core/player.hpp"
#include "core/version.hpp"
#include "games/catalogue/catalogue.hpp"

namespace baize::app {
namespace {

constexpr int bad_usage = 2;

/// Unlike CLI::Range, this also refuses "nan".
CLI::Validator between(double least, double most, const char* what = "a number") {
  return {[=](const std::string& text) {
            double number = NAN;
            const bool fits = CLI::detail::lexical_cast(text, number) && number >= least && number <= most;
            return fits ? std::string() : fmt::format("give {} from {} to {}", what, least, most);
          },
          ""};
}

CLI::Validator adapter_name() {
  return {[](const std::string& text) {
            const bool numbered = text.size() > 3 && text.starts_with("hci") &&
                                  text.find_first_not_of("0123456789", 3) == std::string::npos;
            return numbered || text == "none" ? "" : "give an adapter such as hci0, or none";
          },
          ""};
}

/// The flags that say where the table's settings are.
void add_settings_flags(CLI::App& command, Places& places) {
  command.add_option("--config", places.config, "The settings");
  command.add_option("--state-dir", places.state_folder, "Where the calibration and the games are kept");
  command.add_flag("--kiosk", places.kiosk, "As the system's service, whose files are in /var/lib/baize");
}

/// The flags of every command that reads the table's own devices and files. Returns `--calibration`.
template <typename Options>
CLI::Option* add_table_flags(CLI::App& command, Options& options) {
  command.add_option("--touch", options.touch, "An evdev device, an evemu recording, or none");
  add_settings_flags(command, options.places);
  return command.add_option("--calibration", options.places.calibration, "In place of the one kept there");
}

/// The flags of every command that shows a picture.
void add_screen_flags(CLI::App& command, PlayOptions& options) {
  command.add_option("--adapter", options.adapter, "A Bluetooth adapter, or none")->check(adapter_name());
  command.add_option("--windowed", options.window_size, "A window in place of the full screen")
      ->delimiter('x')
      ->type_name("WxH")
      ->check(between(16, 8192, "WxH, such as 1280x720, with each"));
  command.add_option("--quit-after", options.quit_after, "Seconds from the first picture")->check(between(0, 1e9));
  command.add_option("--screenshot", options.screenshot, "A PNG file, taken on quitting");
}

void add_play(CLI::App& app) {
  auto options = std::make_shared<PlayOptions>();
  CLI::App* command = app.add_subcommand("play", "Play on the table; plain baize does the same");
  command->add_option("--game", options->game, "Start this game at once")
      ->transform(CLI::IsMember(games::game_names(), CLI::ignore_case));
  const auto name_players = [options](const std::string& list) {
    try {
      options->players = players_in(list);
    } catch (const InputError& error) {
      throw CLI::ValidationError("--players", error.what());
    }
  };
  command
      ->add_option_function<std::string>("--players", name_players,
                                         "Their names, or computer:LEVEL; up to 12 where a game seats them")
      ->type_name("A,B");
  auto* camera = command->add_option("--camera", options->camera, "A V4L2 device, a video file, or none");
  auto* calibration = add_table_flags(*command, *options);
  add_screen_flags(*command, *options);
  const std::vector<std::string> qualities(render::quality_names.begin(), render::quality_names.end());
  command
      ->add_option_function<std::string>(
          "--view", [options](const std::string& view) { options->in_room = view == "room"; },
          "Straight down, or the room in perspective")
      ->transform(CLI::IsMember({"table", "room"}, CLI::ignore_case));
  const auto fix_quality = [options, qualities](const std::string& name) {
    options->quality = static_cast<render::Quality>(std::ranges::find(qualities, name) - qualities.begin());
  };
  command
      ->add_option_function<std::string>("--quality", fix_quality, "Fix the drawing's quality, which otherwise adapts")
      ->transform(CLI::IsMember(qualities, CLI::ignore_case));
  auto* ball = command->add_option("--cue-ball-at", options->cue_ball_at, "Put the cue ball here on the glass, in mm")
                   ->delimiter(',')
                   ->type_name("X,Y")
                   ->check(between(-5000, 5000));
  command->add_flag("--no-login", options->no_login, "Nobody can log in to this kiosk, so offer no console")
      ->needs("--kiosk");
  command->add_flag("--demo", options->demo, "Show a drawn player's strokes going through the tracker")
      ->excludes(camera, calibration, ball);
  command->add_option("--broadcast-to", options->broadcast_to, "Also write every message here; - is standard output");
  command->add_option("--record", options->record_to, "Also save the camera and the panel in this folder");
  command->add_option("--seed", options->seed, "Makes the racks repeatable");
  command->add_flag("--stats", options->stats,
                    "End with the cost of drawing, the size and the delay on standard error");
  command->callback([options] { play(*options); });
}

void add_record(CLI::App& app) {
  auto options = std::make_shared<RecordOptions>();
  CLI::App* command = app.add_subcommand("record", "Save the camera and the panel, to be played back");
  command->add_option("FOLDER", options->folder, "A new or empty folder")->required();
  command->add_option("--camera", options->camera, "A V4L2 device, or none");
  add_table_flags(*command, *options);
  command->add_option("--seconds,--quit-after", options->seconds, "Stop by itself")->check(between(0, 1e9));
  command->callback([options] { record(*options); });
}

/// The arguments as CLI11 takes them, last first, with `play` put in if they name no command.
std::vector<std::string> arguments_of(int argc, char** argv) {
  std::vector<std::string> arguments(std::reverse_iterator(argv + argc), std::reverse_iterator(argv + 1));
  const std::string first = arguments.empty() ? "-" : arguments.back();
  if (first.starts_with('-') && first != "-h" && first != "--help" && first != "--version") {
    arguments.emplace_back("play");
  }
  return arguments;
}

void add_line_command(CLI::App& app, const games::LineCommand& offered) {
  auto file = std::make_shared<std::filesystem::path>();
  auto flags = std::make_shared<games::LineCommand::Flags>();
  CLI::App* command = app.add_subcommand(offered.name, offered.help);
  command->add_option("FILE", *file, "JSON Lines; - is standard input")->required();
  for (const auto& [name, help] : offered.flags) command->add_flag(name, (*flags)[name], help);
  command->callback([run = offered.run, file, flags] { run(*file, *flags); });
}

void add_match(CLI::App& app) {
  auto options = std::make_shared<MatchOptions>();
  const auto small = [](const std::string& word) { return CLI::detail::to_lower(word); };
  CLI::App* command = app.add_subcommand("match", "Let the computer play itself, with no window");
  command->add_option("--game", options->game, "What to play")
      ->transform(CLI::IsMember(games::fixture_names(), CLI::ignore_case))
      ->required();
  command->add_option("--games", options->games, "How many; the break alternates")->check(between(1, 1e6));
  command->add_option("--levels", options->levels, "Of players 0 and 1")
      ->delimiter(',')
      ->type_name("A,B")
      ->check(between(1, computer_levels, "two levels, such as 5,4, each"));
  command->add_option("--table", options->table, "The table, for a game that has a choice, such as pool-7ft")
      ->transform(small);
  command->add_option("--target", options->target, "A game's length, in its own points, ends or laps")
      ->check(between(1, 1000));
  command->add_option("--rules", options->rules, "Billiards' house options: league, bar or family")->transform(small);
  command->add_option("--seed", options->seed, "The same seed gives the same games");
  command->add_option("--threads", options->threads, "In place of one for each core")->check(between(1, 64));
  command->callback([options] {
    try {
      match(*options);
    } catch (const std::invalid_argument& error) {
      throw CLI::ValidationError(error.what());
    }
  });
}

void add_calibrate(CLI::App& app) {
  struct Arguments {
    PlayOptions table{.only_set_up = true, .adapter = "none"};
    CalibrateOptions solve;
    std::array<double, 2> screen_mm{};
    std::vector<std::string> check;
    std::filesystem::path pattern;
  };
  auto given = std::make_shared<Arguments>();
  CLI::App* command = app.add_subcommand("calibrate", "Set up the table by touch, or solve a photograph");
  auto* camera = command->add_option("--camera", given->table.camera, "A V4L2 device, or a photograph of the pattern");
  add_table_flags(*command, given->table);
  add_screen_flags(*command, given->table);
  auto* screen = command->add_option("--screen-mm", given->screen_mm, "With a photograph: the picture's size")
                     ->delimiter('x')
                     ->type_name("WxH")
                     ->check(between(50, 5000, "WxH, such as 1210x680, with each"));
  auto* height = command->add_option("--camera-height-mm", given->solve.camera_height_mm, "From the glass to the lens")
                     ->check(between(100, 10000));
  auto* out = command->add_option("--out", given->solve.out, "The calibration to write");
  for (auto* option : {screen, height, out}) {
    for (auto* other : {camera, screen, height, out}) {
      if (other != option) option->needs(other);
    }
  }
  command->add_option("--cue", given->solve.cue, "A picture of the cue lying on set-up's outline")->needs(out);
  auto* check = command->add_option("--check", given->check, "Print where pixels lie on the glass")
                    ->expected(2)
                    ->option_text("CALIBRATION POINTS")
                    ->excludes(camera);
  command->add_option("--pattern", given->pattern, "Write the pattern as a picture")->excludes(camera, check);
  command->callback([given, out] {
    const auto& source = given->table.camera;
    if (!given->check.empty()) {
      check_calibration(given->check[0], given->check[1]);
    } else if (!given->pattern.empty()) {
      write_pattern(given->pattern);
    } else if (out->count() > 0) {
      given->solve.photograph = source.value_or("");
      given->solve.config = given->table.places.config;
      given->solve.screen = {given->screen_mm[0], given->screen_mm[1]};
      calibrate_from_photograph(given->solve);
    } else if (source && source != "none" && !names_device(*source)) {
      throw CLI::ValidationError("--camera", "a photograph needs --screen-mm, --camera-height-mm and --out");
    } else {
      play(given->table);
    }
  });
}

void add_track(CLI::App& app) {
  auto options = std::make_shared<TrackOptions>();
  CLI::App* command = app.add_subcommand("track", "Follow the cue through a clip");
  command->add_option("CLIP", options->clip, "A video file")->required();
  command->add_option("--calibration", options->calibration, "From baize calibrate")->required();
  const auto set_ball = [options](const std::array<double, 3>& disc) {
    if (disc[2] <= 0) throw CLI::ValidationError("--ball", "give a radius above 0");
    options->ball = {{disc[0], disc[1]}, disc[2]};
  };
  command->add_option_function<std::array<double, 3>>("--ball", set_ball, "The cue ball on the glass, in mm")
      ->delimiter(',')
      ->type_name("X,Y,RADIUS")
      ->check(between(-5000, 5000))
      ->required();
  command->add_option("--config", options->config, "The settings, which describe the cue's tape");
  command->add_option("--screen", options->screen, "A screenshot of what the screen showed");
  command->add_option("--debug-video", options->debug_video, "Write the clip again, with what the tracker saw");
  command->callback([options] { track(*options); });
}

void add_touches(CLI::App& app) {
  auto source = std::make_shared<std::filesystem::path>();
  CLI::App* command = app.add_subcommand("touches", "Print each contact on a panel");
  command->add_option("SOURCE", *source, "An evdev device or an evemu recording")->required();
  command->callback([source] { touches(*source); });
}

void add_doctor(CLI::App& app, int& status) {
  auto options = std::make_shared<DoctorOptions>();
  CLI::App* command = app.add_subcommand("doctor", "Find what is wrong with the table, and say how to fix it");
  command->add_option("--camera", options->camera, "A V4L2 device, a video file, or none");
  add_table_flags(*command, *options);
  command->add_option("--adapter", options->adapter, "A Bluetooth adapter, or none")->check(adapter_name());
  command->callback([options, &status] { status = doctor(*options); });
}

void add_soak(CLI::App& app) {
  auto options = std::make_shared<SoakOptions>();
  CLI::App* command = app.add_subcommand("soak", "Play for days on a fast clock, and check that nothing grows");
  command->add_option("--shots", options->shots, "At least this many")->check(between(1, 1e8));
  command->add_option("--seed", options->seed, "For the racks");
  command->add_option("--adapter", options->adapter, "A Bluetooth adapter to come and go too")->check(adapter_name());
  command->callback([options] { soak(*options); });
}

void add_reset_pin(CLI::App& app) {
  auto places = std::make_shared<Places>();
  CLI::App* command = app.add_subcommand("reset-pin", "Remove the owner's PIN");
  add_settings_flags(*command, *places);
  command->callback([places] { reset_pin(*places); });
}

void add_backup_command(CLI::App& app, const char* name, const char* help, const char* file_help,
                        void (*run)(const Places&, const std::filesystem::path&)) {
  auto places = std::make_shared<Places>();
  auto file = std::make_shared<std::filesystem::path>();
  CLI::App* command = app.add_subcommand(name, help);
  command->add_option("FILE", *file, file_help)->required();
  add_settings_flags(*command, *places);
  command->add_option("--calibration", places->calibration, "In place of the one kept there");
  command->callback([run, places, file] { run(*places, *file); });
}

/// The flags that both of the club's commands take. Returns `--season`.
CLI::Option* add_club_flags(CLI::App& command, ClubOptions& options) {
  std::vector<std::string> names = games::game_names();
  names.emplace_back("all");
  command.add_option("--game", options.game, "Only this game")->transform(CLI::IsMember(names, CLI::ignore_case));
  command.add_option("--state-dir", options.places.state_folder, "Where the games are kept");
  command.add_flag("--kiosk", options.places.kiosk, "The system's service, whose files are in /var/lib/baize");
  auto* csv = command.add_flag("--csv", options.csv, "For a spreadsheet, in place of JSON Lines");
  command
      .add_flag_callback(
          "--semicolons", [&options] { options.separator = ';'; }, "Between cells, as a French spreadsheet expects")
      ->needs(csv);
  return command.add_option("--season", options.season, "A year, the number of one of the owner's, current or all")
      ->transform([](const std::string& word) { return CLI::detail::to_lower(word); });
}

void add_club(CLI::App& app) {
  auto options = std::make_shared<ClubOptions>();
  CLI::App* command = app.add_subcommand("club", "Print the ratings or the results");
  command->require_subcommand(1);
  CLI::App* ratings = command->add_subcommand("ratings", "A line for each player, best first");
  ratings->add_option("FILE", options->file, "JSON Lines to rate, in place of the table's games; - is standard input")
      ->excludes(add_club_flags(*ratings, *options));
  ratings->callback([options] { club_ratings(*options); });
  CLI::App* results = command->add_subcommand("results", "A line for each game, oldest first");
  add_club_flags(*results, *options);
  results->callback([options] { club_results(*options); });
}

}  // namespace

int run_command_line(int argc, char** argv) {
  CLI::App app("Billiards on a touch-screen table, played with a real cue", "baize");
  app.set_version_flag("--version", "baize " + std::string(version()));
  app.require_subcommand(1);
  add_play(app);
  for (const games::LineCommand& command : games::line_commands()) add_line_command(app, command);
  add_match(app);
  add_club(app);
  add_calibrate(app);
  add_track(app);
  add_touches(app);
  add_record(app);
  add_backup_command(app, "backup", "Save all that the table has stored, as one file", "A zip file to write", back_up);
  add_backup_command(app, "restore", "Put a backup in place of all that the table has stored",
                     "A backup, or a folder that a restore has kept", restore);
  add_reset_pin(app);
  add_soak(app);
  int status = 0;
  add_doctor(app, status);
  try {
    app.parse(arguments_of(argc, argv));
  } catch (const CLI::Success& request) {
    return app.exit(request);
  } catch (const CLI::ParseError& error) {
    spdlog::error("{}; see baize --help", error.what());
    return bad_usage;
  }
  return status;
}

}  // namespace baize::app
