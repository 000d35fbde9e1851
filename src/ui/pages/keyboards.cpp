#include <algorithm>

#include "core/language.hpp"
#include "core/player.hpp"
#include "ui/pages/desk.hpp"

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

Page name_page(Desk& desk, std::string title, std::string name, std::function<void(std::string)> done) {
  if (computer_level(name)) name.clear();
  return [&desk, title = std::move(title), name = std::move(name), done = std::move(done)]() mutable {
    const auto finish = [&desk, done](std::string given) {
      desk.back();
      given.erase(given.find_last_not_of(' ') + 1);
      done(std::move(given));
    };
    Dialog dialog{.title = title, .rows = {{words(name + "_")}}};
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
    for (const journal::Career& career : desk.history.careers) {
      if (known.size() == names_offered) break;
      if (computer_level(career.name)) continue;
      known.push_back(button(career.name, [finish, given = career.name] { finish(given); }));
    }
    dialog.add(std::move(known), names_offered);
    return dialog;
  };
}

Page url_page(Desk& desk, std::string url, std::function<void(const std::string&)> done) {
  static constexpr std::string_view scheme = "https://";
  if (url.empty()) url = scheme;
  return [&desk, url = std::move(url), done = std::move(done), capitals = false]() mutable {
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
    const auto finish = [&] {
      done(config::is_viewer_url(url) ? url : "");
      desk.back();
    };
    dialog.rows.push_back({desk.back_button(),
                           button(
                               "ABC", [&capitals] { capitals = !capitals; }, capitals),
                           button(tr("Clear"), [&url] { url = scheme; }), button(tr("Erase"), erase),
                           button(tr("Done"), finish, true)});
    return dialog;
  };
}

Page pin_page(Desk& desk, std::function<std::string()> title, std::function<bool(const std::string&)> done,
              std::function<void()> then) {
  return
      [&desk, title = std::move(title), done = std::move(done), then = std::move(then), pin = std::string()]() mutable {
        constexpr std::size_t longest_pin = 8;
        const auto enter = [&] {
          if (!done(std::exchange(pin, ""))) return;
          desk.back();
          then();
        };
        const auto digit_button = [&pin](char digit) {
          return button({digit}, [&pin, digit] { pin = (pin + digit).substr(0, longest_pin); });
        };
        std::string dots;
        for (std::size_t count = 0; count < pin.size(); ++count) dots += " • ";
        Dialog dialog{.title = title(), .rows = {{words(dots)}}, .width_mm = 220};
        std::vector<Button> buttons;
        for (char digit = '1'; digit <= '9'; ++digit) buttons.push_back(digit_button(digit));
        buttons.insert(buttons.end(), {desk.back_button(), digit_button('0'), button(tr("Done"), enter, true)});
        dialog.add(std::move(buttons), 3);
        return dialog;
      };
}

}  // namespace baize::ui
