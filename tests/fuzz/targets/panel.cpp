#include <set>

#include "fuzz/targets/targets.hpp"
#include "support/scratch.hpp"
#include "touch/evdev/recording.hpp"
#include "touch/hand_filter.hpp"

namespace baize::fuzz {
namespace {

/// Holds contacts to what touch::Phase promises of their lives.
class Lives {
 public:
  void follow(const std::vector<touch::Contact>& contacts) {
    for (const auto& [t, id, phase, point, palm] : contacts) {
      expect(point.x >= 0 && point.x <= 1 && point.y >= 0 && point.y <= 1, "a contact is on the panel");
      expect(down_.contains(id) != (phase == touch::Phase::down), "a contact lands once, before all else");
      if (phase == touch::Phase::down) down_.insert(id);
      if (phase == touch::Phase::up || phase == touch::Phase::cancel) down_.erase(id);
    }
  }
  bool all_ended() const { return down_.empty(); }

 private:
  std::set<int> down_;
};

}  // namespace

void panel_recording(std::string_view bytes) {
  touch::Recording recording = touch::read_recording(test::Scratch().write("panel.evemu", bytes));
  std::vector<touch::Contact>& contacts = recording.contacts;
  contacts.insert(contacts.end(), recording.unfinished.begin(), recording.unfinished.end());
  Lives decoded;
  decoded.follow(contacts);

  touch::HandFilter filter;
  Lives fingers;
  for (const touch::Contact& contact : contacts) {
    fingers.follow(filter.read(contact, {}));
    fingers.follow(filter.advance(contact.t));
  }
  if (!contacts.empty()) fingers.follow(filter.advance(contacts.back().t + 60));
  expect(decoded.all_ended() && fingers.all_ended(), "every contact ends");
}

}  // namespace baize::fuzz
