#pragma once

#include <string>
#include <string_view>

#include "network/status.hpp"

namespace baize::network {

/// A network's name made fit to show: valid UTF-8 on one line, never blank, with nothing that turns the text round.
std::string display_name(std::string_view ssid);

/// Whether a network can have this name: 1 to 32 bytes.
bool fits_name(std::string_view ssid);
/// Whether a network of this kind can have this password. For WPA2 that is 8 to 63 bytes, or 64 hexadecimal digits.
bool fits_password(Security security, std::string_view password);

/// What the hotspot of a table is called. One that has no name is told from its neighbours by its radio's address.
std::string hotspot_name(std::string_view table_name, std::string_view hardware_address);

/// The text of the QR code by which a phone's camera joins a WPA2 network.
std::string join_code(std::string_view ssid, std::string_view password);

// One line in the table's language, which names the remedy if something is wrong. None holds a password.

/// Empty when it is ready.
std::string explain(Availability availability);
std::string explain(const Attempt& attempt);
/// Empty while it is off.
std::string explain(const Hotspot& hotspot);

}  // namespace baize::network
