#include "app/club/broadcast_pages.hpp"

#include <algorithm>
#include <charconv>
#include <ranges>
#include <span>

#include <nlohmann/json.hpp>

#include "broadcast/message.hpp"
#include "broadcast/words.hpp"
#include "club/books.hpp"
#include "club/events/events.hpp"
#include "club/queue/queue.hpp"
#include "club/queue/requests.hpp"
#include "ui/club/people/figures.hpp"

namespace baize::app {
namespace {

using nlohmann::json;

std::string unnumbered_line(std::string_view type, const json& body) {
  return broadcast::Message(type, broadcast::Delivery::always, body).line();
}

/// Takes what comes before the first slash, and the slash, off the front of a page's name.
std::string_view take_step(std::string_view& path) {
  const std::string_view step = path.substr(0, path.find('/'));
  path.remove_prefix(std::min(path.size(), step.size() + 1));
  return step;
}

void put_rank(json& object, const char* key, const club::Standings& standings, std::string_view name) {
  const club::Standing* line = standings.find(name);
  if (line == nullptr) return;
  object[key] = {{"rating", line->rating}, {"rank", line->rank}, {"of", standings.lines().size()}};
  if (line->provisional()) object[key]["provisional"] = true;
}

json figures_for_phones(const std::function<std::vector<ui::Figure>()>& figures_of) {
  json all = json::array();
  for (std::size_t index = 0; index < language_codes.size(); ++index) {
    const Speaking speaking(static_cast<Language>(index));
    const std::string_view code = language_codes.at(index);
    for (std::size_t place = 0; const ui::Figure& figure : figures_of()) {
      json& entry = all[place++];
      entry["label"][code] = figure.title;
      entry["value"][code] = figure.value;
      if (!figure.detail.empty()) entry["detail"][code] = figure.detail;
    }
  }
  return all;
}

json packed_match(const club::Draw& draw, const club::Match& match) {
  json packed = json::array({match.number});
  for (const club::MatchSide& side : match.sides) packed.push_back(side.entrant ? json(*side.entrant) : json());
  for (const club::MatchSide& side : match.sides) {
    packed.push_back(side.from ? draw.match(side.from->match)->number * (side.from->winner ? 1 : -1) : 0);
  }
  if (!match.outcome) return packed;
  packed.push_back(match.outcome->winner);
  if (!match.outcome->walkover) packed.insert(packed.end(), {match.outcome->score[0], match.outcome->score[1]});
  return packed;
}

/// All of them, or of a large round robin the whole rounds about the first match that is undecided.
std::span<const club::Match> matches_for_phones(const club::Draw& draw) {
  const std::span<const club::Match> all = draw.matches;
  if (all.size() <= ClubPages::most_matches) return all;
  const auto a_round = static_cast<std::size_t>(all.front().rows);
  const std::size_t rounds = ClubPages::most_matches / a_round;
  const auto open = std::ranges::find_if(all, [](const club::Match& match) { return !match.outcome; });
  const std::size_t present = static_cast<std::size_t>(open - all.begin()) / a_round;
  const std::size_t first = std::min(present - std::min(present, rounds / 2), all.size() / a_round - rounds);
  return all.subspan(first * a_round, rounds * a_round);
}

json rounds_for_phones(const club::Draw& draw) {
  constexpr std::array brackets{"winners", "losers", "grand-final", "round-robin"};
  json rounds = json::array();
  const club::Match* last = nullptr;
  for (const club::Match& match : matches_for_phones(draw)) {
    if (last == nullptr || last->bracket != match.bracket || last->round != match.round) {
      rounds.push_back({{"bracket", brackets.at(static_cast<std::size_t>(match.bracket))}, {"round", match.round}});
    }
    rounds.back()["matches"].push_back(packed_match(draw, match));
    last = &match;
  }
  return rounds;
}

}  // namespace

std::string ClubPages::announcement() const {
  json editions = json::object();
  if (contents_.books && !contents_.books->people.empty()) editions["books"] = contents_.books_edition;
  if (contents_.events && contents_.events->running() != nullptr) editions["event"] = contents_.event_edition;
  if (contents_.queue && contents_.queue->is_open()) editions["queue"] = contents_.queue_edition;
  return unnumbered_line(notice, {{"editions", editions}});
}

std::string ClubPages::page(std::string_view name) const {
  json body = {{"name", name}, {"edition", contents_.books_edition}};
  const auto put = [&](const char* key, json content) {
    if (!content.is_null()) body[key] = std::move(content);
  };
  std::string_view rest = name;
  const std::string_view kind = take_step(rest);
  const std::string_view game = take_step(rest);
  if (name == "event") {
    body["edition"] = contents_.event_edition;
    put("event", event());
  } else if (name == "queue") {
    body["edition"] = contents_.queue_edition;
    put("queue", queue());
  } else if (contents_.books && name == "ladders") {
    put("ladders", ladders());
  } else if (contents_.books && kind == "standings") {
    const std::string_view season = take_step(rest);
    put("standings", standings(game, season, rest));
  } else if (contents_.books && kind == "person") {
    put("person", person(game, rest));
  }
  return unnumbered_line("page", body);
}

json ClubPages::ladders() const {
  const club::Ratings& ratings = contents_.books->ratings;
  const std::span<const club::Season> all = ratings.seasons();
  const auto seasons = all.last(std::min(all.size(), most_seasons)) | std::views::reverse;
  json body = {{"games", json::array()}, {"seasons", json::array()}};
  for (const club::Season& season : seasons) {
    json& entry = body["seasons"].emplace_back(json{{"key", season.key()}});
    broadcast::put_words(entry, "title", [&] { return season.title(); });
  }
  for (const std::string& game : ratings.games()) {
    if (offer_of(game) == nullptr) continue;
    json& entry = body["games"].emplace_back(json{{"name", game}, {"seasons", json::array()}});
    put_title(entry, game);
    for (const club::Season& season : seasons) {
      if (!ratings.in_season(game, season).lines().empty()) entry["seasons"].push_back(season.key());
    }
  }
  return body;
}

json ClubPages::standings(std::string_view game, std::string_view season, std::string_view from) const {
  const club::Ratings& ratings = contents_.books->ratings;
  const auto found = std::ranges::find(ratings.seasons(), season, &club::Season::key);
  std::size_t first = 0;
  const auto [end, error] = std::from_chars(from.data(), from.data() + from.size(), first);
  if (error != std::errc{} || end != from.data() + from.size()) return nullptr;
  if (season != "all" && found == ratings.seasons().end()) return nullptr;

  const std::vector<club::Standing>& all =
      (season == "all" ? ratings.all_time(game) : ratings.in_season(game, *found)).lines();
  json lines = json::array();
  for (std::size_t place = first; place < all.size() && lines.size() < lines_a_page; ++place) {
    const club::Standing& line = all[place];
    lines.push_back(json::array({line.rank, line.name, line.rating, line.racks, line.racks_won, line.form}));
  }
  return {{"total", all.size()}, {"established", club::racks_to_be_established}, {"lines", std::move(lines)}};
}

json ClubPages::person(std::string_view game, std::string_view name) const {
  const club::Books& books = *contents_.books;
  const club::Person* who = books.find(name);
  if (who == nullptr || who->games.empty()) return nullptr;
  const club::Statistics* asked = who->in(game);
  const club::Statistics& shown = asked != nullptr ? *asked : who->games.front();

  json body = {{"name", who->name}, {"game", shown.game}, {"form", shown.form}, {"rivals", json::array()}};
  for (const club::Statistics& each : who->games) {
    put_title(body["games"].emplace_back(json{{"name", each.game}}), each.game);
  }
  put_rank(body, "all_time", books.ratings.all_time(shown.game), who->name);
  put_rank(body, "season", books.ratings.this_season(shown.game), who->name);
  body["figures"] = figures_for_phones([&] { return ui::figures_of(offer_of(shown.game), shown); });
  for (const club::Rivalry& rival : shown.rivals | std::views::take(most_rivals)) {
    body["rivals"].push_back(json::array({books.people.at(rival.opponent).name, rival.matches.won, rival.matches.lost,
                                          rival.racks.won, rival.racks.lost}));
  }
  return body;
}

json ClubPages::event() const {
  const club::RunningEvent* running = contents_.events ? contents_.events->running() : nullptr;
  if (running == nullptr) return nullptr;
  const club::Draw& draw = running->draw();
  json body = {{"format", club::event_format_words.at(static_cast<std::size_t>(running->event().format))},
               {"rounds", rounds_for_phones(draw)},
               {"next", json::array()},
               {"under_way", json::array()}};
  put_title(body, running->terms().game);
  if (!running->terms().name.empty()) body["name"] = running->terms().name;
  for (const club::Entrant& entrant : running->event().entrants) {
    if (entrant.withdrawn != 0) body["withdrawn"].push_back(body["entrants"].size());
    body["entrants"].push_back(entrant.name);
  }
  const std::vector<const club::Match*> next = draw.next();
  for (const club::Match* match : next | std::views::take(most_next)) {
    body["next"].push_back(packed_match(draw, *match));
    if (match->state == club::MatchState::under_way) body["under_way"].push_back(match->number);
  }
  for (const club::Placing& each : draw.placings) {
    body["placings"].push_back(
        json::array({each.entrant, each.place, each.won, each.lost, each.racks_for, each.racks_against}));
  }
  if (draw.champion) body["champion"] = *draw.champion;
  return body;
}

json ClubPages::queue() const {
  if (!contents_.queue || !contents_.queue->is_open()) return nullptr;
  const club::Queue& open = *contents_.queue;
  json body = {{"joinable", contents_.may_join},
               {"playing", open.playing()},
               {"streak", open.streak()},
               {"line", json::array()},
               {"requests", json::object()}};
  put_title(body, open.terms().game);
  for (const club::Queuer& each : open.line()) {
    body["line"].push_back(each.ticket.empty() ? json::array({each.name}) : json::array({each.name, each.ticket}));
  }
  if (open.best().wins > 0) body["best"] = json::array({open.best().name, open.best().wins});
  if (contents_.requests) {
    for (const auto& [ticket, status] : contents_.requests->answers()) body["requests"][ticket] = word_for(status);
  }
  return body;
}

const ui::GameOffer* ClubPages::offer_of(std::string_view game) const {
  const std::vector<ui::GameOffer>& offers = contents_.offers->at(static_cast<std::size_t>(language()));
  const auto found = std::ranges::find(offers, game, &ui::GameOffer::name);
  return found == offers.end() ? nullptr : &*found;
}

void ClubPages::put_title(json& object, const std::string& game) const {
  broadcast::put_words(object, "title", [&] {
    const ui::GameOffer* offer = offer_of(game);
    return offer == nullptr ? game : offer->title;
  });
}

}  // namespace baize::app
