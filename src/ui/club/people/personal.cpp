#include "ui/club/people/personal.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "club/people/preferences.hpp"
#include "core/language.hpp"
#include "ui/club/people/pages.hpp"
#include "ui/meter.hpp"
#include "ui/pages/parts.hpp"

namespace baize::ui {
namespace {

constexpr std::array colour_titles{phrase("Red"),    phrase("Blue"),   phrase("Violet"),    phrase("Green"),
                                   phrase("Orange"), phrase("Pink"),   phrase("Turquoise"), phrase("Lime"),
                                   phrase("Sand"),   phrase("Indigo"), phrase("Yellow"),    phrase("Silver")};
static_assert(colour_titles.size() == side_colours.size());

/// Side by side, where there is room.
Widget two_halves(Widget first, Widget second, double width_mm) {
  constexpr double gap_mm = 4;
  constexpr double two_halves_mm = 380;
  if (width_mm < two_halves_mm) return column({std::move(first).grown(), std::move(second).grown()}, gap_mm);
  const double half_mm = (width_mm - gap_mm) / 2;
  return row({std::move(first).sized(half_mm, 0), std::move(second).sized(half_mm, 0)}, gap_mm);
}

Widget swatches(std::size_t chosen, const std::function<void(std::size_t)>& choose) {
  constexpr std::size_t across = 3;
  std::vector<Widget> rows;
  for (std::size_t first = 0; first < side_colours.size(); first += across) {
    std::vector<Widget> line;
    for (std::size_t index = first; index < first + across; ++index) {
      const std::string title(translated(colour_titles.at(index)));
      std::vector<Widget> face{label(title, style::strong.in(night).centred())};
      if (index == chosen) face.insert(face.begin(), icon(Icon::tick, 8, night));
      line.push_back(centred(column(std::move(face), 0))
                         .at_least(0, 22)
                         .on_panel(side_colours.at(index), 4)
                         .named(title)
                         .tapped([choose, index] { choose(index); })
                         .yielding()
                         .grown());
    }
    rows.push_back(row(std::move(line), 3).grown());
  }
  return column(std::move(rows), 3);
}

Widget drill_line(const club::Progress::Drill& drill, render::Colour colour) {
  const bool perfect = drill.made >= drill.attempts;
  Widget score =
      label(fmt::format("{}/{}", drill.made, drill.attempts), style::strong.in(perfect ? well : ink)).unwrapped();
  return column({row({label(drill.title).grown(), std::move(score)}),
                 meter(1.0 * drill.made / drill.attempts, colour, raised_slate)},
                0.5);
}

/// A bar for each stroke: tall if it was good, and low if it was at fault.
Widget trend_line(const club::Progress::Trend& trend) {
  static constexpr std::size_t fewest_places = 20;  // or a few strokes would make broad slabs
  static constexpr double tallest_mm = 16;
  Widget bars = canvas(0, 9, [good = trend.good](render::Layer& layer, const render::Box& box) {
    const double pitch_mm = box.width_mm / static_cast<double>(std::max(good.size(), fewest_places));
    for (double x = (pitch_mm - box.width_mm) / 2; const bool each : good) {
      const double height_mm = (each ? 1 : 0.35) * std::min(box.height_mm, tallest_mm);
      const render::Box bar = part_of(box, {x, (box.height_mm + height_mm) / 2 - std::min(box.height_mm, tallest_mm)},
                                      0.7 * pitch_mm, height_mm);
      layer.emplace_back(render::Shape{bar, 0.7, each ? well : warning});
      x += pitch_mm;
    }
  });
  Widget score =
      label(tr("{} good of {}", std::ranges::count(trend.good, true), trend.good.size()), style::strong).unwrapped();
  return column({row({label(trend.title).grown(), std::move(score)}), std::move(bars).grown()}, 0.5).grown();
}

Widget progress_section(Icon sign, std::string heading, std::vector<Widget> lines, std::string if_none) {
  if (lines.empty()) lines.push_back(label(std::move(if_none), style::note));
  return section(sign, std::move(heading), {column(std::move(lines), 6)});
}

}  // namespace

Widget habit_choices(const MenuView& view, const std::string& name, double width_mm, Send send) {
  const club::Preferences nobodys;
  const club::Preferences& preferences = view.club.preferences ? *view.club.preferences : nobodys;
  const club::Habits habits = preferences.of(name);
  const auto change = [=](auto club::Habits::* member, auto value) {
    club::Habits changed = habits;
    changed.*member = value;
    send.now(ChangeHabits{name, changed});
  };
  const std::size_t colour = preferences.colour_of(name);
  Widget colours = section(Icon::star, tr("Colour"),
                           {swatches(colour, [change](std::size_t index) { change(&club::Habits::colour, index); })});

  const bool left = habits.left_handed.value_or(false);
  const bool spin = habits.spin_from_cue.value_or(false);
  Widget cue = section(Icon::cue, tr("At the table"),
                       {toggle(tr("Left-handed"), left, [=] { change(&club::Habits::left_handed, !left); }),
                        toggle(tr("Spin from the cue"), spin, [=] { change(&club::Habits::spin_from_cue, !spin); })});

  const auto choose_guide = [change](std::size_t index) {
    change(&club::Habits::guide, index == 0 ? std::nullopt : std::optional(static_cast<club::Guide>(index - 1)));
  };
  Widget guides = choice({tr("As the rules say"), tr("No guide"), tr("Ghost ball"), tr("Full paths")},
                         habits.guide ? static_cast<std::size_t>(*habits.guide) + 1 : 0, choose_guide);
  Widget guide =
      section(Icon::eye, tr("Guide"),
              {std::move(guides), label(tr("A game with full paths does not count for the ratings."), style::note)});
  return two_halves(std::move(colours), column({std::move(cue).grown(), std::move(guide).grown()}), width_mm);
}

Widget progress_panels(const club::Progress& progress, render::Colour colour, double width_mm) {
  std::vector<Widget> drills;
  drills.reserve(progress.drills.size());
  for (const club::Progress::Drill& drill : progress.drills) drills.push_back(drill_line(drill, colour));
  std::vector<Widget> trends;
  trends.reserve(progress.coaching.size());
  for (const club::Progress::Trend& trend : progress.coaching) trends.push_back(trend_line(trend));
  return two_halves(progress_section(Icon::target, tr("Drill bests"), std::move(drills),
                                     tr("Finish a set of any drill, and your best is kept here.")),
                    progress_section(Icon::chart, tr("Recent strokes"), std::move(trends),
                                     tr("Practise with a real cue, and the coach follows your strokes here.")),
                    width_mm);
}

}  // namespace baize::ui
