#include "app/club/event_director.hpp"

#include "club/events/events_file.hpp"
#include "core/language.hpp"
#include "ui/club/events/match_terms.hpp"
#include "ui/club/events/pages.hpp"

namespace baize::app {

EventDirector::EventDirector(std::shared_ptr<games::GameFiles> files)
    : events_(std::move(files), club::events_file_name, club::to_text) {}

void EventDirector::read() {
  events_.read(club::events_in);
  if (!events_.fault().empty()) lines_.push_back(events_.fault());
}

void EventDirector::keep(club::Events next) {
  if (!events_.fault().empty() && next.last_started() != events_->last_started()) {
    lines_.push_back(tr("That holds until baize quits, but is not saved: {}", events_.fault()));
  }
  events_.keep(std::move(next));
}

void EventDirector::change(const ui::ChangeEvents& change, std::int64_t unix_time) {
  club::Events next = *events_;
  change.how(next, unix_time);
  keep(std::move(next));
}

void EventDirector::rename(const std::string& from, const std::string& to) {
  club::Events next = *events_;
  next.rename(from, to);
  keep(std::move(next));
}

void EventDirector::forget(const std::string& name) {
  club::Events next = *events_;
  next.forget(name);
  keep(std::move(next));
}

std::string EventDirector::occasion_to_resume(const ui::PlayEventMatch& wish) const {
  const club::RunningEvent* event = events_->running();
  const club::Bout* bout = event == nullptr ? nullptr : event->bout(wish.match);
  // One that seems unplayed may have a shot that was saved just before a power cut.
  if (bout == nullptr || bout->serial == 0 || bout->stage >= club::Bout::Stage::over) return "";
  return event->occasion_of(*bout);
}

std::optional<ui::StartGame> EventDirector::start(int match, const ui::MenuView& view) {
  club::Events next = *events_;
  club::RunningEvent* event = next.running();
  const club::Match* found = event == nullptr ? nullptr : event->draw().match(match);
  if (found == nullptr) return std::nullopt;
  std::optional<ui::StartGame> game = ui::game_for(view, *event, *found);
  if (!game || !event->start(match, game->options)) return std::nullopt;
  game->occasion = event->occasion_of(*event->bout(match));
  keep(std::move(next));
  return game;
}

std::optional<ui::StartGame> EventDirector::start_unsaved(std::string_view occasion, const ui::MenuView& view) {
  const club::Bout* bout = events_->running() == nullptr ? nullptr : events_->running()->bout_for(occasion);
  if (bout == nullptr) return std::nullopt;
  if (bout->stage == club::Bout::Stage::playing)
    lines_.push_back(tr("The saved game of that match has gone, so it starts again."));
  return start(bout->match, view);
}

void EventDirector::see(const journal::Summary& game) {
  const club::RunningEvent* event = events_->running();
  if (event == nullptr || !event->has_occasion(game.occasion)) return;
  const club::Bout* bout = event->bout_for(game.occasion);
  if (bout != nullptr && (game.over || bout->stage == club::Bout::Stage::playing)) {
    unsaved_[game.occasion] = game;
    return;
  }
  // A first shot and a take-back do not wait, so that no other match is started on what is no longer so.
  unsaved_.erase(game.occasion);
  follow(game);
}

void EventDirector::take_results(std::string_view in_play) {
  for (auto each = unsaved_.begin(); each != unsaved_.end();) {
    if (each->second.over && each->first == in_play) {
      ++each;
    } else {
      follow(each->second);
      each = unsaved_.erase(each);
    }
  }
}

void EventDirector::follow(const journal::Summary& game) {
  if (events_->running() == nullptr) return;
  club::Events next = *events_;
  const bool counts = next.running()->follow(game);
  keep(std::move(next));
  if (!counts && !game.over && std::exchange(uncounted_, game.occasion) != game.occasion)
    lines_.push_back(tr("This game no longer counts for the event."));
}

std::vector<ui::Button> EventDirector::ways_on(std::string_view occasion, ui::Send send) const {
  const club::RunningEvent* event = events_->running();
  if (event == nullptr || !event->has_occasion(occasion)) return {};
  if (event->draw().champion)
    return {with(ui::Icon::crown, ui::button(tr("Crown the winner"), ui::showing_bracket(send), true))};
  std::vector ways{with(ui::Icon::bracket, ui::button(tr("Who is next?"), ui::showing_bracket(send), true))};
  const club::Bout* bout = event->bout_for(occasion);
  const bool drawn = bout != nullptr && bout->stage == club::Bout::Stage::over &&
                     event->draw().match(bout->match)->state == club::MatchState::ready;
  if (drawn) {
    ways[0].stands_out = false;
    const ui::Action again = send(ui::PlayEventMatch{bout->match});
    ways.insert(ways.begin(), with(ui::Icon::again, ui::button(tr("Play it again"), again, true)));
  }
  return ways;
}

}  // namespace baize::app
