#include "games/billiards/practice/drill_list.hpp"

#include <algorithm>
#include <filesystem>

#include "core/input_error.hpp"
#include "games/billiards/practice/drill_file.hpp"

namespace baize::games::billiards {
namespace {

constexpr std::size_t drills_a_page = 12;
constexpr std::size_t layouts_a_page = 4;
constexpr std::size_t most_layouts = 99;

std::string layout_name(std::size_t number) { return fmt::format("layouts/{:02}.json", number); }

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

ui::Dialog DrillList::card(const Choose& choose, std::function<void()> close) {
  const std::size_t size = of_ == Of::drills ? drills_a_page : layouts_a_page;
  if (first_listed_ >= list_.size()) first_listed_ = 0;
  const auto page = std::span(list_).subspan(first_listed_, std::min(size, list_.size() - first_listed_));
  ui::Dialog dialog = of_ == Of::drills ? drills_card(page, choose) : layouts_card(page, choose);
  ui::Dialog::Row& last = dialog.rows.emplace_back();
  last.push_back(with(ui::Icon::back, ui::button(tr("Back"), std::move(close))));
  if (list_.size() > size) last.push_back(ui::button(tr("Next"), [this, size] { first_listed_ += size; }));
  if (of_ == Of::layouts && list_.size() < most_layouts)
    last.push_back(ui::button(tr("Save this layout"), [this] { save_layout(); }, true));
  return dialog;
}

ui::Dialog DrillList::drills_card(std::span<const Listed> page, const Choose& choose) {
  std::vector<ui::Button> buttons;
  for (const Listed& each : page) {
    const std::string& title = in_our_language(each.drill.title);
    buttons.push_back(ui::button(each.best ? fmt::format("{} · {}/{}", title, *each.best, each.drill.attempts) : title,
                                 [choose, each] { choose(each); }));
  }
  ui::Dialog dialog{.title = tr("Drills"), .width_mm = 480};
  dialog.add(std::move(buttons), 3);
  return dialog;
}

ui::Dialog DrillList::layouts_card(std::span<const Listed> page, const Choose& choose) {
  ui::Dialog dialog{.title = tr("Layouts"), .width_mm = 420};
  for (const Listed& each : page) {
    const auto remove = [this, name = each.name] {
      state_.files->remove(name);
      read();
    };
    const std::string& title = in_our_language(each.drill.title);
    const std::string name = title.empty() ? tr("Layout {}", std::filesystem::path(each.name).stem().string()) : title;
    dialog.rows.push_back({ui::button(name, [choose, each] { choose(each); }),
                           ui::words(tr("Balls: {}", each.drill.balls.size()), 0.6),
                           ui::held_button(tr("Hold to delete"), remove)});
  }
  return dialog;
}

}  // namespace baize::games::billiards
