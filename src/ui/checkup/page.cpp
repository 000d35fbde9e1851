#include "ui/checkup/page.hpp"

#include <algorithm>

#include "core/language.hpp"
#include "ui/checkup/checkup.hpp"
#include "ui/pages/parts.hpp"

namespace baize::ui {
namespace {

// Narrower than this, a button beside a finding would squeeze its words.
constexpr double button_beside_mm = 420;
constexpr double shortcut_width_mm = 120;
constexpr double healthy_part_width_mm = 200;

render::Colour colour_of(Verdict verdict) {
  if (verdict == Verdict::ok) return well;
  return verdict == Verdict::note ? brass : warning;
}

std::optional<Button> shortcut_button(Shortcut shortcut, Send send) {
  switch (shortcut) {
    case Shortcut::none:
      break;
    case Shortcut::set_up:
      return with(Icon::camera, button(tr("Set up the table"), send(AsOwner{send(Close{}, SetUp{})})));
    case Shortcut::sound_output:
      return with(Icon::plug, button(tr("Sound output"), send.as_owner(Open{sound_page})));
    case Shortcut::sound_on:
      return with(Icon::sound,
                  button(tr("Turn the sound on"),
                         send(ChangeSettings{[](config::Settings& s) { s.sound.muted = false; }}, CheckTable{})));
    case Shortcut::phones:
      return with(Icon::phone, button(tr("Ways to connect"), send.as_owner(ShowWays{})));
    case Shortcut::network:
      return with(Icon::wifi, button(tr("Join a Wi-Fi network"), send.as_owner(ListNetworks{})));
    case Shortcut::past_games:
      return history_button(send);
    case Shortcut::backups:
      return with(Icon::undo,
                  button(tr("Restore a backup"), send.as_owner(StickCommand{StickCommand::Kind::show_backups})));
    case Shortcut::clock:
      return with(Icon::clock, button(tr("Set the clock"), send.as_owner(ShowClock{})));
  }
  return std::nullopt;
}

/// A shape as well as a colour tells the verdict.
Widget part_heading(const CheckedPart& part) {
  const bool healthy = part.verdict == Verdict::ok;
  const render::Colour colour = colour_of(part.verdict);
  Icon sign = part.verdict == Verdict::wrong ? Icon::alert : Icon::bulb;
  if (healthy) sign = Icon::tick;
  return row({icon(sign, 9, colour), label(part.title, style::heading.sized(7).in(healthy ? ink : colour)).grown()}, 3);
}

Widget part_at_fault(const CheckedPart& part, double width_mm, Send send) {
  const render::Colour colour = colour_of(part.verdict);
  std::vector<Widget> lines{part_heading(part), label(part.found, style::strong)};
  if (!part.remedy.empty()) lines.push_back(label(part.remedy));
  std::optional<Widget> shortcut;
  if (std::optional<Button> offered = shortcut_button(part.shortcut, send)) {
    offered->stands_out = part.verdict == Verdict::wrong;
    shortcut = widget_of(*std::move(offered)).named(part.title);
  }
  const bool wide = width_mm >= button_beside_mm;
  if (shortcut && !wide) lines.push_back(*shortcut);
  std::vector<Widget> across;
  if (wide) across.push_back(icon(part.icon, 18, colour));
  across.push_back(column(std::move(lines), 2).grown());
  if (shortcut && wide) across.push_back(centred(*shortcut).sized(shortcut_width_mm, 0));
  return row(std::move(across), 7).padded(7, 5).painted([colour](render::Layer& layer, const render::Box& box) {
    draw_panel(layer, box, slate, 6);
    layer.emplace_back(render::Shape{box, 6, colour, 0.6});
  });
}

Widget healthy_part(const CheckedPart& part) {
  return row({icon(part.icon, 12, quiet_ink), column({part_heading(part), label(part.found, style::note)}, 1).grown()},
             6)
      .padded(6, 4)
      .on_panel(slate, 6);
}

Widget checkup_summary(const Checkup& checkup) {
  const auto line = [](Icon sign, std::string words, render::Colour colour) {
    return row({icon(sign, 11, colour), label(std::move(words), style::heading.in(colour)).grown()}).padded(2, 1);
  };
  if (checkup.under_way) return line(Icon::search, tr("Checking…"), quiet_ink);
  const long faults = std::ranges::count(checkup.parts, Verdict::wrong, &CheckedPart::verdict);
  if (faults == 0) return line(Icon::tick, tr("Nothing is wrong"), well);
  return line(Icon::alert, counted(faults, phrase("{} thing to mend"), phrase("{} things to mend, from the top")),
              warning);
}

Widget checkup_findings(const Checkup& checkup, double width_mm, Send send) {
  std::vector<Widget> rows{checkup_summary(checkup)};
  for (const Verdict verdict : {Verdict::wrong, Verdict::note}) {
    for (const CheckedPart& part : checkup.parts) {
      if (part.verdict == verdict) rows.push_back(part_at_fault(part, width_mm, send));
    }
  }
  std::vector<Widget> healthy;
  for (const CheckedPart& part : checkup.parts) {
    if (part.verdict == Verdict::ok) healthy.push_back(healthy_part(part));
  }
  if (!healthy.empty()) rows.push_back(grid(std::move(healthy), healthy_part_width_mm, 3));
  return column(std::move(rows), 3);
}

Card checkup_page(const MenuView& view, Send send) {
  const Checkup* checkup = view.status.checkup.get();
  const bool has_findings = checkup != nullptr && !checkup->parts.empty();
  const Action again = has_findings && !checkup->under_way ? send(CheckTable{}) : nullptr;
  return {.title = tr("Check-up"),
          .body = has_findings ? checkup_findings(*checkup, view.room().width_mm, send)
                               : nothing_yet(Icon::search, tr("Checking…")),
          .actions = {back_button(send), with(Icon::again, button(tr("Check again"), again))},
          .whole_screen = true};
}

}  // namespace

Button checkup_button(Send send) {
  return with(Icon::heart, button(tr("Check-up"), send(Open{checkup_page}, CheckTable{})));
}

}  // namespace baize::ui
