#pragma once

namespace baize::touch {

/// A place on the panel: 0 to 1 across the range of each of its own axes, with no calibration. On most panels (0, 0) is
/// the picture's top left.
struct PanelPoint {
  double x = 0;
  double y = 0;

  bool operator==(const PanelPoint&) const = default;
};

/// A contact's life is one `down`, any number of `move`, and then one `up` or `cancel`.
enum class Phase {
  down,
  move,
  up,
  cancel,  ///< we lost sight of it, and nobody lifted it: whatever it was doing must not take effect
};

/// One step in the life of something that touches the panel.
struct Contact {
  double t = 0;  ///< s
  int id = 0;    ///< the same throughout one life, and shared with no other that is going on
  Phase phase = Phase::down;
  PanelPoint point;   ///< on `up` and `cancel`, the last known
  bool palm = false;  ///< the panel itself says so, at this step or an earlier one

  bool operator==(const Contact&) const = default;
};

}  // namespace baize::touch
