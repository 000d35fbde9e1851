#include "app/doctor/judge.hpp"
#include "core/text.hpp"
#include "network/text.hpp"

namespace baize::doctor {
namespace {

Finding polkit_refuses(const Facts& facts, std::string found) {
  return wrong(
      std::move(found),
      typed(facts.kiosk ? tr("install polkitd, and see that baize's 60-baize.rules is in /usr/share/polkit-1/rules.d "
                             "or /etc/polkit-1/rules.d")
                        : tr("run baize from the computer's own desktop, and first: sudo usermod -aG netdev {}",
                             shell_word(facts.user.name)),
            renew_image()));
}

/// What keeps the table from joining a network, or from being a hotspot.
std::optional<Finding> network_fault(const Facts& facts, const network::Survey& survey) {
  const std::string other_adapter = tr("plug in a USB Wi-Fi adapter that works with Linux, or use a network cable");
  switch (survey.availability) {
    case network::Availability::no_manager:
      return wrong(tr("NetworkManager is not running"),
                   typed(tr("run: sudo apt install network-manager && sudo systemctl enable --now NetworkManager"),
                         renew_image()));
    case network::Availability::no_radio:
      return wrong(
          tr("NetworkManager has no Wi-Fi adapter"),
          typed(tr("plug one in; if `nmcli device` calls one unmanaged, take it out of /etc/network/interfaces and "
                   "restart the computer"),
                other_adapter));
    case network::Availability::blocked:
      return wrong(
          tr("{} is blocked by a switch (rfkill: hard)", "Wi-Fi"),
          {tr("turn on the computer's wireless switch or key, or {} in its BIOS; no command can do it", "Wi-Fi")});
    case network::Availability::not_permitted:
      return polkit_refuses(facts, tr("{} may not manage Wi-Fi", facts.user.name));
    case network::Availability::starting:
      return wrong(
          tr("{} has not started", survey.radio),
          typed(tr("install wpasupplicant, and any firmware that `sudo dmesg | grep -i firmware` says it lacks"),
                other_adapter));
    case network::Availability::ready:
      break;
  }
  if (!survey.can_host) {
    return wrong(
        tr("{} can join a network, but cannot be a hotspot", survey.radio),
        typed(tr("plug in an adapter for which `iw list` names the mode AP"),
              tr("join a network, or plug in a USB Wi-Fi adapter that can be an access point"), Shortcut::network));
  }
  if (!survey.may_host) return polkit_refuses(facts, tr("{} may not start a hotspot", facts.user.name));
  if (facts.wifi && !facts.wifi->has_dnsmasq) {
    return wrong(tr("a hotspot could not give phones an address"),
                 typed(tr("run: sudo apt install dnsmasq-base"), renew_image()));
  }
  return std::nullopt;
}

}  // namespace

Finding judge_network(const Facts& facts) {
  if (!facts.network) {
    return wrong(tr("NetworkManager does not answer"),
                 typed(tr("run: sudo systemctl restart NetworkManager"), restart().words));
  }
  const network::Survey& survey = *facts.network;
  const bool wants_hotspot = facts.in_force().wifi.hotspot;
  if (auto fault = network_fault(facts, survey)) {
    if (!wants_hotspot) fault->verdict = Verdict::note;
    return *fault;
  }
  if (!survey.hosting.empty()) return ok(tr("{} is a hotspot", survey.hosting));
  if (wants_hotspot && facts.baize_running()) {
    return wrong(tr("the hotspot is asked for, and is not on"),
                 {tr("see why in Menu > Phones > Ways to connect"), Shortcut::phones});
  }
  if (wants_hotspot) return ok(tr("the hotspot will be on while baize runs"));
  if (survey.joined) {
    return ok(tr("{} is on {}", survey.joined->interface, quote(network::display_name(survey.joined->ssid))));
  }
  return ok(survey.switched_on ? tr("{} can join a network or be a hotspot", survey.radio)
                               : tr("{} can join a network or be a hotspot, and is off until then", survey.radio));
}

}  // namespace baize::doctor
