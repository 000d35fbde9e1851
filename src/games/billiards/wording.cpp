#include "games/billiards/wording.hpp"

#include <algorithm>
#include <cctype>
#include <cmath>
#include <vector>

#include <fmt/format.h>

#include "core/language.hpp"
#include "games/billiards/match/last_shot.hpp"

namespace baize::games::billiards {
namespace {

struct FoulWords {
  std::string_view brief;
  std::string_view cause;  ///< may name the ball at fault
  std::string_view rule;
};

// In the order of Foul.
constexpr std::array<FoulWords, foul_names.size()> foul_words{{
    {phrase("Not your ball"), phrase("Foul: {} was struck."), phrase("Each player strikes only their own ball.")},
    {phrase("Cue ball potted"), phrase("Foul: the cue ball was pocketed."),
     phrase("The cue ball has to stay out of the pockets.")},
    {phrase("Off the table"), phrase("Foul: {} left the table."), phrase("Every ball has to stay on the table.")},
    {phrase("Red not hit first"), phrase("Foul: the red was not hit first."),
     phrase("The opening shot goes straight to the red.")},
    {phrase("No ball hit"), phrase("Foul: no ball was hit."), phrase("The cue ball has to touch a ball.")},
    {phrase("Behind the line"), phrase("Foul: {} was behind the line."),
     phrase("From behind the line, the cue ball has to cross it before it hits a ball.")},
    {phrase("Touching ball"), phrase("Foul: {} was touching, and was played into."),
     phrase("The cue ball is played away from a ball that it touches.")},
    {phrase("Jump shot"), phrase("Foul: the cue ball jumped {}."),
     phrase("In blackball the cue ball may not jump a ball.")},
    {phrase("Wrong ball first"), phrase("Foul: {} was hit first."),
     phrase("The first ball hit has to be one that is on: those are ringed.")},
    {phrase("Weak break"), phrase("Foul: the break was too weak."),
     phrase("A break has to pocket a ball, or scatter enough of them.")},
    {phrase("No cushion"), phrase("Foul: no ball reached a cushion."),
     phrase("After the first contact, some ball has to drop or meet a cushion.")},
    {phrase("Opponent's ball potted"), phrase("Foul: {} was pocketed."),
     phrase("An opponent's ball may drop only along with one of your own.")},
    {phrase("Potted too soon"), phrase("Foul: {} was pocketed too soon."),
     phrase("The black is played last, once your own balls are gone.")},
    {phrase("Wrong pocket"), phrase("Foul: the 8 did not drop where it was called."),
     phrase("The 8 has to drop in the pocket that was called.")},
}};

std::string group_in_words(const Discipline* game, Group group) {
  return std::string(translated(game->name_of(group)));
}

std::string pots_in_words(const Record& record) {
  const Pots pots = pots_of(record);
  const Side opponent = other_side(record.last->before.match()->turn);
  if (pots.own == 0)
    return pots.opponents > 0 ? tr("{}, for {}.", down_in_words(pots.opponents), name_of_side(record, opponent)) : "";
  const std::string down = down_in_words(pots.own);
  const Match& match = *record.match();
  // Where balls are played in order, a count would be taken for a ball's number.
  if (const std::vector<physics::BallId> on = balls_on(match); !match.rules.game->groups && !on.empty())
    return tr("{}, now on {}.", down, ball_in_words(record.terms.balls, on.front()));
  const std::optional<int> left = balls_to_go(record);
  if (!left) return tr("{}, table open.", down);
  if (*left > 0) return tr("{}, {} to go.", down, *left);
  return tr("{}, on {}.", down, ball_in_words(record.terms.balls, black_ball));
}

std::string cause_of(const Record& record) {
  const Turn& turn = *record.last;
  const Match& match = *record.match();
  const Match& before = *turn.before.match();
  if (turn.timed_out) return tr("Time ran out.");
  if (turn.fault) {
    const std::string_view cause = translated(foul_words.at(static_cast<std::size_t>(turn.fault->foul)).cause);
    return fmt::format(fmt::runtime(cause), ball_in_words(record.terms.balls, turn.fault->ball));
  }
  if (match.groups && !before.groups) {
    return joined({down_in_words(pots_of(record).own) + ".",
                   tr("{} takes the {}.", name_of_side(record, before.turn),
                      group_in_words(match.rules.game, match.groups->at(before.turn)))});
  }
  if (const auto ball = uncalled_pot(record))
    return tr("That was not the call for {}.", ball_in_words(record.terms.balls, *ball));
  return match.score.at(before.turn) > before.score.at(before.turn) ? tr("A point.") : pots_in_words(record);
}

std::string consequence_of(const Record& record) {
  const Match& next = *record.match();
  const std::string name = name_of_player(record, next.player());
  if (record.last->ending == Ending::three_fouls) return tr("That is three in a row.");
  if (record.last->ending == Ending::scratch_on_eight) return tr("On the 8, that loses.");
  if (next.rack_outcome) return "";
  if (!next.choices.empty()) return tr("{} to choose.", name);
  if (is_equalising_inning(next) && next.is_break) return tr("{} has one inning to draw level.", name);
  if (next.is_break) return next.rules.game->has_pockets() ? tr("{} to break.", name) : tr("{} to start.", name);
  if (next.in_hand) return tr("{} has ball in hand.", name);
  const bool passes = next.turn != record.last->before.match()->turn;
  return passes && !cause_of(record).empty() ? tr("{} to play.", name) : "";
}

}  // namespace

std::string title_of(std::string_view game_name) {
  const Discipline* game = discipline_named(game_name);
  return game != nullptr ? std::string(translated(game->title)) : tr("Practice");
}

std::string name_of_player(const Record& record, int player) { return record.player(player).label(); }

std::string name_of_side(const Record& record, Side side) {
  const std::string first = name_of_player(record, side);
  return record.match()->rules.doubles ? first + " & " + name_of_player(record, side + 2) : first;
}

std::string ball_in_words(BallStyle style, physics::BallId ball) {
  return fmt::format(fmt::runtime(translated(style.game->face(ball, style.has_yellow).words)), ball);
}

std::string ruling_in_words(const Record& record) {
  if (record.match() == nullptr || !record.last) return "";
  return joined({cause_of(record), consequence_of(record)});
}

std::string reason_for_choice(const Record& record) {
  const Match& match = *record.match();
  if (!record.last) return "";
  const Match& before = *record.last->before.match();
  if (record.last->fault) return cause_of(record);
  if (!match.rules.game->has_pockets()) return joined({cause_of(record), tr("Your ball is touching another.")});
  if (!before.is_break) return tr("{} pushed out.", name_of_player(record, before.player()));
  return match.rules.game->groups ? tr("The 8 dropped on the break, and is back on the spot.")
                                  : tr("Fewer than three balls dropped or crossed the line.");
}

std::string foul_in_brief(Foul foul) {
  return std::string(translated(foul_words.at(static_cast<std::size_t>(foul)).brief));
}

std::string fouls_in_words(int fouls) { return counted(fouls, phrase("{} foul"), phrase("{} fouls")); }

std::string down_in_words(int balls) {
  constexpr std::array spelt{phrase("One down"), phrase("Two down"), phrase("Three down"), phrase("Four down")};
  if (balls < 1 || balls > std::ssize(spelt)) return counted(balls, phrase("{} ball down"), phrase("{} balls down"));
  return std::string(translated(spelt.at(balls - 1)));
}

std::string capitalised(std::string words) {
  if (!words.empty()) words.front() = static_cast<char>(std::toupper(static_cast<unsigned char>(words.front())));
  return words;
}

std::string rule_behind(const Turn& turn) {
  if (turn.timed_out) return tr("A shot has to be played before the clock runs out.");
  return std::string(translated(foul_words.at(static_cast<std::size_t>(turn.fault->foul)).rule));
}

std::string strike_in_words(const physics::Strike& strike) {
  const long side = std::lround(100 * strike.side);
  const long tenths = std::lround(10 * strike.speed);
  const std::string speed = tr("{}.{}", tenths / 10, tenths % 10);
  std::string words = tr("Struck at {} m/s, with no side.", speed);
  if (side < 0) words = tr("Struck at {} m/s, {}% to the left.", speed, -side);
  if (side > 0) words = tr("Struck at {} m/s, {}% to the right.", speed, side);
  const long height = std::lround(100 * strike.height);
  if (height == 0) return words;
  return joined({words, height < 0 ? tr("Draw {}%.", -height) : tr("Follow {}%.", height)});
}

std::string spin_in_words(const physics::Strike& strike) {
  constexpr double slight = 0.08;  // ball radii
  std::string height = strike.height > 0 ? tr("follow") : tr("draw");
  std::string side = strike.side > 0 ? tr("right side") : tr("left side");
  if (std::abs(strike.side) < slight) return std::abs(strike.height) < slight ? tr("no spin") : height;
  return std::abs(strike.height) < slight ? side : tr("{} and {}", height, side);
}

std::string result_in_words(const Record& record) {
  const Match& match = *record.match();
  const Outcome outcome = match.outcome ? *match.outcome : match.rack_outcome.value();
  if (!outcome.winner) return tr("A draw");
  const std::string name = name_of_side(record, *outcome.winner);
  if (match.outcome) return match.rules.doubles ? tr("{} win", name) : tr("{} wins", name);
  return fmt::format(fmt::runtime(translated(match.rules.game->words.won_by)), name);
}

std::string standing_of(const Record& record, Side side) {
  const Match& match = *record.match();
  const Discipline* game = match.rules.game;
  std::vector<std::string> parts;
  if (game->own_balls) parts.push_back(ball_in_words(record.terms.balls, side));
  if (game->scores_points()) parts.push_back(fmt::format("{} / {}", match.score.at(side), match.rules.target.at(side)));
  if (match.groups) {
    const Group group = match.groups->at(side);
    const auto left =
        std::ranges::count_if(match.balls, [&](const physics::Ball& ball) { return group_of(ball.id) == group; });
    const std::string cleared =
        match.rack_outcome ? group_in_words(game, group) : tr("on {}", ball_in_words(record.terms.balls, black_ball));
    parts.push_back(left > 0 ? tr("{}, {} left", group_in_words(game, group), left) : cleared);
  }
  if (const int fouls = match.fouls.at(side); fouls > 0) parts.push_back(fouls_in_words(fouls));
  if (match.rules.race_to > 1) {
    parts.push_back(
        tr("{}–{}, race to {}", match.racks_won.at(side), match.racks_won.at(other_side(side)), match.rules.race_to));
  }
  return fmt::format("{}", fmt::join(parts, " · "));
}

std::string label_of(Choice choice) {
  // In the order of Choice.
  constexpr std::array<std::string_view, choice_names.size()> labels{phrase("Play the balls as they lie"),
                                                                     phrase("Take the cue ball in baulk"),
                                                                     phrase("Take the cue ball behind the line"),
                                                                     phrase("Pass the shot back"),
                                                                     phrase("Play away"),
                                                                     phrase("Rack again, and break"),
                                                                     phrase("Spot the touching balls"),
                                                                     phrase("Rack again, and let them break")};
  return std::string(translated(labels.at(static_cast<std::size_t>(choice))));
}

}  // namespace baize::games::billiards
