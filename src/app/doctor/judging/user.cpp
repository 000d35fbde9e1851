
#include "app/doctor/judge.hpp"
#include "core/text.hpp"

namespace baize::doctor {
namespace {

constexpr const char* kiosk_user = "baize";

Remedy ask_as_kiosk() { return typed(tr("run: sudo -u baize baize doctor --kiosk"), renew_image()); }

}  // namespace

Finding judge_user(const Facts& facts) {
  if (facts.overlooks_kiosk) {
    return note(tr("this computer has a kiosk, but what follows is of {}'s own table", facts.user.name),
                ask_as_kiosk());
  }
  if (facts.user.root) {
    return note(
        tr("run as root, so permissions are not being tested"),
        facts.kiosk ? ask_as_kiosk() : typed(tr("run this as the user who plays, without sudo"), renew_image()));
  }
  // A running table is its own user, whoever that is.
  if (facts.kiosk && !facts.at_table && facts.user.name != kiosk_user) {
    return wrong(tr("the kiosk runs as the user {}, so nothing can be tested as {}", kiosk_user, facts.user.name),
                 ask_as_kiosk());
  }
  return ok(tr("permissions are tested as {}", facts.user.name));
}

Finding no_permission(const Facts& facts, const std::string& thing, const std::string& group) {
  const UserFacts& user = facts.user;
  const std::string found = tr("{} has no permission to use {}", user.name, thing);
  if (user.root || user.groups.contains(group)) {
    return wrong(
        tr("{}, and the group \"{}\" does not give it", found, group),
        typed(tr("restart the computer; if that fails, have whoever installed it look at its rules for devices"),
              renew_image()));
  }
  if (user.groups_given.contains(group)) {
    return wrong(tr("{}, having joined the group \"{}\" since logging in", found, group), restart());
  }
  return wrong(tr("{}, which takes the group \"{}\"", found, group),
               typed(tr("run this and then restart the computer: sudo usermod -aG {} {}", group, shell_word(user.name)),
                     renew_image()));
}

Remedy give_to_user(const Facts& facts, const std::filesystem::path& path) {
  return typed(tr("run: sudo chown -R {0}: {1} && chmod -R u+rwX {1}", shell_word(facts.user.name), shell_word(path)),
               renew_image());
}

}  // namespace baize::doctor
