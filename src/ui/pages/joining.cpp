#include "ui/pages/joining.hpp"

#include <cmath>
#include <utility>

#include "core/language.hpp"
#include "core/sentence.hpp"
#include "network/text.hpp"
#include "ui/pages/parts.hpp"
#include "ui/pages/typing.hpp"

namespace baize::ui {
namespace {

constexpr std::size_t longest_ssid_bytes = 32;
constexpr std::size_t longest_wifi_password_bytes = 128;  // WPA2's are up to 64, and WPA3's may be longer

/// Three dots, lit in turn.
Widget waiting_dots(double now) {
  constexpr double steps_a_second = 3;
  return canvas(0, 28, [lit = std::lround(now * steps_a_second) % 3](render::Layer& layer, const render::Box& box) {
    for (int dot = 0; dot < 3; ++dot)
      layer.emplace_back(render::disc({from_local(box, {14.0 * (dot - 1), 0}), 4}, dot == lit ? brass : raised_slate));
  });
}

Widget sign_over_words(Widget sign, std::string words) {
  return centred(column({std::move(sign), label(std::move(words), style::body.sized(7).centred())}, 6)).padded(10, 0);
}

}  // namespace

JoiningPage::JoiningPage(const network::Network& chosen)
    : chosen_(chosen),
      stage_(network::needs_password(chosen.security) && !chosen.saved && !chosen.joined ? Stage::password
                                                                                         : Stage::known) {}

network::Security JoiningPage::security() const {
  if (chosen_) return chosen_->security;
  return password_.letters.empty() ? network::Security::open : network::Security::wpa2;
}

Action JoiningPage::join(Send send) {
  return send(AsOwner{[this, send] {
    tried_ = true;
    send.now(JoinNetwork{{.ssid = ssid(), .security = security(), .password = password_.text(), .hidden = !chosen_}});
  }});
}

Action JoiningPage::turn_to(Stage stage, Send send) {
  return [this, stage, send] {
    stage_ = stage;
    if (std::exchange(tried_, false)) send.now(DismissAttempt{});
  };
}

Card JoiningPage::operator()(const MenuView& view, Send send) {
  using enum network::Attempt::State;
  if (const auto& attempt = view.status.phones.radio.attempt; tried_ && attempt) {
    const bool mistyped = attempt->state == wrong_password || attempt->state == unfit_password;
    return mistyped ? typing_password(view, sentence(network::explain(*attempt)), send)
                    : attempting(view, *attempt, send);
  }
  if (stage_ == Stage::name) return naming(view, send);
  return stage_ == Stage::known ? known(view, send) : typing_password(view, "", send);
}

Card JoiningPage::naming(const MenuView& view, Send send) {
  const bool fits = network::fits_name(ssid());
  Widget next =
      widget_of(with(Icon::next, button(tr("Next"), fits ? turn_to(Stage::password, send) : nullptr, fits)), 16);
  return full_page(view, tr("What is the hidden network called?"),
                   within_reach(exact_keyboard(name_, longest_ssid_bytes, false, std::move(next)), view.room()),
                   {back_button(send)});
}

Card JoiningPage::known(const MenuView& view, Send send) {
  const std::optional<network::Joined>& joined = view.status.phones.radio.joined;
  const bool is_on = joined && joined->ssid == ssid();
  const bool serves = is_on && joined->interface == view.settings.wifi.listen;
  std::string words = tr("It has no password, so anyone nearby can join it too.");
  if (network::needs_password(security())) words = tr("The table has its password.");
  if (is_on) words = serves ? tr("The table is on it, and serves the page there.") : tr("The table is on it.");
  if (!is_on && !network::is_supported(security()))
    words = sentence(network::explain(network::Attempt{ssid(), network::Attempt::State::unsupported}));

  std::vector<Button> actions{back_button(send)};
  if (chosen_->saved) {
    const bool awaited =
        !joined && view.status.phones.wifi_url.empty();  // it is out of range, and so nothing is served
    const auto forget = [send, stops_serving = serves || awaited, name = ssid()] {
      // Or the page would be served, unasked, on whichever network the table joined next.
      if (stops_serving) send.now(serving_on(""));
      send.now(ForgetNetwork{name});
      send.now(Back{});
    };
    actions.push_back(with(Icon::bin, held_button(tr("Hold to forget"), send(AsOwner{forget}))));
  }
  if (is_on && (!serves || view.settings.wifi.hotspot)) {
    actions.push_back(
        with(Icon::play, button(tr("Serve it here"), send.as_owner(serving_on(joined->interface)), true)));
  } else if (!is_on && network::is_supported(security())) {
    actions.push_back(with(Icon::wifi, button(tr("Join"), join(send), true)));
  }
  return full_page(view, network::display_name(ssid()),
                   sign_over_words(icon(Icon::wifi, 28, is_on ? well : quiet_ink), std::move(words)),
                   std::move(actions));
}

Card JoiningPage::typing_password(const MenuView& view, const std::string& complaint, Send send) {
  const bool none = password_.letters.empty();
  const bool fits = none ? !chosen_ : network::fits_password(security(), password_.text());
  Widget done = widget_of(with(Icon::wifi, button(tr("Join"), fits ? join(send) : nullptr, fits)), 16);
  std::string advice = tr("Type its password. Capitals matter.");
  if (!chosen_ && none) advice = tr("Type its password, or just join if it has none.");
  if (!fits && !none) advice = tr("A password has 8 to 63 characters.");
  Widget line = complaint.empty() ? label(std::move(advice), style::note) : label(complaint, style::strong.in(warning));
  Widget keys = exact_keyboard(password_, longest_wifi_password_bytes, !password_shown_, std::move(done));

  // The page may have been left open, so showing takes the PIN like any other act of the owner's.
  const Action flip = [this] { password_shown_ = !password_shown_; };
  Button show = with(Icon::eye, password_shown_ ? button(tr("Hide"), flip) : button(tr("Show"), send(AsOwner{flip})));
  Button back = back_button(send);
  if (!chosen_) back.act = turn_to(Stage::name, send);
  return full_page(view, network::display_name(ssid()),
                   within_reach(column({std::move(line), std::move(keys).grown()}, 2), view.room()),
                   {std::move(back), std::move(show)});
}

Card JoiningPage::attempting(const MenuView& view, const network::Attempt& attempt, Send send) {
  Widget sign = icon(Icon::alert, 28, warning);
  std::vector actions{with(Icon::back, button(tr("Back"), turn_to(stage_, send))),
                      with(Icon::again, button(tr("Try again"), join(send), true))};
  std::string words = sentence(network::explain(attempt));
  if (attempt.state == network::Attempt::State::joining) {
    sign = waiting_dots(view.now);
    actions = {with(Icon::close, button(tr("Cancel"), turn_to(stage_, send)))};
  } else if (attempt.state == network::Attempt::State::joined) {
    sign = icon(Icon::tick, 28, well);
    words += "\n" + tr("Phones on this network can now follow the game.");
    actions = {with(Icon::tick, button(tr("Done"), send(Back{}, Back{}), true))};
  }
  return full_page(view, network::display_name(ssid()), sign_over_words(std::move(sign), std::move(words)),
                   std::move(actions));
}

}  // namespace baize::ui
