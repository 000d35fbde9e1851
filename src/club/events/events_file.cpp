#include "club/events/events_file.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

#include <nlohmann/json.hpp>

#include "club/stored_fields.hpp"

namespace baize::club {
namespace {

using Written = nlohmann::ordered_json;

const Format events_format;
constexpr std::array<std::string_view, 4> stage_words{"unplayed", "playing", "over", "corrected"};
constexpr std::size_t most_stored_matches = most_entrants * (most_entrants - 1) / 2;

/// Empty for someone who has been forgotten.
std::string entrants_name_in(const JsonField& field) { return field.text().empty() ? "" : entered_name_in(field); }

std::array<int, 2> both_in(const JsonField& field, int most) {
  const std::vector<JsonField> both = field.items(2, 2);
  return {both[0].integer(0, most), both[1].integer(0, most)};
}

Outcome outcome_in(const JsonField& field) {
  return {field["winner"].integer(0, 1), both_in(field["score"], highest_score), field["walkover"].boolean()};
}

Event draw_in(const JsonField& field) {
  constexpr double furthest_rating = 1e6;
  Event event{static_cast<EventFormat>(field["format"].choice(event_format_words))};
  for (const JsonField& each : field["entrants"].items(fewest_entrants, most_entrants)) {
    event.entrants.push_back({entrants_name_in(each["name"]), each["rating"].number(-furthest_rating, furthest_rating),
                              each["seed"].integer(0, most_entrants - 1), each["withdrawn"].integer(0, most_entrants)});
  }
  for (const JsonField& each : field["played"].items(0, most_stored_matches)) {
    Played& played = event.played.emplace_back(
        Played{each["match"].integer(0, largest_stored), both_in(each["entrants"], most_entrants - 1)});
    if (each.find("winner")) played.outcome = outcome_in(each);
  }
  if (!is_consistent(event)) field.refuse("has results that its draw does not allow; move the file away");
  return event;
}

RunningEvent running_event_in(const JsonField& field) {
  const int last_serial = field["tickets"].integer(0, largest_stored);
  std::vector<Bout> bouts;
  for (const JsonField& each : field["bouts"].items(0, RunningEvent::most_bouts)) {
    Bout bout{.match = each["match"].integer(0, largest_stored),
              .entrants = both_in(each["entrants"], most_entrants - 1),
              .serial = each["ticket"].integer(0, last_serial),
              .options = game_options_in(each["options"]),
              .stage = static_cast<Bout::Stage>(each["stage"].choice(stage_words)),
              .swapped = each["swapped"].boolean(),
              .score = both_in(each["score"], largest_stored)};
    if (std::ranges::count(bouts, bout.match, &Bout::match) > 0) each.refuse("is of a match that has one; remove it");
    bouts.push_back(std::move(bout));
  }
  return {{short_text_in(field["name"], longest_event_name), short_text_in(field["game"]),
           game_options_in(field["options"]), field["handicaps"].boolean(), unix_time_in(field["started"])},
          draw_in(field),
          std::move(bouts),
          last_serial};
}

PastEvent past_event_in(const JsonField& field) {
  PastEvent past{short_text_in(field["name"], longest_event_name), short_text_in(field["game"]),
                 unix_time_in(field["started"]), static_cast<EventFormat>(field["format"].choice(event_format_words)),
                 field["entrants"].integer(fewest_entrants, most_entrants)};
  for (const JsonField& each : field["podium"].items(1, PastEvent::most_medallists))
    past.podium.push_back({each["place"].integer(1, 3), entrants_name_in(each["name"])});
  return past;
}

Correction correction_in(const JsonField& field) {
  if (field["occasion"].text().empty()) field["occasion"].refuse("is empty; remove that correction");
  return {short_text_in(field["occasion"]), outcome_in(field)};
}

Written with_written_outcome(Written object, const Outcome& outcome) {
  object["winner"] = outcome.winner;
  object["score"] = outcome.score;
  object["walkover"] = outcome.walkover;
  return object;
}

Written written(const Correction& correction) {
  return with_written_outcome({{"occasion", correction.occasion}}, correction.outcome);
}

Written written(const Entrant& entrant) {
  return {{"name", entrant.name}, {"rating", entrant.rating}, {"seed", entrant.seed}, {"withdrawn", entrant.withdrawn}};
}

Written written(const Played& played) {
  const Written match{{"match", played.match}, {"entrants", played.entrants}};
  return played.outcome ? with_written_outcome(match, *played.outcome) : match;
}

Written written(const Bout& bout) {
  return {{"match", bout.match},
          {"entrants", bout.entrants},
          {"ticket", bout.serial},
          {"options", written_options(bout.options)},
          {"stage", stage_words.at(static_cast<std::size_t>(bout.stage))},
          {"swapped", bout.swapped},
          {"score", bout.score}};
}

Written written(const PastEvent& past) {
  Written podium = Written::array();
  for (const Medallist& each : past.podium) podium.push_back({{"place", each.place}, {"name", each.name}});
  return {{"name", past.name},         {"game", past.game},
          {"started", past.started},   {"format", event_format_words.at(static_cast<std::size_t>(past.format))},
          {"entrants", past.entrants}, {"podium", std::move(podium)}};
}

template <typename Item>
Written all_written(const std::vector<Item>& items) {
  Written all = Written::array();
  for (const Item& item : items) all.push_back(written(item));
  return all;
}

Written written(const RunningEvent& running) {
  const EventTerms& terms = running.terms();
  return {{"name", terms.name},
          {"game", terms.game},
          {"started", terms.started},
          {"options", written_options(terms.options)},
          {"handicaps", terms.handicaps},
          {"format", event_format_words.at(static_cast<std::size_t>(running.event().format))},
          {"entrants", all_written(running.event().entrants)},
          {"played", all_written(running.event().played)},
          {"tickets", running.last_serial()},
          {"bouts", all_written(running.bouts())}};
}

}  // namespace

Events events_in(std::string_view text, std::string place) {
  const JsonDocument document(text, std::move(place), events_format);
  const JsonField root = document.root();
  root.allow_only({"version", "last_started", "running", "past", "corrections"});
  std::optional<RunningEvent> running;
  if (const std::optional<JsonField> field = root.find("running")) running = running_event_in(*field);
  const std::vector<JsonField> listed = root["past"].items(0, Events::most_past);
  std::vector<PastEvent> past(listed.size());
  std::ranges::transform(listed, past.begin(), past_event_in);
  std::vector<Correction> corrections;
  if (const std::optional<JsonField> field = root.find("corrections"))
    std::ranges::transform(field->items(0, Events::most_corrections), std::back_inserter(corrections), correction_in);
  return {std::move(running), std::move(past), unix_time_in(root["last_started"]), std::move(corrections)};
}

std::string to_text(const Events& events) {
  Written file{{"version", events_format.version()}, {"last_started", events.last_started()}};
  if (events.running() != nullptr) file["running"] = written(*events.running());
  file["past"] = all_written(events.past());
  if (!events.corrections().empty()) file["corrections"] = all_written(events.corrections());
  return file.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace) + '\n';
}

}  // namespace baize::club
