#include "bluetooth/bluez/bonds.hpp"

#include <algorithm>

namespace baize::bluetooth {

void Bonds::update(const std::string& path, const Properties& properties) {
  Device& device = devices_[path];
  device = {.alias = find<std::string>(properties, "Alias").value_or(device.alias),
            .icon = find<std::string>(properties, "Icon").value_or(device.icon),
            .paired = find<bool>(properties, "Paired").value_or(device.paired),
            .connected = find<bool>(properties, "Connected").value_or(device.connected)};
}

std::vector<PairedPhone> Bonds::phones(const std::string& adapter_path) const {
  std::vector<PairedPhone> phones;
  for (const auto& [path, device] : devices_) {
    if (!device.paired || !path.starts_with(adapter_path + '/')) continue;
    if (device.icon.starts_with("input-") || device.icon.starts_with("audio-")) continue;
    phones.push_back({path, phone_name(device.alias), device.connected});
  }
  std::ranges::stable_sort(phones, {}, &PairedPhone::name);
  return phones;
}

}  // namespace baize::bluetooth
