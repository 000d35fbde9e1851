#include <array>

#include "app/doctor/judge.hpp"

namespace baize::doctor {

Finding wrong(const std::string& line) {
  const std::size_t cut = line.rfind("; ");
  if (cut == std::string::npos) return wrong(line, {tr("name another")});
  std::string found = line.substr(0, cut);
  constexpr std::string_view space_before_semicolon = "\u00a0";  // in French
  if (found.ends_with(space_before_semicolon)) found.resize(found.size() - space_before_semicolon.size());
  return wrong(std::move(found), {line.substr(cut + 2)});
}

Remedy restart() { return {tr("restart the computer")}; }

Remedy set_up_again() { return {tr("use Menu > Settings > Set up the table"), Shortcut::set_up}; }

std::string renew_image() {
  return tr(
      "restart the computer; if that does not help, make a backup, write the newest image of baize to the computer's "
      "disk, and restore the backup");
}

Finding disk_is_silent() {
  return wrong(
      tr("it could not be read in time"),
      typed(tr("check its name, and that its disk is connected and sound"),
            tr("restart the computer; if it stays so, the disk or memory card is worn out, and needs replacing")));
}

std::string with_reasons_translated(std::string line) {
  // As the C library words them. One that begins with another comes before it.
  static constexpr std::array reasons{phrase("No such file or directory"),
                                      phrase("No such device or address"),
                                      phrase("No such device"),
                                      phrase("Permission denied"),
                                      phrase("Operation not permitted"),
                                      phrase("Device or resource busy"),
                                      phrase("Input/output error"),
                                      phrase("Not a directory"),
                                      phrase("No space left on device"),
                                      phrase("Address already in use"),
                                      phrase("Invalid argument"),
                                      phrase("Protocol error"),
                                      phrase("Broken pipe"),
                                      phrase("Connection timed out"),
                                      phrase("Cannot allocate memory"),
                                      phrase("Structure needs cleaning")};
  for (const std::string_view reason : reasons) {
    if (const std::size_t at = line.find(reason); at != std::string::npos)
      line.replace(at, reason.size(), translated(reason));
  }
  return line;
}

}  // namespace baize::doctor
