#pragma once

#include <functional>
#include <stop_token>

#include "core/secret.hpp"
#include "network/mailbox.hpp"

namespace baize::network {

/// Waits for NetworkManager, and then does what the mailbox asks and reports there, until either has gone or it is
/// stopped. `while_absent` is called whenever something happens before NetworkManager is there.
void run_session(const std::stop_token& stop, Mailbox& mailbox, Secret& password,
                 const std::function<void()>& while_absent);

}  // namespace baize::network
