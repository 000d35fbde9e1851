#include "games/kit/family_settings.hpp"

#include <algorithm>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "core/json_edit.hpp"
#include "core/language.hpp"

namespace baize::games {
namespace {

const Format family_settings_format{.version_required = false};

/// A mark for each stop, with the one at or below the value lit.
ui::Widget stop_marks(const std::vector<double>& stops, double value) {
  const auto lit = std::ranges::upper_bound(stops, value) - stops.begin() - 1;
  return ui::canvas(0, 1.6, [lit, count = std::ssize(stops)](render::Layer& layer, const render::Box& box) {
    const double pitch_mm = std::min(10.0, box.width_mm / static_cast<double>(count));
    for (std::ptrdiff_t stop = 0; stop < count; ++stop) {
      const double x_mm = pitch_mm * static_cast<double>(2 * stop + 1 - count) / 2;
      layer.emplace_back(render::Shape{ui::part_of(box, {x_mm, 0}, 0.8 * pitch_mm, box.height_mm), box.height_mm / 2,
                                       stop == lit ? ui::brass : ui::ink.faded(0.2)});
    }
  });
}

/// Its value between keys for the stops below and above. A tap on the value goes round them all.
ui::Widget stepper(const config::Setting& setting, double value, const std::function<void(double)>& set) {
  const std::vector<double> stops = setting.all_stops();
  ui::Button less = with(ui::Icon::minus, ui::button(tr("Lower"), {}));
  ui::Button more = with(ui::Icon::plus, ui::button(tr("Higher"), {}));
  if (const auto at = std::ranges::lower_bound(stops, value); at != stops.begin())
    less.act = [set, below = *std::prev(at)] { set(below); };
  if (const auto above = std::ranges::upper_bound(stops, value); above != stops.end())
    more.act = [set, next = *above] { set(next); };
  std::vector lines{ui::label(setting.label(value), ui::style::strong.centred()).grown(), stop_marks(stops, value)};
  if (!setting.title.empty())
    lines.insert(lines.begin(), ui::label(std::string(translated(setting.title)), ui::style::note.centred()));
  ui::Widget shown = ui::column(std::move(lines), 0)
                         .padded(1, 1.5)
                         .named(std::string(setting.key))
                         .tapped([set, next = setting.after(value)] { set(next); });
  return ui::row({ui::rail_button(std::move(less), false).at_least(17, 18), std::move(shown).grown(),
                  ui::rail_button(std::move(more), false).at_least(17, 18)},
                 1)
      .on_panel(ui::night, 4);
}

}  // namespace

FamilySettings::FamilySettings(std::string_view family, std::vector<config::Setting> declared,
                               std::shared_ptr<GameFiles> files, Outbox& outbox)
    : files_(std::move(files)), file_(fmt::format("settings/{}.json", family)), declared_(std::move(declared)) {
  const auto file = files_->by_name.find(file_);
  if (file == files_->by_name.end()) return;
  try {
    const JsonDocument document(file->second.text, file->second.place, family_settings_format);
    values_ = config::read_values(document.root(), declared_, {"version"});
  } catch (const InputError& error) {
    outbox.warn(error.what());
    refused_ = true;
  }
}

void FamilySettings::set(const config::Setting& setting, double value) {
  const std::string key(setting.key);
  values_[key] = value;
  if (refused_) return;
  const auto file = files_->by_name.find(file_);
  std::string text = file != files_->by_name.end()
                         ? file->second.text
                         : fmt::format("{{\n  \"version\": {}\n}}\n", family_settings_format.version());
  files_->put(file_, with_member(std::move(text), std::vector{key}, setting.stored(value)));
}

ui::Card FamilySettings::page(std::string title, const std::function<void()>& changed, std::function<void()> done) {
  constexpr double stepper_mm = 175;
  std::vector<ui::Widget> steppers;
  for (const config::Setting& setting : declared_) {
    if (!setting.label) continue;
    steppers.push_back(stepper(setting, value_of(setting, values_), [this, &setting, changed](double value) {
      set(setting, value);
      changed();
    }));
  }
  const double columns = steppers.size() > 3 ? 2 : 1;
  return {.title = std::move(title),
          .body = ui::grid(std::move(steppers), stepper_mm, 5),
          .actions = {with(ui::Icon::tick, ui::button(tr("Done"), std::move(done), true))},
          .width_mm = 45 + columns * stepper_mm};
}

}  // namespace baize::games
