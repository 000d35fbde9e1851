#pragma once

#include "games/castles/record.hpp"
#include "games/kit/messages.hpp"

// The messages that docs/reference/protocol.md describes.
namespace baize::games::castles {

broadcast::Message hello_message(const Record& record);
broadcast::Message state_message(const Record& record);
broadcast::Message guide_message(std::vector<Vec2> guide);
broadcast::Message strike_message(const Launch& launch, Source source);

}  // namespace baize::games::castles
