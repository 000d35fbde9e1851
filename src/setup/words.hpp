#pragma once

#include <string>

#include "ui/button.hpp"

// What the pages need, beyond their phrases, to speak the table's language.
namespace baize::setup {

/// A button that turns to the next language and bears that language's own name for itself.
ui::Button language_button();

}  // namespace baize::setup
