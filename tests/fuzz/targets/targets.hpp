#pragma once

#include <array>
#include <functional>
#include <string>
#include <string_view>

// Each target gives any bytes to one reader, and then uses what was read as the table would. It may throw InputError
// and nothing else.
namespace baize::fuzz {

void settings_file(std::string_view bytes);
void calibration_file(std::string_view bytes);
void game_file(std::string_view bytes);
void ledger_file(std::string_view bytes);
void carried_file(std::string_view bytes);
void drill_file(std::string_view bytes);
void progress_file(std::string_view bytes);
void family_file(std::string_view bytes);
void point_lines(std::string_view bytes);
void shot_lines(std::string_view bytes);
void situation_lines(std::string_view bytes);
void panel_recording(std::string_view bytes);
void phone_writes(std::string_view bytes);
void web_requests(std::string_view bytes);
void events_file(std::string_view bytes);
void queue_file(std::string_view bytes);
void rack_lines(std::string_view bytes);
void backup_file(std::string_view bytes);

struct Target {
  std::string_view name;  ///< of its folders in tests/fuzz/seeds and tests/fuzz/refused
  void (*take)(std::string_view bytes);

  /// Empty if the bytes were taken.
  std::string refusal_of(std::string_view bytes) const;
};

inline constexpr auto targets = std::to_array<Target>({
    {"settings", settings_file},
    {"calibration", calibration_file},
    {"journal", game_file},
    {"ledger", ledger_file},
    {"carried", carried_file},
    {"drills", drill_file},
    {"progress", progress_file},
    {"families", family_file},
    {"points", point_lines},
    {"shots", shot_lines},
    {"situations", situation_lines},
    {"recordings", panel_recording},
    {"phones", phone_writes},
    {"web", web_requests},
    {"events", events_file},
    {"queue", queue_file},
    {"racks", rack_lines},
    {"backup", backup_file},
});

/// Throws std::logic_error, which is a finding, unless the promise holds.
void expect(bool holds, std::string_view promise);

/// Does what must not be refused, such as reading back what was written: an InputError from it is a finding.
void without_refusal(const std::function<void()>& action);

/// Each line has to be JSON, which a number that is not finite or text that is not UTF-8 would not be.
void expect_json_lines(const std::string& text);

}  // namespace baize::fuzz
