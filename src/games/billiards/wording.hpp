#pragma once

#include <string>
#include <string_view>

#include "games/billiards/record.hpp"
#include "games/kit/messages.hpp"

// What the table says of a game, in its present language.
namespace baize::games::billiards {

std::string title_of(std::string_view game_name);
std::string name_of_player(const Record& record, int player);
/// In doubles, both partners.
std::string name_of_side(const Record& record, Side side);

/// The cause and consequence of the last shot's ruling, in a sentence each. Nothing after an ordinary miss.
std::string ruling_in_words(const Record& record);
/// Why there are `choices`.
std::string reason_for_choice(const Record& record);
/// Such as "No cushion".
std::string foul_in_brief(Foul foul);
std::string fouls_in_words(int fouls);
/// Such as "Two down".
std::string down_in_words(int balls);
/// For words that begin with a letter from a to z.
std::string capitalised(std::string words);
/// The rule that the last shot broke.
std::string rule_behind(const Turn& turn);
/// The speed and side of a strike.
std::string strike_in_words(const physics::Strike& strike);
/// Such as "draw and left".
std::string spin_in_words(const physics::Strike& strike);
/// Who has won the match, or else the rack.
std::string result_in_words(const Record& record);
/// A side's standing, for phones: its group, fouls, points and racks, as far as the game has them.
std::string standing_of(const Record& record, Side side);
std::string label_of(Choice choice);
/// Such as "the 12", "a red" or "the cue ball".
std::string ball_in_words(BallStyle style, physics::BallId ball);

}  // namespace baize::games::billiards
