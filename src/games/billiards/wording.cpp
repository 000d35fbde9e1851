#include "games/billiards/wording.hpp"

#include <cctype>
#include <cmath>
#include <vector>

#include <fmt/format.h>

#include "core/decimal.hpp"
#include "core/language.hpp"
#include "games/kit/messages.hpp"

namespace baize::games::billiards {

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

std::string down_in_words(int balls) {
  constexpr std::array spelt{phrase("One down"), phrase("Two down"), phrase("Three down"), phrase("Four down")};
  if (balls < 1 || balls > std::ssize(spelt)) return counted(balls, phrase("{} ball down"), phrase("{} balls down"));
  return std::string(translated(spelt.at(balls - 1)));
}

std::string capitalised(std::string words) {
  if (!words.empty()) words.front() = static_cast<char>(std::toupper(static_cast<unsigned char>(words.front())));
  return words;
}

std::string dotted(std::vector<std::string> parts) {
  std::erase(parts, "");
  return fmt::format("{}", fmt::join(parts, " · "));
}

std::string strike_in_words(const physics::Strike& strike) {
  const long side = std::lround(100 * strike.side);
  const std::string speed = decimal(strike.speed, 1);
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

std::string label_of(Choice choice) {
  // In the order of Choice.
  constexpr std::array<std::string_view, choice_names.size()> labels{phrase("Play the balls as they lie"),
                                                                     phrase("Take the cue ball in baulk"),
                                                                     phrase("Take the cue ball behind the line"),
                                                                     phrase("Pass the shot back"),
                                                                     phrase("Play away"),
                                                                     phrase("Go first"),
                                                                     phrase("Go second"),
                                                                     phrase("Rack again, and break"),
                                                                     phrase("Have the balls put back"),
                                                                     phrase("Spot the touching balls"),
                                                                     phrase("Rack again, and let them break")};
  return std::string(translated(labels.at(static_cast<std::size_t>(choice))));
}

std::string label_of(const Match& match, Choice choice) {
  if (match.lag && match.rules.game->has_pockets())
    return choice == Choice::play_first ? tr("Take the break") : tr("Let them break");
  if (match.rules.game->scoring != Scoring::frame) return label_of(choice);
  if (choice == Choice::pass_back) return tr("Make them play on");
  if (choice != Choice::accept) return label_of(choice);
  if (match.frame.free_ball) return tr("Play, with a free ball");
  return match.balls.front().id != physics::cue_ball ? tr("Play from the D") : label_of(choice);
}

std::string opening_in_words(const Record& record) {
  const Match& match = *record.match();
  const std::string name = name_of_player(record, match.player());
  if (match.lag) return tr("{} to lag.", name);
  return match.rules.game->has_pockets() ? tr("{} to break.", name) : tr("{} to start.", name);
}

}  // namespace baize::games::billiards
