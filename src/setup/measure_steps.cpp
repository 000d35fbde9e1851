#include <charconv>
#include <cmath>

#include "core/language.hpp"
#include "setup/card.hpp"
#include "setup/step.hpp"
#include "setup/words.hpp"
#include "ui/theme.hpp"

namespace baize::setup {
namespace {

enum class Unit { centimetres, inches };

struct Question {
  std::string title;
  std::string words;
  double least_mm;
  double most_mm;
  double known_mm;  ///< offered until a button is pressed; 0 for none
  Unit unit;
  Page back;
  std::function<Page(double mm)> answer;
};

/// Asks for one length, on a keypad.
class MeasureStep final : public Step {
 public:
  MeasureStep(SetupState& shared, Question question) : Step(shared), question_(std::move(question)) {}

  void draw(render::Layer& layer) const override {
    card_.draw(layer, question_.title, question_.words);
    layer.emplace_back(render::Text{{{0, 52}, 200, 0}, length(), 14, offered() ? ui::quiet_ink : ui::brass});
    if (refused_) ui::draw_label(layer, {{0, 33}, 260, 0}, range());
  }

  std::vector<ui::Button> buttons() override {
    const Unit other = in_inches() ? Unit::centimetres : Unit::inches;
    std::vector<ui::Button> buttons = card_.place(
        {state.button_to(question_.back, tr("Back")),
         {.label = in_inches() ? tr("Use cm") : tr("Use inches"), .act = [this, other] { question_.unit = other; }},
         {.label = tr("Next"), .act = [this] { submit(); }, .stands_out = true}});
    constexpr std::string_view pad = "123456789.0<";
    for (int row = 0; row < 4; ++row) {
      for (int column = 0; column < 3; ++column) {
        const char sign = pad.at(3 * row + column);
        const render::Box box{{(column - 1) * 56.0, 12 - row * 26.0}, 50, ui::control_height_mm};
        buttons.push_back({box, sign == '<' ? tr("Erase") : with_decimal_mark({sign}), [this, sign] { type(sign); }});
      }
    }
    return buttons;
  }

 private:
  bool offered() const { return question_.known_mm > 0; }
  bool in_inches() const { return question_.unit == Unit::inches; }
  double unit_mm() const { return in_inches() ? 25.4 : 10; }

  std::string length() const {
    std::string figure = offered() ? decimal(question_.known_mm / unit_mm(), 1) : with_decimal_mark(typed_);
    if (figure.empty()) figure += '?';
    return in_inches() ? tr("{} inches", figure) : figure + " cm";
  }

  std::string range() const {
    const double least = std::ceil(question_.least_mm / unit_mm());
    const double most = std::floor(question_.most_mm / unit_mm());
    return in_inches() ? tr("Give from {:.0f} to {:.0f} inches.", least, most)
                       : tr("Give from {:.0f} to {:.0f} cm.", least, most);
  }

  void type(char sign) {
    constexpr std::size_t longest = 6;
    question_.known_mm = 0;
    refused_ = false;
    if (sign == '<') {
      if (!typed_.empty()) typed_.pop_back();
    } else if (typed_.size() < longest && (sign != '.' || typed_.find('.') == std::string::npos)) {
      typed_ += sign;
    }
  }

  void submit() {
    double figure = 0;
    std::from_chars(typed_.data(), typed_.data() + typed_.size(), figure);
    const double mm = offered() ? question_.known_mm : figure * unit_mm();
    refused_ = mm < question_.least_mm || mm > question_.most_mm;
    if (!refused_) state.next = question_.answer(mm);
  }

  Card card_{{{0, 0}, 330, 244}};
  Question question_;
  std::string typed_;
  bool refused_ = false;
};

}  // namespace

std::unique_ptr<Step> diagonal_step(SetupState& state) {
  const auto answer = [&state](double mm) {
    const double pixel_mm = mm / std::hypot(state.pixels[0], state.pixels[1]);
    state.draft.screen = {state.pixels[0] * pixel_mm, state.pixels[1] * pixel_mm};
    return state.device.empty() ? Page::result : Page::height;
  };
  const GlassSize screen = state.draft.screen;
  const bool known = screen != GlassSize{} || state.draft.optics;
  return std::make_unique<MeasureStep>(
      state,
      Question{.title = tr("How large is the screen?"),
               .words = tr("Measure the lit picture from corner to opposite corner. The size on the box is rounded."),
               .least_mm = 250,
               .most_mm = 3000,
               .known_mm = known ? std::hypot(screen.width_mm, screen.height_mm) : 0,
               .unit = Unit::inches,
               .back = Page::camera,
               .answer = answer});
}

std::unique_ptr<Step> height_step(SetupState& state) {
  const auto answer = [&state](double mm) {
    state.lens_height_mm = mm;
    return Page::pattern;
  };
  return std::make_unique<MeasureStep>(
      state,
      Question{.title = tr("How high is the lens?"),
               .words = tr("Measure straight up from the level of the glass. After Next, stand clear while the camera "
                           "reads a pattern."),
               .least_mm = 300,
               .most_mm = 4000,
               .known_mm = state.lens_height_mm,
               .unit = Unit::centimetres,
               .back = Page::diagonal,
               .answer = answer});
}

}  // namespace baize::setup
