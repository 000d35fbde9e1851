#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "network/status.hpp"
#include "timedate/status.hpp"
#include "ui/diagnostics.hpp"

namespace baize::ui {

struct Checkup;

/// How one device is doing.
struct DeviceNote {
  std::string label;   ///< two or three words, such as "No camera"
  std::string detail;  ///< one line with the remedy
  bool working = false;
  bool pressing = false;  ///< players need to know, so the detail is announced when it is new
  bool off = false;       ///< by choice, so it is no fault
};

/// A phone that asks to pair.
struct PairingPrompt {
  std::string phone;
  std::string digits;

  bool operator==(const PairingPrompt&) const = default;
};

struct PairedPhone {
  std::string id;
  std::string name;
  bool connected = false;
};

/// A network on which the table could serve the viewer.
struct Network {
  std::string interface;
  std::string address;
};

/// The ways by which phones can follow.
struct Phones {
  bool can_pair = false;
  std::vector<PairedPhone> paired;
  std::string wifi_url;     ///< empty unless the table is serving
  std::string wifi_detail;  ///< one line, with the remedy if it is not
  std::vector<Network> networks;
  network::Status radio;  ///< the Wi-Fi one

  bool hosting() const { return radio.hotspot.state == network::Hotspot::State::on; }
};

/// Somewhere that the table's sound could go.
struct SoundOutlet {
  std::string id;  ///< as in the settings
  std::string name;
  bool playing = false;
};

/// How the table's devices are doing.
struct Status {
  std::vector<DeviceNote> devices;
  std::optional<PairingPrompt> pairing;
  Phones phones;
  std::vector<SoundOutlet> sound_outlets;
  timedate::Status clock;
  bool has_panel = false;  ///< one that baize reads itself, and so can align
  bool camera_moved = false;
  std::shared_ptr<const Checkup> checkup;  ///< null until one is asked for
  Diagnostics diagnostics;
  int picture_width_px = 1920;
};

}  // namespace baize::ui
