#include "ui/setting_widget.hpp"

#include <algorithm>

#include "core/language.hpp"
#include "ui/button.hpp"

namespace baize::ui {

Widget setting_widget(const config::Setting& setting, double value, const std::function<void(double)>& set) {
  std::string title(translated(setting.title));
  if (setting.kind == config::Setting::Kind::yes_or_no)
    return toggle(title.empty() ? setting.label(value) : title, value != 0, [set, value] { set(value != 0 ? 0 : 1); });

  std::vector<double> stops = setting.all_stops();
  const auto chosen = static_cast<std::size_t>(std::ranges::lower_bound(stops, value) - stops.begin());
  if (chosen == stops.size() || stops[chosen] != value) stops.insert(stops.begin() + static_cast<long>(chosen), value);
  std::vector<std::string> labels(stops.size());
  std::ranges::transform(stops, labels.begin(), setting.label);
  Widget values = choice(labels, chosen, [set, stops](std::size_t index) { set(stops[index]); });
  return title.empty() ? values : titled(std::move(title), std::move(values));
}

}  // namespace baize::ui
