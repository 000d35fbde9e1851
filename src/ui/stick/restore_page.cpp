#include <utility>

#include "core/language.hpp"
#include "core/local_time.hpp"
#include "ui/pages/parts.hpp"
#include "ui/stick/pages.hpp"
#include "ui/stick/parts.hpp"

namespace baize::ui {
namespace {

/// A backup, and what may be done with it once that has been asked.
struct RestoreQuestion {
  StickCommand::Kind kind = StickCommand::Kind::restore;
  StickView::Backup backup;
};

Widget backup_lines(const StickView::Backup& backup) {
  const std::string games = counted(backup.games, phrase("{} game"), phrase("{} games"));
  return column({one_line(backup.table.empty() ? "baize" : backup.table),
                 label(fmt::format("{} · {} · {}", minute_of(backup.made), games, backup.size), style::note)},
                0);
}

Widget backup_row(const StickView::Backup& backup, bool kept, std::optional<RestoreQuestion>& asked) {
  using enum StickCommand::Kind;
  if (!backup.fault.empty()) return label(backup.fault, style::note.in(warning)).padded(6, 3).on_panel(slate, 6);
  const auto asking = [&](Icon sign, const std::string& words, StickCommand::Kind kind) {
    Widget made = widget_of(with(sign, button(words, [&asked, kind, backup] { asked = {kind, backup}; })), 17);
    return std::move(made).named(words + backup.source).grown(0.001);
  };
  Widget lines = backup_lines(backup);
  lines.content_width_mm = 170;  // a long name gives way before the buttons go under it
  std::vector<Widget> parts{std::move(lines).grown()};
  if (kept) {
    parts.push_back(
        row({asking(Icon::bin, tr("Delete"), discard), asking(Icon::undo, tr("Put back"), put_back)}).grown(0.001));
  } else {
    parts.push_back(asking(Icon::undo, tr("Restore"), restore));
  }
  return wrapped(std::move(parts)).padded(6, 3).on_panel(slate, 6);
}

Card question_card(std::optional<RestoreQuestion>& asked, Send send) {
  const bool deletes = asked->kind == StickCommand::Kind::discard;
  const Action agree = [&asked, send, command = StickCommand{asked->kind, asked->backup.source}] {
    asked.reset();
    send.now(AsOwner{send(command)});
  };
  std::vector<Widget> parts{backup_lines(asked->backup).padded(5, 3).on_panel(night, 4)};
  if (deletes) {
    parts.push_back(label(tr("It cannot be put back afterwards. The table stays as it is now.")));
  } else {
    parts.push_back(label(tr("It replaces all the table's games, people, settings and calibration, but not the PIN.")));
    parts.push_back(label(tr("The table restarts. What is replaced is kept, and can be put back."), style::note));
  }
  return {.title = deletes ? tr("Delete this for good?") : tr("Restore this backup?"),
          .body = column(std::move(parts), 3),
          .actions = {with(Icon::back, button(tr("Back"), [&asked] { asked.reset(); })),
                      deletes ? with(Icon::bin, held_button(tr("Hold to delete"), agree))
                              : with(Icon::undo, held_button(tr("Hold to restore"), agree))},
          .width_mm = 380};
}

/// What there is to say in the place of the stick's backups.
std::optional<Widget> word_on_backups(const StickView& sticks) {
  if (sticks.stick() == nullptr || !sticks.stick()->readable) return std::nullopt;
  if (!sticks.backups) return label(tr("Reading the stick…"), style::note);
  if (!sticks.backups_fault.empty()) return label(sticks.backups_fault, style::strong.in(warning));
  if (sticks.backups->empty()) return label(tr("There is no backup on this stick."), style::note);
  return std::nullopt;
}

}  // namespace

Page restore_page() {
  return [asked = std::optional<RestoreQuestion>()](const MenuView& view, Send send) mutable -> Card {
    const StickView& sticks = *view.stick;
    if (std::optional<Card> card = errand_card(sticks, send)) return *std::move(card);
    if (asked) return question_card(asked, send);
    std::vector<Widget> rows{stick_panel(sticks, send)};
    if (std::optional<Widget> word = word_on_backups(sticks)) rows.push_back(std::move(*word).padded(6, 2));
    if (sticks.backups) {
      for (const StickView::Backup& backup : *sticks.backups) rows.push_back(backup_row(backup, false, asked));
    }
    if (!sticks.kept.empty()) rows.push_back(label(tr("Replaced by earlier restores"), style::heading).padded(0, 3));
    for (const StickView::Backup& backup : sticks.kept) rows.push_back(backup_row(backup, true, asked));
    return full_page(view, tr("Restore a backup"), column(std::move(rows), 3), {back_button(send)});
  };
}

}  // namespace baize::ui
