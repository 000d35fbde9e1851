// The owner's pages. Each tap changes one value, which is written to the settings file.
#include <algorithm>
#include <cmath>

#include "core/language.hpp"
#include "ui/pages/desk.hpp"

namespace baize::ui {
namespace {

using config::HouseRules;
using config::Settings;

Button setting(Desk& desk, std::string label, std::function<void(Settings&)> how) {
  return button(std::move(label), [&desk, how = std::move(how)] { desk.change(how); });
}

/// The first of these values that is above the present one, and after the last the first.
template <typename T>
T next_of(T value, std::initializer_list<T> values) {
  const auto* next = std::ranges::upper_bound(values, value);
  return next == values.end() ? *values.begin() : *next;
}

std::string yes_or_no(std::string_view question, bool answer) {
  return answer ? tr("{}: yes", translated(question)) : tr("{}: no", translated(question));
}

Page rules_page(Desk& desk) {
  static constexpr std::array calls{phrase("Call every ball"), phrase("Call only the 8"), phrase("Call nothing")};
  static constexpr std::array<std::pair<std::string_view, bool HouseRules::*>, 8> switches{{
      {phrase("The 8 on the break wins"), &HouseRules::eight_on_break_wins},
      {phrase("A scratch on the 8 loses"), &HouseRules::scratch_on_eight_loses},
      {phrase("Behind the line after a scratch"), &HouseRules::kitchen_after_scratch},
      {phrase("A ball must reach a cushion"), &HouseRules::rail_rule},
      {phrase("Three fouls lose nine-ball"), &HouseRules::three_fouls},
      {phrase("Three-ball break in nine-ball"), &HouseRules::three_ball_break},
      {phrase("The 1 is racked on the spot"), &HouseRules::one_on_the_spot},
      {phrase("Equalising inning in carom"), &HouseRules::equalising_inning},
  }};
  return [&desk] {
    const HouseRules& rules = desk.settings.house.rules;
    std::vector<Button> buttons{setting(desk, std::string(translated(calls.at(rules.calls))), [](Settings& s) {
      s.house.rules.calls = (s.house.rules.calls + 1) % calls.size();
    })};
    for (const auto& [question, member] : switches) {
      buttons.push_back(setting(desk, yes_or_no(question, rules.*member),
                                [rule = member](Settings& s) { s.house.rules.*rule ^= true; }));
    }
    buttons.push_back(desk.back_button());
    Dialog dialog{.title = tr("House rules"), .width_mm = 460};
    dialog.add(std::move(buttons), 2);
    return dialog;
  };
}

/// A kiosk is never left without one.
Button pin_button(Desk& desk) {
  const auto choose = [&desk] { desk.open(new_pin_page(desk, [] {})); };
  if (desk.settings.pin.empty()) return button(tr("Set a PIN"), choose);
  if (desk.kiosk) return button(tr("Change the PIN"), choose);
  return setting(desk, tr("Remove the PIN"), [](Settings& s) { s.pin.clear(); });
}

}  // namespace

Page settings_page(Desk& desk) {
  static constexpr std::array presets{phrase("League rules"), phrase("Bar rules"), phrase("Family rules"),
                                      phrase("House rules")};
  return [&desk] {
    const Settings& now = desk.settings;
    const int clock = now.house.shot_clock_seconds;
    const auto set_up = [&desk] {
      desk.close();
      desk.give(SetUp{});
    };
    Dialog dialog{.title = tr("Settings"), .width_mm = 420};
    dialog.add(
        {button(tr("Set up the table"), set_up),
         setting(desk, tr("Cue strength: × {:g}", now.cue.gain),
                 [](Settings& s) { s.cue.gain = next_of(s.cue.gain, {1.0, 1.5, 2.0, 3.0, 4.0}); }),
         setting(desk, tr("Usually: {}", translated(presets.at(now.house.preset))),
                 [](Settings& s) { s.house.preset = (s.house.preset + 1) % presets.size(); }),
         button(tr("House rules") + "…", [&desk] { desk.open(rules_page(desk)); }),
         setting(desk, now.house.classic_physics ? tr("Physics: classic") : tr("Physics: real"),
                 [](Settings& s) { s.house.classic_physics ^= true; }),
         setting(desk, yes_or_no(phrase("Miscues"), now.house.miscues), [](Settings& s) { s.house.miscues ^= true; }),
         setting(
             desk, clock > 0 ? tr("Shot clock: {} s", clock) : tr("Shot clock: off"),
             [](Settings& s) { s.house.shot_clock_seconds = next_of(s.house.shot_clock_seconds, {0, 30, 45, 60}); }),
         setting(desk, tr("Volume: {}%", std::lround(100 * now.sound.volume)),
                 [](Settings& s) { s.sound.volume = next_of(s.sound.volume, {0.2, 0.4, 0.6, 0.8, 1.0}); }),
         pin_button(desk), button(tr("Sound output") + "…", [&desk] { desk.open(sound_page(desk)); }),
         desk.back_button()},
        2);
    dialog.rows.push_back({words(tr("Rules, physics and the clock apply from the next game."))});
    return dialog;
  };
}

}  // namespace baize::ui
