#include <fmt/core.h>

#include "evening/tours/tour.hpp"
#include "evening/visitor/queuing.hpp"
#include "evening/visitor/radios.hpp"

namespace baize::test {
namespace queue_tour {

using namespace queuing;

void join(Visitor& visitor, const std::string& name) {
  visitor.host.menu().apply(ui::QueueCommand{ui::QueueCommand::Kind::join, name});
  visitor.wait(0.1);
}

void turn_to(Visitor& visitor, ui::Edge edge) { visitor.host.menu().apply(ui::TapMenu{edge}); }

void open_the_queue(Sitting& sitting) {
  Visitor& visitor = sitting.visitor;
  visitor.tap("Queue");
  sitting.take("queue-games", Showing::page);
  visitor.tap("Nine-ball");
  visitor.tap("Phones may ask to join");
  sitting.take("queue-terms", Showing::page);
  turn_to(visitor, ui::Edge::foot);
  sitting.take("queue-terms-from-the-foot", Showing::page);
  turn_to(visitor, ui::Edge::near);
  visitor.tap("Open the queue");
  visitor.tap("Back");
  sitting.take("queue-empty", Showing::page);
  for (const char* name :
       {sitting.names[0].c_str(), sitting.names[1].c_str(), sitting.names[2].c_str(), "Zoé", "Kit", "Noor"}) {
    join(visitor, name);
  }
}

void tour_queue(Sitting& sitting) {
  Visitor& visitor = sitting.visitor;
  open_the_queue(sitting);
  visitor.tap("Handicap and guides");
  sitting.take("queue-next-match", Showing::page);
  visitor.tap("Start the match");
  win_for(visitor, holder);
  visitor.tap("Next match");
  win_for(visitor, holder);
  sitting.take("queue-result", Showing::card);

  join(visitor, sitting.names[1]);
  ask_by_phone(visitor, "a", sitting.names[3]);
  visitor.tap("Queue");
  tap_named(visitor, "skip Zoé");
  sitting.take("queue", Showing::page);
  turn_to(visitor, ui::Edge::foot);
  sitting.take("queue-from-the-foot", Showing::page);
  turn_to(visitor, ui::Edge::near);
  visitor.tap("Start the match");
  visitor.host.tabletop().overlay().show({.phones = on_network()});
  visitor.wait(8);
  sitting.take("queue-request");
  visitor.tap("Accept");
  sitting.take("queue-in-play");

  for (int phone = 0; phone < 5; ++phone) ask_by_phone(visitor, std::to_string(phone), fmt::format("Guest {}", phone));
  visitor.host.menu().apply(ui::ShowRoom{true});
  sitting.take("queue-in-the-room", Showing::page);
  visitor.host.menu().apply(ui::ShowRoom{false});
  visitor.wait(1.5);
  visitor.tap_menu();
  visitor.tap("Queue");
  sitting.take("queue-during-a-match", Showing::page);
  visitor.host.menu().apply(ui::Open{ui::home_page});
  sitting.take("queue-at-home", Showing::page);
}
const bool listed = add_tour("queue", tour_queue);

void tour_queue_in_other_games(Sitting& sitting) {
  Visitor& visitor = sitting.visitor;
  allow_phones(visitor);
  for (const char* game : {"curling", "castles", "rally"}) {
    visitor.host.menu().apply(ui::QueueCommand{.kind = ui::QueueCommand::Kind::open, .terms = {game}});
    for (std::size_t index = 0; index < 3; ++index) join(visitor, sitting.names[index]);
    visitor.host.menu().apply(ui::QueueCommand{ui::QueueCommand::Kind::play});
    ask_by_phone(visitor, "a", sitting.names[3]);
    sitting.take(fmt::format("queue-{}", game), Showing::page);
  }
}
const bool others_listed = add_tour("queue-games", tour_queue_in_other_games);

}  // namespace queue_tour
}  // namespace baize::test
