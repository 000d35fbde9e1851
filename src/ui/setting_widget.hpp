#pragma once

#include <functional>

#include "config/setting.hpp"
#include "ui/widget.hpp"

namespace baize::ui {

/// A switch, or a choice with each of the setting's stops in view. A value between them, from a file, is shown too.
Widget setting_widget(const config::Setting& setting, double value, const std::function<void(double)>& set);

}  // namespace baize::ui
