
#include "app/doctor/judge.hpp"
#include "core/text.hpp"

namespace baize::doctor {
namespace {

constexpr const char* kiosk_user = "baize";
constexpr const char* ask_as_kiosk = "run: sudo -u baize baize doctor --kiosk";

}  // namespace

Finding judge_user(const Facts& facts) {
  if (facts.overlooks_kiosk) {
    return note(fmt::format("this computer has a kiosk, but what follows is of {}'s own table", facts.user.name),
                ask_as_kiosk);
  }
  if (facts.user.root) {
    return note("run as root, so permissions are not being tested",
                facts.kiosk ? ask_as_kiosk : "run this as the user who plays, without sudo");
  }
  if (facts.kiosk && facts.user.name != kiosk_user) {
    return wrong(
        fmt::format("the kiosk runs as the user {}, so nothing can be tested as {}", kiosk_user, facts.user.name),
        ask_as_kiosk);
  }
  return ok(fmt::format("permissions are tested as {}", facts.user.name));
}

Finding no_permission(const Facts& facts, const std::string& thing, const std::string& group) {
  const UserFacts& user = facts.user;
  const std::string found = fmt::format("{} has no permission to use {}", user.name, thing);
  if (user.root || user.groups.contains(group)) {
    return wrong(fmt::format("{}, and the group \"{}\" does not give it", found, group),
                 "restart the computer; if that fails, have whoever installed it look at its rules for devices");
  }
  if (user.groups_given.contains(group)) {
    return wrong(fmt::format("{}, having joined the group \"{}\" since logging in", found, group),
                 "restart the computer");
  }
  return wrong(
      fmt::format("{}, which takes the group \"{}\"", found, group),
      fmt::format("run this and then restart the computer: sudo usermod -aG {} {}", group, shell_word(user.name)));
}

std::string give_to_user(const Facts& facts, const std::filesystem::path& path) {
  return fmt::format("run: sudo chown -R {0}: {1} && chmod -R u+rwX {1}", shell_word(facts.user.name),
                     shell_word(path));
}

}  // namespace baize::doctor
