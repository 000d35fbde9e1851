#include <algorithm>
#include <utility>

#include "core/language.hpp"
#include "ui/pages/page.hpp"

namespace baize::ui {
namespace {

constexpr std::size_t longest_name = 16;  // letters
constexpr std::size_t names_offered = 4;

bool starts_letter(char byte) { return (byte & 0xc0) != 0x80; }  // in UTF-8

std::vector<std::string> letters_of(std::string_view text) {
  std::vector<std::string> letters;
  for (const char byte : text) {
    if (starts_letter(byte) || letters.empty()) letters.emplace_back();
    letters.back() += byte;
  }
  return letters;
}

void erase_letter(std::string& name) {
  while (!name.empty() && !starts_letter(name.back())) name.pop_back();
  if (!name.empty()) name.pop_back();
}

/// Each word begins with a capital, and the rest is small.
void type(std::string& name, std::string letter) {
  const bool starts_word = name.empty() || name.back() == ' ' || name.back() == '-';
  if (letters_of(name).size() >= longest_name || (starts_word && letter == " ")) return;
  // In ASCII and in Latin-1 as UTF-8, one bit of the last byte tells a small letter from its capital.
  if (!starts_word && (letter.size() > 1 || (letter >= "A" && letter <= "Z"))) letter.back() |= 0x20;
  name += letter;
}

}  // namespace

Page name_page(Player player) {
  return [id = player.id, name = std::move(player.name)](const MenuView& view, Send send) mutable {
    const auto finish = [send, id](std::string given) {
      given.erase(given.find_last_not_of(' ') + 1);
      send.now(SeatPlayer{{id, std::move(given)}});
      send.now(Back{});
    };
    Dialog dialog{.title = tr("Who is player {}?", id + 1), .rows = {{words(name + "_")}}};
    dialog.rows[0][0].stands_out = true;
    for (const std::string& row :
         {std::string("1234567890"), tr("QWERTYUIOP"), tr("ASDFGHJKL-"), tr("ZXCVBNM.'Ñ"), std::string("ÀÂÇÉÈÊËÏÔÜ")}) {
      dialog.rows.emplace_back();
      for (const std::string& letter : letters_of(row)) {
        dialog.rows.back().push_back(button(letter, [&name, letter] { type(name, letter); }));
      }
    }
    dialog.rows.push_back({button(tr("Clear"), [&name] { name.clear(); }),
                           button(tr("Erase"), [&name] { erase_letter(name); }),
                           button(tr("Space"), [&name] { type(name, " "); }),
                           button(tr("Done"), [finish, &name] { finish(name); }, true)});
    std::vector<Button> known;
    for (const journal::Career& career : view.history.careers) {
      if (known.size() == names_offered) break;
      if (Player::parse(id, career.name).is_computer()) continue;
      known.push_back(button(career.name, [finish, given = career.name] { finish(given); }));
    }
    dialog.add(std::move(known), names_offered);
    return dialog;
  };
}

Page url_page(std::string url) {
  static constexpr std::string_view scheme = "https://";
  if (url.empty()) url = scheme;
  return [url = std::move(url), capitals = false](const MenuView& /*view*/, Send send) mutable {
    Dialog dialog{.title = tr("Where is the viewer hosted?"), .rows = {{words(url + "_")}}, .width_mm = 420};
    dialog.rows[0][0].stands_out = true;
    for (const std::string_view row : {"1234567890-", "qwertyuiop_", "asdfghjkl:~", "zxcvbnm./%="}) {
      dialog.rows.emplace_back();
      for (const char small : row) {
        const char letter = capitals ? static_cast<char>(std::toupper(small)) : small;
        dialog.rows.back().push_back(
            button({letter}, [&url, letter] { url = (url + letter).substr(0, config::longest_url); }));
      }
    }
    const auto erase = [&url] {
      if (url.size() > scheme.size()) erase_letter(url);
    };
    const ChangeSettings take{[&url](config::Settings& s) { s.viewer_url = config::is_viewer_url(url) ? url : ""; }};
    dialog.rows.push_back({back_button(send),
                           button(
                               "ABC", [&capitals] { capitals = !capitals; }, capitals),
                           button(tr("Clear"), [&url] { url = scheme; }), button(tr("Erase"), erase),
                           button(tr("Done"), send(take, Back{}), true)});
    return dialog;
  };
}

Page pin_page(std::function<std::string(const MenuView&)> title, std::function<void(const std::string&, Send)> enter) {
  return [title = std::move(title), enter = std::move(enter), pin = std::string()](const MenuView& view,
                                                                                   Send send) mutable {
    constexpr std::size_t longest_pin = 8;
    const auto done = [&enter, &pin, send] { enter(std::exchange(pin, ""), send); };
    const auto digit_button = [&pin](char digit) {
      return button({digit}, [&pin, digit] { pin = (pin + digit).substr(0, longest_pin); });
    };
    std::string dots;
    for (std::size_t count = 0; count < pin.size(); ++count) dots += " • ";
    Dialog dialog{.title = title(view), .rows = {{words(dots)}}, .width_mm = 220};
    std::vector<Button> buttons;
    for (char digit = '1'; digit <= '9'; ++digit) buttons.push_back(digit_button(digit));
    buttons.insert(buttons.end(), {back_button(send), digit_button('0'), button(tr("Done"), done, true)});
    dialog.add(std::move(buttons), 3);
    return dialog;
  };
}

}  // namespace baize::ui
