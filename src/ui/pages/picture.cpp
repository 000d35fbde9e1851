// How the table looks. These are anyone's to change, as the light switches in a real room are.
#include "core/language.hpp"
#include "ui/pages/page.hpp"

namespace baize::ui {
namespace {

using config::PictureSettings;

Button switch_button(std::string_view name, bool on, Action flip) {
  Button made = button(on ? tr("{}: on", translated(name)) : tr("{}: off", translated(name)), std::move(flip));
  made.quiet = !on;
  return made;
}

Button cloth_button(std::size_t cloth, Send send) {
  static constexpr std::array labels{phrase("Cloth: the game's own"), phrase("Cloth: green"), phrase("Cloth: blue"),
                                     phrase("Cloth: red")};
  const ChangeSettings next{[cloth](config::Settings& s) { s.picture.cloth = (cloth + 1) % labels.size(); }};
  Button made = button(std::string(translated(labels.at(cloth))), send(next));
  made.value = cloth;
  made.values = labels.size();
  return made;
}

}  // namespace

Button view_button(const MenuView& view, Send send) {
  const ShowRoom other{!view.in_room};
  const Action change = view.in_game ? send(other, Close{}) : send(other);
  return view.in_room ? with(Icon::table, button(tr("From above"), change))
                      : with(Icon::room, button(tr("Into the room"), change));
}

Dialog picture_page(const MenuView& view, Send send) {
  constexpr std::array lamps{phrase("Head"), phrase("Middle"), phrase("Foot")};
  constexpr std::array<std::pair<std::string_view, bool PictureSettings::*>, 4> switches{
      {{phrase("Textures"), &PictureSettings::textures},
       {phrase("Lighting"), &PictureSettings::lighting},
       {phrase("Shadows"), &PictureSettings::shadows},
       {phrase("Reflections"), &PictureSettings::reflections}}};
  const PictureSettings& picture = view.settings.picture;
  Dialog dialog{.title = tr("Lamps and cloth"), .rows = {{}}};
  for (std::size_t index = 0; index < lamps.size(); ++index) {
    const ChangeSettings flip{[index](config::Settings& s) { s.picture.lamps.at(index) ^= true; }};
    dialog.rows[0].push_back(with(Icon::lamp, switch_button(lamps.at(index), picture.lamps.at(index), send(flip))));
  }
  std::vector<Button> buttons;
  for (const auto& [name, member] : switches) {
    const ChangeSettings flip{[which = member](config::Settings& s) { s.picture.*which ^= true; }};
    buttons.push_back(switch_button(name, picture.*member, send(flip)));
  }
  buttons.insert(buttons.end(), {back_button(send), cloth_button(picture.cloth, send)});
  dialog.add(std::move(buttons), 2);
  return dialog;
}

}  // namespace baize::ui
