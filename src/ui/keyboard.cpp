#include "ui/keyboard.hpp"

#include <algorithm>
#include <array>
#include <cctype>
#include <numeric>
#include <span>
#include <utility>

#include "core/language.hpp"
#include "ui/button.hpp"

namespace baize::ui {
namespace {

constexpr double key_gap_mm = 1.8;
constexpr double typed_height_mm = 19;

bool starts_letter(char byte) { return (byte & 0xc0) != 0x80; }  // in UTF-8

std::vector<std::string> letters_of(std::string_view text) {
  std::vector<std::string> letters;
  for (const char byte : text) {
    if (starts_letter(byte) || letters.empty()) letters.emplace_back();
    letters.back() += byte;
  }
  return letters;
}

void erase_letter(std::string& text) {
  while (!text.empty() && !starts_letter(text.back())) text.pop_back();
  if (!text.empty()) text.pop_back();
}

void add_to_name(std::string& name, std::string letter) {
  const bool starts_word = name.empty() || name.back() == ' ' || name.back() == '-';
  if (starts_word && letter == " ") return;
  // In ASCII and in Latin-1 as UTF-8, one bit of the last byte tells a small letter from its capital.
  if (!starts_word && (letter.size() > 1 || (letter >= "A" && letter <= "Z"))) letter.back() |= 0x20;
  name += letter;
}

Widget letter_key(const std::string& letter, Action act, double height_mm = least_target_mm) {
  return label(letter, style::strong.sized(height_mm > least_target_mm ? 10 : 8).centred())
      .at_least(least_target_mm - 2, height_mm)
      .on_panel(raised_slate, 3)
      .named(letter)
      .tapped(std::move(act));
}

/// Of equal widths, whatever their letters.
Widget key_row(std::vector<Widget> keys) {
  for (Widget& key : keys) key.growth = 1;
  return row(std::move(keys), key_gap_mm).grown();
}

Widget sign_key(Icon sign, std::string name, Action act) {
  return rail_button(quiet(with(sign, button(std::move(name), std::move(act)))), false);
}

Widget caret() {
  return canvas(2.5, 0, [](render::Layer& layer, const render::Box& box) {
    layer.emplace_back(render::Shape{part_of(box, {}, 1, 11), 0.5, brass});
  });
}

Widget field_with_keys(Widget field, std::vector<Widget> keys) {
  const auto draw_well = [](render::Layer& layer, const render::Box& box) {
    layer.emplace_back(render::Shape{box, 4, night});
    layer.emplace_back(render::Shape{box, 4, brass, 0.7});
  };
  keys.insert(keys.begin(), std::move(field).padded(5, 1).at_least(0, typed_height_mm).painted(draw_well).grown());
  for (Widget& key : std::span(keys).subspan(1)) key.fixed = {typed_height_mm, typed_height_mm};
  return row(std::move(keys), key_gap_mm);
}

Widget typed_field(Widget typed, std::vector<Widget> keys) {
  return field_with_keys(row({std::move(typed), caret(), spacer()}, 0), std::move(keys));
}

/// Letter by letter, so that a line may end anywhere and the caret stand anywhere.
Widget exact_field(Typing& typing, bool secret) {
  std::vector<Widget> letters;
  letters.reserve(typing.letters.size() + 1);
  for (const std::string& letter : typing.letters) {
    // Figures have a colour of their own, which tells 0 from O and 1 from l.
    const bool figure = !secret && letter >= "0" && letter <= "9";
    const std::string shown = letter == " " ? "␣" : letter;
    letters.push_back(label(secret ? "•" : shown, style::strong.in(figure ? brass : ink)));
  }
  letters.insert(letters.begin() + static_cast<long>(typing.caret), caret().at_least(2.5, 11));
  Widget all = column({spacer(), wrapped(std::move(letters), 0.4), spacer()}, 0).yielding();
  const auto erase = [&typing] {
    if (typing.caret > 0) typing.letters.erase(typing.letters.begin() + static_cast<long>(--typing.caret));
  };
  const auto left = [&typing] { typing.caret -= std::min<std::size_t>(typing.caret, 1); };
  const auto right = [&typing] { typing.caret = std::min(typing.caret + 1, typing.letters.size()); };
  return field_with_keys(
      std::move(all), {sign_key(Icon::back, tr("One letter back"), left),
                       sign_key(Icon::next, tr("One letter on"), right), sign_key(Icon::backspace, tr("Erase"), erase),
                       sign_key(Icon::bin, tr("Clear"), [&typing] { typing = {.key_set = typing.key_set}; })});
}

/// The alphabet as the language's keyboards have it, with the commonest signs to make up the rows.
std::array<std::string, 3> alphabet_rows(bool capitals) {
  constexpr std::size_t keys_in_a_row = 10;
  std::array rows{tr("QWERTYUIOP"), tr("ASDFGHJKL-"), tr("ZXCVBNM.'Ñ")};
  for (std::string_view signs = "-_.@"; std::string & letters : rows) {
    std::erase_if(letters, [](char letter) { return letter < 'A' || letter > 'Z'; });
    for (char& letter : letters) letter = capitals ? letter : static_cast<char>(std::tolower(letter));
    const std::string_view taken = signs.substr(0, keys_in_a_row - std::min(keys_in_a_row, letters.size()));
    letters += taken;
    signs.remove_prefix(taken.size());
  }
  return rows;
}

Button done_key(Action done) { return with(Icon::tick, button(tr("Done"), std::move(done), true)); }

}  // namespace

Widget keyboard(std::string& text, std::size_t most_letters, Action done, std::size_t most_bytes) {
  const auto typing = [&text, most_letters, most_bytes](const std::string& letter) {
    return [&text, most_letters, most_bytes, letter] {
      if (letters_of(text).size() < most_letters && text.size() + letter.size() <= most_bytes)
        add_to_name(text, letter);
    };
  };
  std::vector<Widget> rows{typed_field(one_line(text, style::heading),
                                       {sign_key(Icon::backspace, tr("Erase"), [&text] { erase_letter(text); }),
                                        sign_key(Icon::bin, tr("Clear"), [&text] { text.clear(); })})};
  for (const std::string& letters :
       {std::string("1234567890"), tr("QWERTYUIOP"), tr("ASDFGHJKL-"), tr("ZXCVBNM.'Ñ"), std::string("ÀÂÇÉÈÊËÏÔÜ")}) {
    std::vector<Widget> keys;
    for (const std::string& letter : letters_of(letters)) keys.push_back(letter_key(letter, typing(letter)));
    rows.push_back(key_row(std::move(keys)));
  }
  const auto finish = [&text, done = std::move(done)] {
    text.erase(text.find_last_not_of(' ') + 1);
    done();
  };
  rows.push_back(row({widget_of(button(tr("Space"), typing(" ")), least_target_mm).grown(3),
                      widget_of(done_key(finish), least_target_mm).grown(2)},
                     key_gap_mm)
                     .grown());
  return column(std::move(rows), key_gap_mm);
}

Widget address_keyboard(std::string& text, bool& capitals, std::string_view scheme, std::size_t most_bytes,
                        Action done) {
  const auto erase = [&text, scheme] {
    if (text.size() > scheme.size()) erase_letter(text);
  };
  std::vector<Widget> rows{
      typed_field(label(text, style::strong), {sign_key(Icon::backspace, tr("Erase"), erase),
                                               sign_key(Icon::bin, tr("Clear"), [&text, scheme] { text = scheme; })})};
  for (const std::string_view letters : {"1234567890-", "qwertyuiop_", "asdfghjkl:~", "zxcvbnm./%="}) {
    std::vector<Widget> keys;
    for (const char small : letters) {
      const char letter = capitals ? static_cast<char>(std::toupper(small)) : small;
      keys.push_back(
          letter_key({letter}, [&text, letter, most_bytes] { text = (text + letter).substr(0, most_bytes); }));
    }
    rows.push_back(key_row(std::move(keys)));
  }
  Button shift = with(Icon::shift, button("ABC", [&capitals] { capitals = !capitals; }, capitals));
  rows.push_back(key_row({widget_of(std::move(shift)), widget_of(done_key(std::move(done)))}));
  return column(std::move(rows), key_gap_mm);
}

std::string Typing::text() const { return std::accumulate(letters.begin(), letters.end(), std::string()); }

Widget exact_keyboard(Typing& typing, std::size_t most_bytes, bool secret, Widget done) {
  const auto type = [&typing, most_bytes](const std::string& letter) {
    return [&typing, most_bytes, letter] {
      if (typing.text().size() + letter.size() > most_bytes) return;
      typing.letters.insert(typing.letters.begin() + static_cast<long>(typing.caret++), letter);
    };
  };
  const std::array<std::array<std::string, 3>, 4> sets{{alphabet_rows(false),
                                                        alphabet_rows(true),
                                                        {"!@#$%^&*()?", "-_=+[]{}\\|/", ";:'\",.<>`~"},
                                                        {"àâäçéèêëîïô", "öùûüÿñáíóúß", "ÀÂÇÉÈÊÔÜ€£’"}}};
  const auto& [top, middle, bottom] = sets.at(typing.key_set);
  std::vector<Widget> rows{exact_field(typing, secret)};
  for (const std::string& letters : {std::string("1234567890"), top, middle, bottom}) {
    std::vector<Widget> keys;
    for (const std::string& letter : letters_of(letters)) keys.push_back(letter_key(letter, type(letter)));
    rows.push_back(key_row(std::move(keys)));
  }
  Widget set =
      choice({"abc", "ABC", "#+=", "àéü"}, typing.key_set, [&typing](std::size_t index) { typing.key_set = index; });
  rows.push_back(wrapped({std::move(set).grown(4), widget_of(button(tr("Space"), type(" ")), 16).grown(3),
                          std::move(done).grown(2)},
                         key_gap_mm)
                     .grown());
  return column(std::move(rows), key_gap_mm);
}

Widget keypad(std::string& digits, std::size_t most_digits, Widget corner, Action done, bool secret) {
  const auto digit_key = [&digits, most_digits](char digit) {
    return letter_key(
        {digit}, [&digits, most_digits, digit] { digits = (digits + digit).substr(0, most_digits); }, keypad_key_mm);
  };
  std::string dots;
  for (std::size_t count = 0; count < digits.size(); ++count) dots += "● ";
  std::vector<Widget> rows{typed_field(secret ? label(std::move(dots), style::strong) : label(digits, style::heading),
                                       {sign_key(Icon::backspace, tr("Erase"), [&digits] { erase_letter(digits); })})};
  for (const std::string_view three : {"123", "456", "789"})
    rows.push_back(key_row({digit_key(three[0]), digit_key(three[1]), digit_key(three[2])}));
  // Their words must not move the keys, so that fingers find them in any language.
  rows.push_back(
      key_row({std::move(corner).yielding(), digit_key('0'), tile_button(done_key(std::move(done)), keypad_key_mm)}));
  return column(std::move(rows), key_gap_mm);
}

}  // namespace baize::ui
