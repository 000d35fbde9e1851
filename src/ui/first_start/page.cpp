#include "ui/first_start/page.hpp"

#include <utility>

#include "core/language.hpp"
#include "core/text.hpp"
#include "ui/clock/pages.hpp"
#include "ui/keyboard.hpp"
#include "ui/pages/parts.hpp"
#include "ui/pages/sound.hpp"
#include "ui/pages/typing.hpp"
#include "ui/pages/ways.hpp"
#include "ui/stages.hpp"

namespace baize::ui {
namespace {

/// In the order of FirstStep.
std::vector<Stage> first_stages() {
  return {{Icon::globe, tr("Language")}, {Icon::pencil, tr("Name")}, {Icon::lock, tr("PIN")},
          {Icon::wifi, tr("Network")},   {Icon::clock, tr("Time")},  {Icon::sound, tr("Sound")},
          {Icon::camera, tr("Camera")}};
}

/// What a step asks, and how it is answered.
struct Question {
  std::string title;
  std::string why;
  Widget answers;
  std::vector<Button> actions;
};

Widget emblem(Icon sign, double size_mm, render::Colour colour) {
  return canvas(size_mm, size_mm, [=](render::Layer& layer, const render::Box& box) {
    layer.emplace_back(render::disc({box.centre, size_mm / 2}, colour.faded(0.14)));
    layer.emplace_back(render::ring({box.centre, size_mm / 2}, 0.8, colour));
    draw_icon(layer, {box.centre, size_mm / 2, size_mm / 2}, sign, colour);
  });
}

Card question_card(Question question, const MenuView& view) {
  constexpr double height_for_an_emblem_mm = 245;
  const auto [zoom, room] = fit(view.room());
  const std::vector<Stage> stages = first_stages();
  const auto reached = static_cast<std::size_t>(view.first_step);
  const bool roomy = room.height_mm > height_for_an_emblem_mm;
  const bool wide = room.width_mm > room.height_mm;
  std::vector<Widget> words{label(std::move(question.title), style::title.sized(roomy && wide ? 11 : 10)),
                            label(std::move(question.why), style::note)};
  if (wide && roomy) words.insert(words.begin(), row({emblem(stages.at(reached).icon, 34, brass), spacer()}));
  Widget asked = column(std::move(words), 5);
  question.answers.content_width_mm = 0;  // or what is typed would move the keys
  Widget body =
      wide
          ? column({first_start_trail(view.first_step),
                    row({centred(std::move(asked)).sized(0.38 * room.width_mm, 0), std::move(question.answers).grown()},
                        12)
                        .grown()},
                   6)
          : column({row({stage_count(stages.size(), reached), spacer()}), std::move(asked),
                    std::move(question.answers).grown()},
                   6);
  return {.body = std::move(body), .actions = std::move(question.actions), .whole_screen = true, .zoom = zoom};
}

Action turn_by(int steps, const MenuView& view, Send send) {
  return send(TurnToStep{static_cast<FirstStep>(static_cast<int>(view.first_step) + steps)});
}

Button step_back(Action act) { return with(Icon::back, button(tr("Back"), std::move(act))); }

Button step_on(Action act, bool answered = true) {
  return with(Icon::next, button(answered ? tr("Next") : tr("Skip"), std::move(act), answered));
}

std::vector<Button> back_and_on(const MenuView& view, Send send, bool answered = true) {
  return {step_back(turn_by(-1, view, send)), step_on(turn_by(1, view, send), answered)};
}

Question ask_language(const MenuView& view, Send send) {
  std::vector<Widget> offers;
  offers.reserve(language_names.size());
  for (const std::string_view name : language_names) {
    const auto spoken = static_cast<Language>(offers.size());
    const bool chosen = view.settings.language == spoken;
    const ChangeSettings choose{[spoken](config::Settings& settings) { settings.language = spoken; }};
    offers.push_back(label(std::string(name), style::title.in(chosen ? night : ink).centred())
                         .at_least(0, 46)
                         .on_panel(chosen ? brass : raised_slate, 6)
                         .named(std::string(name))
                         .tapped(send(choose)));
  }
  const StickCommand restore{StickCommand::Kind::show_backups};
  return {tr("Welcome to baize"),
          tr("A few short steps make this table yours. Each can be changed later."),
          centred(column(std::move(offers))),
          {step_back(view.status.has_panel ? send(AlignPanel{}) : nullptr),
           with(Icon::undo, button(tr("Restore a backup"), send(restore))), step_on(turn_by(1, view, send))}};
}

Question ask_network(const MenuView& view, Send send) {
  return {tr("How shall it connect?"), tr("On a network, guests can follow every shot on their phones."),
          network_choices(view, send), back_and_on(view, send)};
}

Question ask_time(const MenuView& view, Send send) {
  return {tr("Is this the right time?"), tr("Games and seasons are dated by it. Choose your time zone first."),
          clock_panel(view, send), back_and_on(view, send)};
}

Question ask_sound(const MenuView& view, Send send) {
  std::vector<Button> actions = back_and_on(view, send);
  actions.insert(actions.begin() + 1, test_sound_button(view, send));
  Widget answers = column({spacer(), list("outlets", outlet_choices(view, send)), volume_choice(view, send), spacer()});
  return {tr("Can you hear the balls?"), tr("Tap each output until you hear them click, then choose how loud."),
          std::move(answers), std::move(actions)};
}

Question ask_camera(const MenuView& view, Send send) {
  const auto need = [](Icon sign, std::string words) {
    return row({icon(sign, 12), label(std::move(words), style::strong).grown()}, 6)
        .padded(7, 2)
        .at_least(0, 28)
        .on_panel(slate, 5);
  };
  return {tr("Will you play with a real cue?"),
          tr("Then set up the camera, which takes two minutes. Without it, you play by touch."),
          centred(column(
              {label(tr("You will need:"), style::note), need(Icon::camera, tr("The camera, fixed above the table")),
               need(Icon::cue, tr("The cue, with its felt pad and its tape")), need(Icon::move, tr("A tape measure"))},
              3)),
          {step_back(turn_by(-1, view, send)), with(Icon::finger, button(tr("Play by touch"), send(PlayByTouch{}))),
           with(Icon::camera, button(tr("Set up the camera"), send(SetUp{.first_start = true}), true))}};
}

Card ready_card(const MenuView& view, Send send) {
  const auto [zoom, room] = fit(view.room());
  const std::string name = view.table_name();
  const std::string later =
      view.settings.pin.empty()
          ? tr("The settings stay locked until it has a PIN. It asks for one each time it starts.")
          : tr("All of this can be changed in Menu > Settings.");
  Widget words = centred(
      column({emblem(Icon::tick, 36, well), one_line(name, sign_style(name, room.width_mm, 8, 20).in(brass).centred()),
              label(tr("The table is ready."), style::heading.centred()), label(later, style::note.centred())}));
  if (room.width_mm > room.height_mm) words = column({first_start_trail(FirstStep::ready), std::move(words).grown()});
  return {.body = std::move(words),
          .actions = {with(Icon::play, button(tr("Start playing"), send(Close{}), true))},
          .whole_screen = true,
          .zoom = zoom};
}

/// It keeps what is half typed. Every answer goes to the settings as it is given.
class FirstStartPage {
 public:
  FirstStartPage(const MenuView& view, Send send)
      : name_(view.settings.name), new_pin_(new_pin(send(TurnToStep{FirstStep::network}))) {}

  Card operator()(const MenuView& view, Send send) {
    switch (view.first_step) {
      case FirstStep::language:
        return question_card(ask_language(view, send), view);
      case FirstStep::name:
        return question_card(ask_name(view, send), view);
      case FirstStep::pin:
        return question_card(ask_pin(view, send), view);
      case FirstStep::network:
        return question_card(ask_network(view, send), view);
      case FirstStep::time:
        return question_card(ask_time(view, send), view);
      case FirstStep::sound:
        return question_card(ask_sound(view, send), view);
      case FirstStep::camera:
        return question_card(ask_camera(view, send), view);
      case FirstStep::ready:
        break;
    }
    return ready_card(view, send);
  }

 private:
  Question ask_name(const MenuView& view, Send send) {
    const ChangeSettings take{[this](config::Settings& settings) { settings.name = tidied(name_); }};
    const Action onward = send(take, TurnToStep{FirstStep::pin});
    Widget keys = table_name_keyboard(name_, onward);
    return {tr("What is this table called?"),
            tr("Its name is on the home screen, and on the phones that follow it."),
            is_long(view.edge) ? std::move(keys) : within_reach(std::move(keys), view.room()),
            {step_back(send(take, TurnToStep{FirstStep::language})), step_on(onward, !name_.empty())}};
  }

  Question ask_pin(const MenuView& view, Send send) {
    constexpr double keypad_mm = 170;
    const bool has_pin = !view.settings.pin.empty();
    Widget keys = pin_keypad(new_pin_, digits_, view, {}, send).sized(keypad_mm, 0);
    return {has_pin ? tr("The table has its PIN") : tr("Choose the owner’s PIN"),
            has_pin ? tr("Go on to keep it, or type another.")
                    : tr("It guards the settings and the switch. Anyone can play without it. Write it down."),
            centred(std::move(keys)), back_and_on(view, send, has_pin)};
  }

  std::string name_;
  PinQuestion new_pin_;
  std::string digits_;
};

}  // namespace

Widget first_start_trail(FirstStep reached) { return stage_trail(first_stages(), static_cast<std::size_t>(reached)); }

Page first_start_page(const MenuView& view, Send send) { return FirstStartPage(view, send); }

}  // namespace baize::ui
