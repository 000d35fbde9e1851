#include "games/billiards/practice/drill_list.hpp"

#include <algorithm>
#include <filesystem>
#include <span>

#include "core/input_error.hpp"
#include "games/billiards/practice/drill_file.hpp"

namespace baize::games::billiards {
namespace {

constexpr std::size_t drills_a_page = 12;
constexpr std::size_t layouts_a_page = 4;
constexpr std::size_t most_layouts = 99;

std::string layout_name(std::size_t number) { return fmt::format("layouts/{:02}.json", number); }

/// Only a layout may lack a title, and only a drill may have a best score.
std::string label_in_list(const DrillList::Listed& listed) {
  const std::string& title = in_our_language(listed.drill.title);
  if (title.empty()) return tr("Layout {}", std::filesystem::path(listed.name).stem().string());
  return listed.best ? fmt::format("{} · {}/{}", title, *listed.best, listed.drill.attempts) : title;
}

}  // namespace

void DrillList::read() {
  list_.clear();
  first_listed_ = 0;
  const bool of_drills = of_ == Of::drills;
  const auto unless_refused = [this](const std::function<void()>& attempt) {
    try {
      attempt();
    } catch (const InputError& error) {
      state_.outbox.warn(error.what());
    }
  };
  BestScores scores;
  if (of_drills) unless_refused([&] { scores = best_scores_on(*state_.files); });
  for (const auto& entry : state_.files->by_name) {
    if (!entry.first.starts_with(of_drills ? "drills/" : "layouts/")) continue;
    unless_refused([&] {
      Drill drill = drill_in(entry.second);
      if (of_drills && !drill.goal) throw InputError("{}: a drill needs a goal; add one", entry.second.place);
      if (!of_drills && drill.table != state_.record.terms.table)
        throw InputError("{}: a layout is for pool-9ft; leave its table out", entry.second.place);
      list_.push_back({entry.first, std::move(drill),
                       scores.contains(entry.first) ? std::optional(scores[entry.first]) : std::nullopt});
    });
  }
}

void DrillList::save_layout() {
  std::size_t number = 1;
  while (state_.files->by_name.contains(layout_name(number))) ++number;
  state_.files->put(layout_name(number), layout_text(state_.record.position.balls()));
  read();
  const auto index =
      static_cast<std::size_t>(std::ranges::find(list_, layout_name(number), &Listed::name) - list_.begin());
  first_listed_ = index - index % layouts_a_page;
}

ui::Dialog DrillList::card(std::function<void()> close) {
  const bool of_drills = of_ == Of::drills;
  const std::size_t size = of_drills ? drills_a_page : layouts_a_page;
  if (first_listed_ >= list_.size()) first_listed_ = 0;
  ui::Dialog dialog{.title = of_drills ? tr("Drills") : tr("Layouts"), .width_mm = of_drills ? 480.0 : 420.0};
  std::vector<ui::Button> buttons;
  for (const Listed& each : std::span(list_).subspan(first_listed_, std::min(size, list_.size() - first_listed_))) {
    buttons.push_back(ui::button(label_in_list(each), [choose = choose_, each] { choose(each); }));
    if (of_drills) continue;
    buttons.push_back(ui::words(tr("Balls: {}", each.drill.balls.size()), 0.6));
    buttons.push_back(ui::held_button(tr("Hold to delete"), [this, name = each.name] {
      state_.files->remove(name);
      read();
    }));
  }
  dialog.add(std::move(buttons), 3);
  ui::Dialog::Row& last = dialog.rows.emplace_back();
  last.push_back(with(ui::Icon::back, ui::button(tr("Back"), std::move(close))));
  if (list_.size() > size) last.push_back(ui::button(tr("Next"), [this, size] { first_listed_ += size; }));
  if (!of_drills && list_.size() < most_layouts)
    last.push_back(ui::button(tr("Save this layout"), [this] { save_layout(); }, true));
  return dialog;
}

}  // namespace baize::games::billiards
