#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "core/record_file.hpp"
#include "touch/contact.hpp"

namespace baize::touch {

enum class PanelState {
  working,
  not_found,  ///< never there, or unplugged
  no_permission,
  unusable,  ///< not a panel, taken by another program, or with every touch at one point
  recording_ended,
};

struct PanelStatus {
  PanelState state = PanelState::not_found;
  std::string detail;  ///< one whole line for the owner: what is in use, or what is wrong and its remedy

  bool operator==(const PanelStatus&) const = default;
};

struct PanelOptions {
  std::optional<std::filesystem::path> source;  ///< an evdev device or an evemu recording; with none, a panel is found
  bool grab = false;                            ///< keeps its touches from the desktop and from every other program
  std::optional<RecordFile> record_to;          ///< a device's events are also saved here, as an evemu recording
};

/// The game's touch panel. A device may be absent, leave and return; a recording plays at its own rate from the first
/// poll.
class Panel {
 public:
  /// Throws InputError for a recording that is missing or damaged. A device's faults are a status.
  explicit Panel(PanelOptions options = {});
  Panel(Panel&&) noexcept;
  Panel& operator=(Panel&&) noexcept;
  ~Panel();

  /// What has happened since the last call, in order. Never waits. `now` and the contacts' times are on the clock of
  /// monotonic_seconds().
  std::vector<Contact> poll(double now);

  /// From now on a device's events are saved there, or nowhere. It stays open, and no finger is lost.
  void record_to(std::optional<RecordFile> file);

  /// As of construction or the last poll.
  PanelStatus status() const;

  /// One whole line, once recording has had to stop; all else goes on.
  const std::string& recording_fault() const;

  class Source;

 private:
  std::unique_ptr<Source> source_;
};

}  // namespace baize::touch
