#include "club/books.hpp"
#include "core/language.hpp"
#include "core/local_time.hpp"
#include "ui/club/standings/pages.hpp"

namespace baize::ui {

Card seasons_page(const MenuView& view, Send send) {
  const club::Ratings* ratings = view.club.books ? &view.club.books->ratings : nullptr;
  const club::Season* present =
      ratings != nullptr && !ratings->seasons().empty() ? &ratings->seasons().back() : nullptr;
  const bool owners = present != nullptr && present->number > 0;

  std::vector<Widget> parts{
      label(owners ? tr("{} began on {}. It lasts until you start another.", present->title(), day_of(present->from))
                   : tr("Each calendar year is a season, until you start one of your own."),
            style::strong),
      label(tr("A new season's standings start empty. Past seasons, all-time ratings and handicaps are kept."),
            style::note),
      widget_of(with(Icon::flag, held_button(tr("Hold to start a new season"), send.as_owner(StartSeason{}))))};
  if (owners) {
    const std::string undo = tr("Hold to join it to the season before");
    parts.push_back(widget_of(with(Icon::undo, held_button(undo, send.as_owner(CancelSeason{})))));
  }
  return {.title = tr("Seasons"), .body = column(std::move(parts)), .actions = {back_button(send)}};
}

}  // namespace baize::ui
