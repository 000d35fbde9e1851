// How the table looks. These are anyone's to change, as the light switches in a real room are.
#include "core/language.hpp"
#include "ui/pages/page.hpp"

namespace baize::ui {
namespace {

using config::PictureSettings;

Widget lamp_switches(const PictureSettings& wanted, Send send) {
  constexpr std::array names{phrase("Head"), phrase("Middle"), phrase("Foot")};
  std::vector<Widget> lamps;
  for (std::size_t index = 0; index < names.size(); ++index) {
    const ChangeSettings flip{[index](config::Settings& s) { s.picture.lamps.at(index) ^= true; }};
    const Button lamp = button(std::string(translated(names.at(index))), send(flip), wanted.lamps.at(index));
    lamps.push_back(widget_of(with(Icon::lamp, lamp), 16).grown());
  }
  return titled(tr("Lamps"), wrapped(std::move(lamps), 2));
}

Widget cloth_choice(const PictureSettings& wanted, Send send) {
  const auto choose = [send](std::size_t cloth) {
    send.now(ChangeSettings{[cloth](config::Settings& s) { s.picture.cloth = cloth; }});
  };
  return titled(tr("Cloth"), choice({tr("The game's own"), tr("Green"), tr("Blue"), tr("Red")}, wanted.cloth, choose));
}

Widget effect_switches(const PictureSettings& wanted, Send send) {
  constexpr std::array<std::pair<std::string_view, bool PictureSettings::*>, 4> effects{
      {{phrase("Textures"), &PictureSettings::textures},
       {phrase("Lighting"), &PictureSettings::lighting},
       {phrase("Shadows"), &PictureSettings::shadows},
       {phrase("Reflections"), &PictureSettings::reflections}}};
  std::vector<Widget> switches;
  for (const auto& [name, member] : effects) {
    const ChangeSettings flip{[which = member](config::Settings& s) { s.picture.*which ^= true; }};
    switches.push_back(toggle(std::string(translated(name)), wanted.*member, send(flip)));
  }
  return grid(std::move(switches), 130, 2);
}

}  // namespace

Button view_button(const MenuView& view, Send send) {
  const ShowRoom other{!view.in_room};
  const Action change = view.in_game ? send(other, Close{}) : send(other);
  return view.in_room ? with(Icon::table, button(tr("From above"), change))
                      : with(Icon::room, button(tr("Into the room"), change));
}

Card picture_page(const MenuView& view, Send send) {
  const PictureSettings& wanted = view.settings.picture;
  return {.title = tr("Lamps and cloth"),
          .body = column({lamp_switches(wanted, send), cloth_choice(wanted, send), effect_switches(wanted, send)}),
          .actions = {back_button(send)},
          .width_mm = 340};
}

}  // namespace baize::ui
