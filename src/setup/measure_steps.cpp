#include <charconv>
#include <cmath>
#include <utility>

#include "core/decimal.hpp"
#include "core/language.hpp"
#include "setup/card.hpp"
#include "setup/drawings.hpp"
#include "setup/step.hpp"

namespace baize::setup {
namespace {

enum class Unit { centimetres, inches };

struct Question {
  std::string title;
  std::string words;
  Measure measure;
  std::string too_little;  ///< why less will not do, if that needs saying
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

  std::vector<ui::Placed> cards() override {
    const Unit other = in_inches() ? Unit::centimetres : Unit::inches;
    ui::Widget words = refusal_ ? ui::label(refusal(), ui::style::strong.in(ui::warning)) : ui::label(question_.words);
    ui::Widget asking = ui::column({table_drawing(question_.measure), std::move(words).at_least(0, 30)});
    return {whole_page(state, {question_.title,
                               ui::row({std::move(asking).grown(), keypad()}, 16),
                               {state.button_to(question_.back, ui::Icon::back, tr("Back")),
                                ui::with(ui::Icon::swap, ui::button(in_inches() ? tr("Use cm") : tr("Use inches"),
                                                                    [this, other] { question_.unit = other; })),
                                ui::with(ui::Icon::next, ui::button(tr("Next"), [this] { submit(); }, true))}})};
  }

 private:
  enum class Refusal { too_little, too_much };

  ui::Widget keypad() {
    constexpr double width_mm = 156;
    std::vector<ui::Widget> keys;
    for (const char sign : std::string_view("123456789.0")) {
      const std::string figure = with_decimal_mark({sign});
      keys.push_back(ui::label(figure, ui::style::heading.centred())
                         .at_least(0, 21)
                         .on_panel(ui::raised_slate, 4)
                         .named(figure)
                         .tapped([this, sign] { type(sign); }));
    }
    keys.push_back(
        ui::rail_button(ui::with(ui::Icon::backspace, ui::button(tr("Erase"), [this] { type('<'); })), false));
    const ui::TextStyle figures = ui::style::title.sized(11).centred().in(offered() ? ui::quiet_ink : ui::brass);
    return ui::column({ui::label(length(), figures).at_least(0, 28).on_panel(ui::night),
                       ui::grid(std::move(keys), width_mm / 4, 3)})
        .sized(width_mm, 0);
  }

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

  std::string refusal() const {
    const bool has_reason = refusal_ == Refusal::too_little && !question_.too_little.empty();
    return has_reason ? question_.too_little + " " + range() : range();
  }

  void type(char sign) {
    constexpr std::size_t longest = 6;
    question_.known_mm = 0;
    refusal_.reset();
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
    // What an earlier set-up stored is taken again, whatever its size.
    if (offered() || (mm >= question_.least_mm && mm <= question_.most_mm)) {
      state.next = question_.answer(mm);
    } else {
      refusal_ = mm < question_.least_mm ? Refusal::too_little : Refusal::too_much;
    }
  }

  Question question_;
  std::string typed_;
  std::optional<Refusal> refusal_;
};

}  // namespace

std::unique_ptr<Step> diagonal_step(SetupState& state) {
  const bool alone = state.beginning.scope == Scope::screen_size;
  const auto answer = [&state, alone](double mm) {
    const double pixel_mm = mm / std::hypot(state.pixels[0], state.pixels[1]);
    state.draft.screen = {state.pixels[0] * pixel_mm, state.pixels[1] * pixel_mm};
    if (alone) return Page::saved;
    return state.device.empty() ? Page::result : Page::height;
  };
  const GlassSize screen = state.draft.screen;
  const bool known = screen != GlassSize{} || state.draft.optics || alone;  // a first start has defaults
  return std::make_unique<MeasureStep>(
      state,
      Question{.title = tr("How large is the screen?"),
               .words = tr("Measure the lit picture from corner to opposite corner. The size on the box is rounded."),
               .measure = Measure::diagonal,
               .too_little = tr("A smaller screen has no room for the controls."),
               .least_mm = least_diagonal_mm,
               .most_mm = 3000,
               .known_mm = known ? std::hypot(screen.width_mm, screen.height_mm) : 0,
               .unit = Unit::inches,
               .back = alone ? Page::cancelled : Page::camera,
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
               .measure = Measure::height,
               .least_mm = 300,
               .most_mm = 4000,
               .known_mm = state.lens_height_mm,
               .unit = Unit::centimetres,
               .back = Page::diagonal,
               .answer = answer});
}

}  // namespace baize::setup
