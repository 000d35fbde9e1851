// The Wi-Fi networks in range, for the owner to choose from.
#include <utility>

#include "core/language.hpp"
#include "core/sentence.hpp"
#include "network/text.hpp"
#include "ui/pages/joining.hpp"
#include "ui/pages/parts.hpp"

namespace baize::ui {
namespace {

Widget signal_bars(int lit) {
  return canvas(14, 0, [lit](render::Layer& layer, const render::Box& box) {
    for (int bar = 0; bar < 4; ++bar) {
      const double height_mm = 3.0 * (bar + 1);
      const render::Box place = part_of(box, {3.6 * (bar - 1.5), height_mm / 2 - 6}, 2.4, height_mm);
      layer.emplace_back(render::Shape{place, 0.8, bar < lit ? brass : ink.faded(0.15)});
    }
  });
}

std::string standing_of(const network::Network& each) {
  if (each.joined) return tr("joined");
  if (!network::is_supported(each.security)) return tr("not supported");
  if (each.bars == 0) return tr("out of range");
  return each.saved ? tr("saved") : "";
}

Widget network_row(const network::Network& each, Send send) {
  const bool usable = network::is_supported(each.security) && each.bars > 0;
  const bool open = network::is_supported(each.security) && !network::needs_password(each.security);
  Widget standing = label(standing_of(each), style::note.in(each.joined ? well : quiet_ink)).unwrapped();
  return row({signal_bars(each.bars),
              one_line(network::display_name(each.ssid), style::strong.in(usable ? ink : quiet_ink)).grown(),
              std::move(standing), icon(open ? Icon::none : Icon::lock, 8, quiet_ink)})
      .padded(5, 0)
      .on_panel(usable ? raised_slate : slate, 4)
      // Two may share a name, and the list may change under a finger.
      .named(fmt::format("network {} {}", static_cast<int>(each.security), each.ssid))
      .tapped([send, each] { send.now(Open{JoiningPage(each)}); });
}

}  // namespace

Card networks_page(const MenuView& view, Send send) {
  const network::Status& radio = view.status.phones.radio;
  const bool ready = radio.availability == network::Availability::ready;
  Widget body;
  if (!ready) {
    body = nothing_yet(Icon::alert, sentence(network::explain(radio.availability)));
  } else if (radio.networks.empty()) {
    body = nothing_yet(Icon::wifi, radio.searching ? tr("Looking for networks…") : tr("No network is in range."));
  } else {
    const auto make = [networks = radio.networks, send](std::size_t index) {
      return network_row(networks[index], send);
    };
    body = long_list("networks", {.count = radio.networks.size(), .height_mm = 19, .make = make});
  }
  if (view.status.phones.hosting() && radio.one_radio) {
    body = column({label(tr("Joining one turns the hotspot off. While that is on, this list may be old."), style::note),
                   std::move(body).grown()});
  }
  const Action hidden = ready ? send(Open{JoiningPage()}) : nullptr;
  return full_page(view, tr("Which network?"), std::move(body),
                   {back_button(send), with(Icon::pencil, button(tr("Hidden network"), hidden))});
}

}  // namespace baize::ui
