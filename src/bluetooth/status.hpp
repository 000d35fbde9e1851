#pragma once

#include <string>
#include <string_view>

#include "core/language.hpp"

namespace baize::bluetooth {

/// Which phones may follow the game.
enum class Access {
  paired,  ///< those whose six digits were confirmed on the table
  anyone,
};

struct Options {
  std::string adapter;  ///< such as "hci1"; empty for the first
  Access access = Access::paired;
};

/// What keeps an adapter that is on from advertising.
enum class Obstacle {
  kernel,   ///< it rejects what bluetoothd asks of it
  no_room,  ///< the adapter carries as many advertisements as it can
  daemon,   ///< bluetoothd has some other objection
};

struct Status {
  enum class Kind {
    starting,
    no_bus,
    no_daemon,
    no_adapter,
    powered_off,
    refused,  ///< BlueZ would not take the service, the agent or the advertisement
    ready,    ///< phones can find the table
  };

  Kind kind = Kind::starting;
  std::string detail = tr("Bluetooth is starting");  ///< one line, which names the remedy if something is wrong
  int phones = 0;                                    ///< how many have said hello and are still following

  bool operator==(const Status&) const = default;
};

struct PairedPhone {
  std::string id;
  std::string name;  ///< as in a PairingRequest
  bool connected = false;
};

/// A phone that waits for someone at the table to compare its digits.
struct PairingRequest {
  std::string phone;   ///< the name that it gives itself: a stranger's text, cut short and without control characters
  std::string digits;  ///< six

  bool operator==(const PairingRequest&) const = default;
};

/// The UTF-8 name that a device gives itself, made fit to show: one line, at most 32 characters, and never empty.
std::string phone_name(std::string_view alias);

}  // namespace baize::bluetooth
