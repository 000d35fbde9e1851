#include "ui/club/events/wording.hpp"

#include "core/language.hpp"
#include "ui/club/game_choice.hpp"

namespace baize::ui {

std::string format_title(club::EventFormat format) {
  if (format == club::EventFormat::knockout) return tr("Knockout");
  return format == club::EventFormat::double_elimination ? tr("Double elimination") : tr("Round robin");
}

std::string event_title(const MenuView& view, const club::EventTerms& terms) {
  return terms.name.empty() ? title_of_game(view, terms.game) : terms.name;
}

std::string entrant_label(const std::string& name) { return name.empty() ? tr("No name") : name; }

std::string round_title(const club::RunningEvent& event, const club::Match& match) {
  using enum club::Bracket;
  if (match.bracket == grand_final) return match.round == 0 ? tr("Grand final") : tr("Deciding final");
  if (event.event().format == club::EventFormat::knockout) {
    if (match.rows == 1) return tr("Final");
    if (match.rows == 2) return tr("Semi-finals");
    if (match.rows == 4) return tr("Quarter-finals");
  } else if (match.bracket == winners) {
    return match.rows == 1 ? tr("Winners' final") : tr("Winners {}", match.round + 1);
  } else if (match.bracket == losers) {
    // Only the grand finals follow it.
    const std::vector<club::Match>& all = event.draw().matches;
    const bool is_last = all.at(match.number).bracket == grand_final;
    return is_last ? tr("Losers' final") : tr("Losers {}", match.round + 1);
  }
  return tr("Round {}", match.round + 1);
}

std::string side_label(const club::RunningEvent& event, const club::Match& match, std::size_t side) {
  const club::MatchSide& its = match.sides.at(side);
  if (its.entrant) return entrant_label(event.event().entrants.at(*its.entrant).name);
  const club::Feeder feeder = its.from.value_or(club::Feeder{});
  const int number = event.draw().match(feeder.match)->number;
  return feeder.winner ? tr("Winner of {}", number) : tr("Loser of {}", number);
}

std::string pairing_words(const club::RunningEvent& event, const club::Match& match) {
  return tr("{} v {}", side_label(event, match, 0), side_label(event, match, 1));
}

}  // namespace baize::ui
