#include "ui/pages/desk.hpp"

#include "core/language.hpp"
#include "core/player.hpp"

namespace baize::ui {
namespace {

// The PIN is not asked for again this soon.
constexpr double owner_seconds = 60;
// Together these make guessing a four-digit PIN a day's work.
constexpr int pin_tries = 5;
constexpr double locked_seconds = 60;

}  // namespace

// Where this is inlined, g++ 14 wrongly warns that the variant's other alternatives are uninitialised.
void Desk::give(Command command) { commands_.push_back(std::move(command)); }

void Desk::change(const std::function<void(config::Settings&)>& how) {
  how(settings);
  give(ChangeSettings{settings});
}

void Desk::as_owner(std::function<void()> then) {
  if (kiosk && settings.pin.empty()) return open(no_pin_page(*this));
  if (settings.pin.empty() || now < owner_until_) return then();
  open(gate_page(std::move(then)));
}

void Desk::greet_owner(bool first_start) {
  // A damaged file may hold a PIN that cannot be read, so nobody gets to choose another.
  if (settings.pin.empty() ? settings_damaged : !first_start) return;
  const auto then = [this, first_start] {
    if (first_start) give(SetUp{.first_start = true});
  };
  open(greeting_page(*this, settings.pin.empty() ? new_pin_page(*this, then) : gate_page(then)));
  greeting_ = top();
  first_start_ = first_start;
}

Page Desk::gate_page(std::function<void()> then) {
  const auto title = [this] {
    if (now < locked_until_) return tr("Too many tries: wait a minute");
    return wrong_pins_ > 0 ? tr("That is not the PIN") : tr("The owner's PIN");
  };
  return pin_page(*this, title, [this](const std::string& pin) { return admits(pin); }, std::move(then));
}

bool Desk::admits(const std::string& pin) {
  if (now < locked_until_) return false;
  if (pin == settings.pin) {
    wrong_pins_ = 0;
    owner_until_ = now + owner_seconds;
    return true;
  }
  if (++wrong_pins_ % pin_tries == 0) locked_until_ = now + locked_seconds;
  return false;
}

Button Desk::back_button() {
  return with(Icon::back, button(tr("Back"), [this] { back(); }));
}

std::string name_or_number(const std::string& name, std::size_t index) {
  if (const std::optional<int> level = computer_level(name)) return tr("Computer {}", *level);
  return name.empty() ? tr("Player {}", index + 1) : name;
}

}  // namespace baize::ui
