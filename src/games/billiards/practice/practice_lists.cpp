// The cards of drills and of saved layouts.
#include <algorithm>

#include "core/input_error.hpp"
#include "games/billiards/practice/drill_file.hpp"
#include "games/billiards/practice/drill_screen.hpp"
#include "games/billiards/practice/practice_screen.hpp"

namespace baize::games::billiards {
namespace {

constexpr std::size_t drills_a_page = 12;
constexpr std::size_t layouts_a_page = 4;
constexpr std::size_t most_layouts = 99;

std::string layout_name(std::size_t number) { return fmt::format("layouts/{:02}.json", number); }

}  // namespace

void PracticeScreen::open_list(Doing list) {
  doing_ = list;
  list_.clear();
  first_listed_ = 0;
  const bool of_drills = list == Doing::choosing_drill;
  const auto unless_refused = [this](const std::function<void()>& read) {
    try {
      read();
    } catch (const InputError& error) {
      warn(error.what());
    }
  };
  BestScores scores;
  if (of_drills) unless_refused([&] { scores = best_scores_on(files()); });
  for (const auto& entry : files().by_name) {
    if (!entry.first.starts_with(of_drills ? "drills/" : "layouts/")) continue;
    unless_refused([&] {
      Drill drill = drill_in(entry.second);
      if (of_drills && !drill.goal) throw InputError("{}: a drill needs a goal; add one", entry.second.place);
      if (!of_drills && drill.table != record_.terms.table)
        throw InputError("{}: a layout is for pool-9ft; leave its table out", entry.second.place);
      list_.push_back({entry.first, std::move(drill),
                       scores.contains(entry.first) ? std::optional(scores[entry.first]) : std::nullopt});
    });
  }
}

std::span<const PracticeScreen::Listed> PracticeScreen::page_of_list(std::size_t size, ui::Dialog::Row& buttons) {
  if (first_listed_ >= list_.size()) first_listed_ = 0;
  buttons.push_back(with(ui::Icon::back, ui::button(tr("Back"), [this] { doing_ = Doing::shooting; })));
  if (list_.size() > size) buttons.push_back(ui::button(tr("Next"), [this, size] { first_listed_ += size; }));
  return std::span(list_).subspan(first_listed_, std::min(size, list_.size() - first_listed_));
}

ui::Dialog PracticeScreen::drills_card() {
  ui::Dialog::Row last;
  std::vector<ui::Button> buttons;
  for (const Listed& each : page_of_list(drills_a_page, last)) {
    const std::string& title = in_our_language(each.drill.title);
    const auto start = [this, each] {
      leave({.next = std::make_unique<DrillScreen>(each.name, each.drill, record_, view_.picture())});
    };
    buttons.push_back(
        ui::button(each.best ? fmt::format("{} · {}/{}", title, *each.best, each.drill.attempts) : title, start));
  }
  ui::Dialog dialog{.title = tr("Drills"), .width_mm = 480};
  dialog.add(std::move(buttons), 3);
  dialog.rows.push_back(std::move(last));
  return dialog;
}

void PracticeScreen::save_layout() {
  std::size_t number = 1;
  while (files().by_name.contains(layout_name(number))) ++number;
  files().put(layout_name(number), layout_text(practice().balls));
  open_list(Doing::choosing_layout);
  const auto index =
      static_cast<std::size_t>(std::ranges::find(list_, layout_name(number), &Listed::name) - list_.begin());
  first_listed_ = index - index % layouts_a_page;
}

ui::Dialog PracticeScreen::layouts_card() {
  ui::Dialog dialog{.title = tr("Layouts"), .width_mm = 420};
  ui::Dialog::Row last;
  for (const Listed& each : page_of_list(layouts_a_page, last)) {
    const auto remove = [this, name = each.name] {
      files().remove(name);
      open_list(Doing::choosing_layout);
    };
    const std::string& title = in_our_language(each.drill.title);
    const std::string name = title.empty() ? tr("Layout {}", std::filesystem::path(each.name).stem().string()) : title;
    dialog.rows.push_back({ui::button(name, [this, balls = each.drill.balls] { lay(balls); }),
                           ui::words(tr("Balls: {}", each.drill.balls.size()), 0.6),
                           ui::held_button(tr("Hold to delete"), remove)});
  }
  if (list_.size() < most_layouts) last.push_back(ui::button(tr("Save this layout"), [this] { save_layout(); }, true));
  dialog.rows.push_back(std::move(last));
  return dialog;
}

std::optional<ui::Dialog> PracticeScreen::card() {
  if (doing_ == Doing::choosing_drill) return drills_card();
  return doing_ == Doing::choosing_layout ? std::optional(layouts_card()) : std::nullopt;
}

}  // namespace baize::games::billiards
