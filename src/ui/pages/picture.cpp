// How the table looks. These are anyone's to change, as the light switches in a real room are.
#include "core/language.hpp"
#include "ui/pages/desk.hpp"

namespace baize::ui {
namespace {

using config::PictureSettings;

Button switch_button(Desk& desk, std::string_view name, const std::function<bool&(PictureSettings&)>& place,
                     Icon icon = Icon::none) {
  const bool on = place(desk.settings.picture);
  Button made = button(on ? tr("{}: on", translated(name)) : tr("{}: off", translated(name)), [&desk, place] {
    desk.change([&](config::Settings& settings) { place(settings.picture) ^= true; });
  });
  made.quiet = !on;
  return with(icon, std::move(made));
}

Button cloth_button(Desk& desk) {
  static constexpr std::array labels{phrase("Cloth: the game's own"), phrase("Cloth: green"), phrase("Cloth: blue"),
                                     phrase("Cloth: red")};
  const std::size_t cloth = desk.settings.picture.cloth;
  Button made = button(std::string(translated(labels.at(cloth))), [&desk, cloth] {
    desk.change([&](config::Settings& settings) { settings.picture.cloth = (cloth + 1) % labels.size(); });
  });
  made.value = cloth;
  made.values = labels.size();
  return made;
}

}  // namespace

Button view_button(Desk& desk) {
  const auto change = [&desk] {
    desk.in_room = !desk.in_room;
    if (desk.in_game) desk.close();
  };
  return desk.in_room ? with(Icon::table, button(tr("From above"), change))
                      : with(Icon::room, button(tr("Into the room"), change));
}

Page picture_page(Desk& desk) {
  return [&desk] {
    constexpr std::array lamps{phrase("Head"), phrase("Middle"), phrase("Foot")};
    constexpr std::array<std::pair<std::string_view, bool PictureSettings::*>, 4> switches{
        {{phrase("Textures"), &PictureSettings::textures},
         {phrase("Lighting"), &PictureSettings::lighting},
         {phrase("Shadows"), &PictureSettings::shadows},
         {phrase("Reflections"), &PictureSettings::reflections}}};
    Dialog dialog{.title = tr("Lamps and cloth"), .rows = {{}}};
    for (std::size_t index = 0; index < lamps.size(); ++index) {
      const auto place = [index](PictureSettings& picture) -> bool& { return picture.lamps.at(index); };
      dialog.rows[0].push_back(switch_button(desk, lamps.at(index), place, Icon::lamp));
    }
    std::vector<Button> buttons;
    for (const auto& [name, member] : switches) {
      buttons.push_back(
          switch_button(desk, name, [which = member](PictureSettings& picture) -> bool& { return picture.*which; }));
    }
    buttons.insert(buttons.end(), {desk.back_button(), cloth_button(desk)});
    dialog.add(std::move(buttons), 2);
    return dialog;
  };
}

}  // namespace baize::ui
