#pragma once

#include "broadcast/message.hpp"
#include "games/curling/record.hpp"
#include "games/kit/messages.hpp"

// What phones are told of curling. docs/reference/protocol.md describes it.
namespace baize::games::curling {

broadcast::Message hello_message(const Record& record);
broadcast::Message state_message(const Record& record);
broadcast::Message strike_message(const Stone& stone, const Delivery& delivery, Source source);

}  // namespace baize::games::curling
