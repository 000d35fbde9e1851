// The standings, and the club on the home screen and in the idle show.
#include "evening/tours/tour.hpp"
#include "evening/visitor/organiser.hpp"
#include "evening/visitor/past_results.hpp"
#include "ui/club/standings/pages.hpp"

namespace baize::test {
namespace standings_tour {

void take_both_ways(Sitting& sitting, const std::string& name, Showing showing = Showing::page) {
  sitting.take(name, showing);
  sitting.visitor.host.menu().apply(ui::TapMenu{ui::Edge::foot});
  sitting.take(name + "-from-the-foot", showing);
  sitting.visitor.host.menu().apply(ui::TapMenu{ui::Edge::near});
}

/// Two seasons of a dozen regulars, the better of whom win more.
std::vector<journal::Listed> two_seasons(std::vector<std::string> names) {
  names.insert(names.end(), {"Priya", "Oskar", "Zoë", "Hamid", "Inès", "Tom", "Yuki", "Sam"});
  std::vector<journal::Listed> games{past_match("eight-ball", {names[3], names[0]}, {5, 2}, summer_of_2024),
                                     past_match("snooker", {names[2], names[1]}, {3, 1}, summer_of_2024),
                                     past_match("carom", {names[1], names[0]}, {1, 0}),
                                     past_match("nine-ball", {names[2], names[3]}, {7, 4})};
  for (const std::size_t apart : {3, 1, 2}) {
    for (std::size_t better = 0; better + apart < names.size(); ++better) {
      const bool upset = apart == 1 && better % 3 == 1;
      games.push_back(past_match("eight-ball", {names[better], names[better + apart]},
                                 {upset ? 6 : 7, upset ? 7 : 6 - static_cast<int>(apart)}));
    }
  }
  return games;
}

void tour_standings(Sitting& sitting) {
  Visitor& visitor = sitting.visitor;
  visitor.tap("Standings");
  take_both_ways(sitting, "standings-none");
  visitor.tap("Back");
  give_past(visitor, sitting.state.folder(), two_seasons(sitting.names));
  visitor.host.menu().apply(ui::ChangeSettings{
      [&](config::Settings& s) { s.name = sitting.setting.long_names ? sitting.names[0] : "The Red Lion"; }});
  take_both_ways(sitting, "home-with-leaders");
  visitor.tap("Standings");
  take_both_ways(sitting, "standings");
  visitor.tap("How ratings work");
  take_both_ways(sitting, "ratings-explained", Showing::card);
  visitor.tap("Back");
  visitor.tap("Seasons");
  take_both_ways(sitting, "seasons", Showing::card);
  visitor.hold("Hold to start a new season");
  take_both_ways(sitting, "seasons-of-the-owner", Showing::card);
  visitor.tap("Back");
  visitor.tap(tr("Season {}", 1));
  take_both_ways(sitting, "standings-of-a-new-season");
  visitor.host.menu().apply(ui::Open{ui::standings_page("carom")});
  take_both_ways(sitting, "standings-of-carom");
}

/// An event and a queue are both running.
void tour_busy_night(Sitting& sitting) {
  Visitor& visitor = sitting.visitor;
  ui::MenuModel& menu = visitor.host.menu();
  give_past(visitor, sitting.state.folder(), two_seasons(sitting.names));
  for (const char* words : {"Queue", "Nine-ball", "Open the queue"}) visitor.tap(words);
  for (const std::string& name : sitting.names) menu.apply(ui::QueueCommand{ui::QueueCommand::Kind::join, name});
  organiser::hold_event(visitor, club::EventFormat::knockout, sitting.names, {"Thursday Cup", "nine-ball"});
  menu.apply(ui::Close{});
  menu.apply(ui::Open{ui::home_page});
  take_both_ways(sitting, "home-on-a-busy-night");
  visitor.now = 480;  // idle, and at the start of a round of the news
  for (const char* news : {"event", "queue", "leaders", "other-leaders"}) {
    sitting.take(fmt::format("idle-{}", news), Showing::page);
    visitor.now += 8;
  }
}

const bool listed = add_tour("standings", tour_standings) && add_tour("busy-night", tour_busy_night);

}  // namespace standings_tour
}  // namespace baize::test
