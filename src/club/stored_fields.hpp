#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

#include "club/game_options.hpp"
#include "core/json_reader.hpp"

// What the files of the events and of the queue have in common. Each reader throws InputError.
namespace baize::club {

/// Leaves an `int` room to count on.
constexpr int largest_stored = 1'000'000'000;

/// Whether someone of that name can enter an event or join the queue. It asks less than `fault_in_name`, since version
/// 0.1.0 took names that the keyboard would now refuse.
bool can_be_entered(std::string_view name);
std::string entered_name_in(const JsonField& field);

/// One line, such as a game's name or an occasion.
std::string short_text_in(const JsonField& field, std::size_t most_bytes = 64);
std::int64_t unix_time_in(const JsonField& field);

GameOptions game_options_in(const JsonField& field);
nlohmann::ordered_json written_options(const GameOptions& options);

}  // namespace baize::club
