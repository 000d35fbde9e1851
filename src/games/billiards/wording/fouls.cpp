// Each foul in words: briefly, as it happened, and as a rule.

#include <fmt/format.h>

#include "core/language.hpp"
#include "games/billiards/wording.hpp"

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
     phrase("In this game the cue ball may not jump a ball.")},
    {phrase("Wrong ball first"), phrase("Foul: {} was hit first."),
     phrase("The first ball hit has to be one that is on.")},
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
    {phrase("Two balls at once"), phrase("Foul: {} was hit together with another ball."),
     phrase("Only two reds, or a free ball and a ball on, may be hit at the same instant.")},
    {phrase("Wrong ball potted"), phrase("Foul: {} was pocketed."), phrase("Only a ball that is on may drop.")},
    {phrase("Behind the free ball"), phrase("Foul: the snooker is behind {}, the free ball."),
     phrase("The free ball may not be used to snooker your opponent.")},
    {phrase("No colour nominated"), phrase("Foul: no colour was nominated."),
     phrase("When it is not plain which colour you mean, tap it first.")},
    {phrase("Bad lag"), phrase("That lag is bad."),
     phrase("A lag meets the far cushion once, and keeps to its own half, clear of the sides and pockets.")},
}};

const FoulWords& words_for(Foul foul) { return foul_words.at(static_cast<std::size_t>(foul)); }

}  // namespace

std::string foul_in_brief(Foul foul) { return std::string(translated(words_for(foul).brief)); }

std::string fault_in_words(BallStyle style, const Fault& fault) {
  return fmt::format(fmt::runtime(translated(words_for(fault.foul).cause)), ball_in_words(style, fault.ball));
}

std::string fouls_in_words(int fouls) { return counted(fouls, phrase("{} foul"), phrase("{} fouls")); }

std::string rule_behind(const Turn& turn) {
  if (turn.timed_out) return tr("A shot has to be played before the clock runs out.");
  const Scoring scoring = turn.before.match()->rules.game->scoring;
  if (turn.fault->foul == Foul::weak_break && scoring == Scoring::to_target)
    return tr("Unless a called ball drops, the cue ball and two others have to reach a cushion.");
  if (turn.fault->miss) return tr("It is a miss when a ball on was in view, or there was a much easier way to one.");
  return std::string(translated(words_for(turn.fault->foul).rule));
}

std::string warning_in_words(const Match& match) {
  if (is_warned(match)) return tr("Another miss loses the frame.");
  const Discipline& game = *match.rules.game;
  if (!game.counts_fouls || !match.rules.options.three_fouls || match.fouls.at(match.turn) != 2) return "";
  return game.scores_points() ? tr("A third foul costs 15 points more.") : tr("A third foul loses the rack.");
}

}  // namespace baize::games::billiards
