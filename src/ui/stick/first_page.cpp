#include <utility>

#include "core/language.hpp"
#include "core/local_time.hpp"
#include "ui/pages/parts.hpp"
#include "ui/stick/pages.hpp"
#include "ui/stick/parts.hpp"

namespace baize::ui {
namespace {

Widget errand_tile(Button errand, std::string explanation) {
  return column({widget_of(std::move(errand), 28), label(std::move(explanation), style::note)}, 3)
      .padded(6, 5)
      .on_panel(slate, 6);
}

}  // namespace

Card backups_and_reports_page(const MenuView& view, Send send) {
  using enum StickCommand::Kind;
  const StickView& sticks = *view.stick;
  if (std::optional<Card> card = errand_card(sticks, send)) return *std::move(card);
  const Action backs_up = writing_on_stick(sticks, send, back_up);
  std::vector<Widget> tiles{
      errand_tile(with(Icon::save, button(tr("Back up now"), backs_up, backs_up != nullptr)),
                  sticks.last_backup ? tr("The last backup to a stick was on {}.", minute_of(*sticks.last_backup))
                                     : tr("This table has never been backed up to a stick.")),
      errand_tile(with(Icon::undo, button(tr("Restore a backup"), send(StickCommand{show_backups}))),
                  tr("Brings back games, people, settings and calibration.")),
      errand_tile(with(Icon::standings, button(tr("Save the results"), writing_on_stick(sticks, send, save_results))),
                  tr("The club's results and ratings, for a spreadsheet.")),
      errand_tile(with(Icon::camera, button(tr("Make a report"), send(Open{report_page}))),
                  tr("For whoever helps you with a fault."))};
  const auto [zoom, room] = fit(view.room());
  const std::size_t across = room.width_mm > 360 ? 2 : 1;
  return {.title = tr("Backups and reports"),
          .body = column({stick_panel(sticks, send), even_rows(std::move(tiles), across, room.width_mm, 5).grown()}, 5),
          .actions = {back_button(send)},
          .whole_screen = true,
          .zoom = zoom};
}

}  // namespace baize::ui
