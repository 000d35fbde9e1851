// The owner's choice of how phones get the viewer: the table's hotspot, a network, or a page on the web.
#include "ui/pages/ways.hpp"

#include <algorithm>
#include <utility>

#include "core/language.hpp"
#include "core/sentence.hpp"
#include "network/text.hpp"
#include "ui/club/queue/pages.hpp"
#include "ui/pages/page.hpp"
#include "ui/pages/parts.hpp"

namespace baize::ui {
namespace {

Action turn_hotspot(bool on, Send send) {
  return send.as_owner(ChangeSettings{[on](config::Settings& settings) {
    settings.wifi.hotspot = on;
    // Or turning it off would serve the page on another network, with the code that its guests have.
    if (on) settings.wifi.listen.clear();
  }});
}

bool manages_wifi(const MenuView& view) {
  return view.status.phones.radio.availability == network::Availability::ready;
}

/// Its words at the top, its buttons at the foot, and its sign again in any room between.
Widget way_panel(Icon sign, std::string heading, std::vector<Widget> words, std::vector<Button> buttons) {
  words.insert(words.begin(), row({icon(sign, 9), label(std::move(heading), style::heading).grown()}, 3));
  words.push_back(canvas(0, 0, [sign](render::Layer& layer, const render::Box& spare) {
                    constexpr double least_mm = 24;
                    const double size_mm = std::min(0.7 * spare.height_mm, 60.0);
                    if (size_mm >= least_mm) draw_icon(layer, {spare.centre, size_mm, size_mm}, sign, raised_slate);
                  }).grown());
  for (Button& each : buttons) words.push_back(widget_of(std::move(each), 17));
  return column(std::move(words), 2).padded(6, 4).on_panel(slate, 6);
}

Widget hotspot_way(const MenuView& view, Send send) {
  using State = network::Hotspot::State;
  const network::Status& radio = view.status.phones.radio;
  std::vector<Widget> words;
  std::vector<Button> buttons;
  if (!view.settings.wifi.hotspot) {
    const bool can = manages_wifi(view) && radio.can_host;
    words.push_back(label(tr("It needs no router. Guests reach the game, and nothing else."), style::note));
    if (manages_wifi(view) && !can)
      words.push_back(label(sentence(network::explain(network::Hotspot{State::unsupported})), style::body.in(warning)));
    if (can && radio.one_radio && radio.joined)
      words.push_back(label(tr("The table will leave the Wi-Fi that it is on.")));
    buttons.push_back(with(Icon::power, button(tr("Turn the hotspot on"), can ? turn_hotspot(true, send) : nullptr,
                                               can && !view.has_way_for_phones())));
  } else {
    const State state = radio.hotspot.state;
    const render::Colour colour = state == State::on ? well : (state == State::starting ? ink : warning);
    if (manages_wifi(view)) words.push_back(label(sentence(network::explain(radio.hotspot)), style::body.in(colour)));
    if (state == State::on) {
      words.push_back(label(tr("Password: {}", radio.hotspot.password)));
      buttons.push_back(
          with(Icon::again, held_button(tr("Hold for a new password"), send.as_owner(RenewHotspotPassword{}))));
    }
    buttons.push_back(with(Icon::power, button(tr("Turn the hotspot off"), turn_hotspot(false, send))));
  }
  return way_panel(Icon::hotspot, tr("Its own hotspot"), std::move(words), std::move(buttons));
}

Widget network_way(const MenuView& view, Send send) {
  const Phones& phones = view.status.phones;
  const bool chosen = !view.settings.wifi.listen.empty() && !phones.hosting();
  std::vector<Widget> words;
  std::vector<Button> buttons{with(
      Icon::wifi, button(tr("Join a Wi-Fi network"), manages_wifi(view) ? send.as_owner(ListNetworks{}) : nullptr))};
  if (!chosen)
    words.push_back(label(tr("The table serves the page itself, to any phone on its network."), style::note));
  if (phones.radio.joined) words.push_back(label(tr("On {}", network::display_name(phones.radio.joined->ssid))));
  if (chosen) {
    words.push_back(label(phones.wifi_detail, style::body.in(phones.wifi_url.empty() ? warning : well)));
    buttons.push_back(with(Icon::power, button(tr("Turn Wi-Fi off"), send.as_owner(serving_on("")))));
  } else {
    for (const Network& each : phones.networks) {
      buttons.push_back(with(
          Icon::play, button(tr("Serve it on Wi-Fi, at {}", each.address), send.as_owner(serving_on(each.interface)))));
    }
  }
  return way_panel(Icon::wifi, tr("Your network"), std::move(words), std::move(buttons));
}

/// Both, under the reason why the table cannot manage its radio, if there is one.
std::vector<Widget> wifi_ways(const MenuView& view, Send send) {
  const GlassSize room = fit(view.room()).room;
  const network::Availability availability = view.status.phones.radio.availability;
  std::vector<Widget> parts;
  if (!manages_wifi(view) && availability != network::Availability::starting)
    parts.push_back(
        row({icon(Icon::alert, 9, warning), label(sentence(network::explain(availability))).grown()}).padded(6, 0));
  parts.push_back(even_rows({hotspot_way(view, send), network_way(view, send)}, room.width_mm > room.height_mm ? 2 : 1,
                            room.width_mm)
                      .grown());
  return parts;
}

/// With no `choose` it is greyed out, and its words say why.
Widget network_choice(Icon sign, const std::string& name, std::string words, bool chosen, Action choose) {
  const bool usable = static_cast<bool>(choose);
  const render::Colour strong = usable ? ink : quiet_ink;
  Widget said = column({label(name, style::strong.sized(7).in(chosen ? night : strong)),
                        label(std::move(words), style::note.in(chosen ? night : quiet_ink))},
                       0);
  const render::Colour unlit = usable ? raised_slate : slate;
  return row({icon(sign, 12, chosen ? night : (usable ? brass : quiet_ink)), centred(std::move(said)).grown()}, 5)
      .padded(6, 2)
      .on_panel(chosen ? brass : unlit, 5)
      .named(name)
      .tapped(std::move(choose))
      .grown();
}

Widget wifi_choice(const MenuView& view, Send send) {
  const network::Status& radio = view.status.phones.radio;
  std::string words = radio.joined ? tr("On {}", network::display_name(radio.joined->ssid))
                                   : tr("Your own network, with its password.");
  if (!manages_wifi(view)) words = sentence(network::explain(radio.availability));
  const bool chosen = radio.joined && radio.joined->interface == view.settings.wifi.listen;
  return network_choice(Icon::wifi, tr("Join Wi-Fi"), std::move(words), chosen,
                        manages_wifi(view) ? send.as_owner(ListNetworks{}) : nullptr);
}

Widget hotspot_choice(const MenuView& view, Send send) {
  const network::Status& radio = view.status.phones.radio;
  const bool can = manages_wifi(view) && radio.can_host;
  std::string words = can ? tr("Phones join the table itself.") : tr("It needs a Wi-Fi adapter that can be one.");
  if (can && view.settings.wifi.hotspot && radio.hotspot.state != network::Hotspot::State::off)
    words = sentence(network::explain(radio.hotspot));
  return network_choice(Icon::hotspot, tr("Be a hotspot"), std::move(words), view.settings.wifi.hotspot,
                        can ? turn_hotspot(true, send) : nullptr);
}

Widget cable_choice(const MenuView& view, Send send) {
  const std::vector<Network>& networks = view.status.phones.networks;
  // The kernel names a wired interface eth0, and udev then gives it a name that starts with en.
  const auto wired = std::ranges::find_if(networks, [](const Network& each) {
    return each.interface.starts_with("en") || each.interface.starts_with("eth");
  });
  if (wired == networks.end())
    return network_choice(Icon::plug, tr("Use the cable"), tr("Plug one in, from your router."), false, nullptr);
  return network_choice(Icon::plug, tr("Use the cable"), tr("Connected, at {}.", wired->address),
                        wired->interface == view.settings.wifi.listen, send.as_owner(serving_on(wired->interface)));
}

}  // namespace

Widget network_choices(const MenuView& view, Send send) {
  const ChangeSettings serve_nowhere{[](config::Settings& settings) {
    settings.wifi.hotspot = false;
    settings.wifi.listen.clear();
  }};
  const bool nowhere = !view.settings.wifi.hotspot && view.settings.wifi.listen.empty();
  return column({wifi_choice(view, send), hotspot_choice(view, send), cable_choice(view, send),
                 network_choice(Icon::close, tr("No network"), tr("Every game plays without one."), nowhere,
                                send.as_owner(serve_nowhere))},
                3);
}

ChangeSettings serving_on(std::string interface) {
  return {[interface = std::move(interface)](config::Settings& settings) {
    settings.wifi.listen = interface;
    settings.wifi.hotspot = settings.wifi.hotspot && interface.empty();
  }};
}

Card ways_page(const MenuView& view, Send send) {
  const std::string& url = view.settings.viewer_url;
  Button type = button(url.empty() ? tr("Give the address where you host it") : tr("Hosted at {}", url),
                       send.as_owner(Open{url_page(url)}));
  const ChangeSettings flip{[](config::Settings& settings) { settings.invitation = !settings.invitation; }};
  std::vector<Widget> parts = wifi_ways(view, send);
  parts.push_back(way_panel(Icon::globe, tr("A page on the web"),
                            {label(tr("You host the page on the web, and Android phones need no Wi-Fi."), style::note)},
                            {with(Icon::pencil, std::move(type))}));
  parts.push_back(phones_may_join_switch(view, send));
  Widget invitation = toggle(tr("A code at the table's edge"), view.settings.invitation, send.as_owner(flip));
  Widget foot = row({widget_of(back_button(send)).at_least(60, 0), spacer(), std::move(invitation)}, 2);
  return full_page(view, tr("Ways to connect"),
                   column({list("ways", column(std::move(parts))).grown(), std::move(foot)}, 6), {});
}

Card phones_offer_page(const MenuView& view, Send send) {
  std::vector<Widget> parts = wifi_ways(view, send);
  parts.insert(parts.begin(), label(tr("Guests scan a code, and see every shot live. Phones can only watch.")));
  parts.push_back(label(tr("You can also do it later: Menu > Phones > Ways to connect."), style::note));
  const bool chosen = view.has_way_for_phones();
  return full_page(
      view, tr("Shall phones follow the game?"), column(std::move(parts)),
      {with(chosen ? Icon::tick : Icon::close, button(chosen ? tr("Done") : tr("Not now"), send(Back{}), chosen))});
}

}  // namespace baize::ui
