#include "ui/stick/parts.hpp"

#include <utility>

#include "core/language.hpp"
#include "ui/meter.hpp"

namespace baize::ui {
namespace {

Widget stick_row(const StickView::Stick& stick, bool one_of_several, bool chosen, Send send) {
  const Icon sign = one_of_several ? Icon::tick : Icon::plug;
  Widget line = row({icon(chosen ? sign : Icon::none, 9, stick.writable ? well : warning), one_line(stick.name).grown(),
                     label(stick.size, style::note).unwrapped()})
                    .padded(6, 0)
                    .at_least(0, 19);
  if (!one_of_several) return std::move(line).on_panel(slate, 6);
  return std::move(line)
      .on_panel(chosen ? raised_slate : slate, 6)
      .named("stick " + stick.id)
      .tapped(send(StickCommand{StickCommand::Kind::choose, stick.id}));
}

std::string errand_title(StickCommand::Kind kind) {
  using enum StickCommand::Kind;
  if (kind == back_up) return tr("Backing up…");
  if (kind == save_results) return tr("Saving the results…");
  if (kind == save_report) return tr("Saving the report…");
  return kind == discard ? tr("Deleting…") : tr("Checking the backup…");
}

Card progress_card(const StickView::Errand& errand, Send send) {
  using enum StickCommand::Kind;
  const bool restores = errand.kind == restore || errand.kind == put_back;
  std::vector<Widget> parts{
      row({meter(errand.percent / 100.0, brass, raised_slate).grown(),
           label(tr("{}%", errand.percent), style::strong.aligned(render::Align::right)).sized(32, 0)})};
  if (errand.kind != put_back && errand.kind != discard) parts.push_back(label(tr("Leave the stick in.")));
  if (restores) parts.push_back(label(tr("If it is sound, the table will restart with it."), style::note));
  const bool stoppable = !errand.stopping && errand.kind != discard;
  std::vector<Button> actions{
      with(Icon::close, button(tr("Cancel"), stoppable ? send(StickCommand{cancel}) : nullptr))};
  if (!restores) actions.push_back(with(Icon::play, button(tr("Keep playing"), send(Close{}))));
  return {.title = errand_title(errand.kind), .body = column(std::move(parts)), .actions = std::move(actions)};
}

Widget outcome_lines(const StickView::Outcome& outcome) {
  std::vector<Widget> lines{label(outcome.line, style::strong)};
  if (!outcome.file.empty()) lines.push_back(label(outcome.file, style::note));
  return row(
      {outcome.well ? icon(Icon::tick, 16, well) : icon(Icon::alert, 16, warning), column(std::move(lines), 2).grown()},
      6);
}

}  // namespace

Widget stick_panel(const StickView& sticks, Send send) {
  if (sticks.sticks.empty()) {
    const std::string wanted = sticks.looked ? tr("Plug in a USB stick.") : tr("Looking for a USB stick…");
    return row({sticks.fault.empty() ? icon(Icon::plug, 9) : icon(Icon::alert, 9, warning),
                label(sticks.fault.empty() ? wanted : sticks.fault, style::strong).grown()})
        .padded(6, 3)
        .at_least(0, 19)
        .on_panel(slate, 6);
  }
  const bool several = sticks.sticks.size() > 1;
  std::vector<Widget> rows;
  rows.reserve(sticks.sticks.size());
  for (const StickView::Stick& stick : sticks.sticks)
    rows.push_back(stick_row(stick, several, &stick == sticks.stick(), send));
  std::vector<Widget> parts{several ? grid(std::move(rows), 150, 3) : std::move(rows.front())};
  if (!sticks.stick()->fault.empty()) parts.push_back(label(sticks.stick()->fault, style::strong.in(warning)));
  return column(std::move(parts), 3);
}

Action writing_on_stick(const StickView& sticks, Send send, StickCommand::Kind kind) {
  return sticks.stick() != nullptr && sticks.stick()->writable ? send.as_owner(StickCommand{kind}) : nullptr;
}

std::optional<Card> errand_card(const StickView& sticks, Send send) {
  if (sticks.errand) return progress_card(*sticks.errand, send);
  if (!sticks.outcome) return std::nullopt;
  Card card{.body = outcome_lines(*sticks.outcome), .width_mm = 340};
  if (!sticks.restarting)
    card.actions.push_back(button(tr("Done"), send(StickCommand{StickCommand::Kind::dismiss}), true));
  return card;
}

}  // namespace baize::ui
