#pragma once

#include <string>

#include "games/castles/record.hpp"

// In the present language.
namespace baize::games::castles {

/// What came of the last shot, if there is one, and whose it was.
std::string ruling_in_words(const Record& record);
/// For the gunner whose turn it is, of their own last shot. Empty before their first.
std::string advice_in_words(const Duel& duel);
/// Empty until castles have begun to crumble.
std::string crumbling_in_words(const Duel& duel);
std::string strength_in_words(const Castle& castle);
std::string launch_in_words(const Launch& launch);
std::string wind_in_words(int wind);

}  // namespace baize::games::castles
