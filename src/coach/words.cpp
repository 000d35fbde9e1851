#include "coach/words.hpp"

#include <algorithm>
#include <cmath>
#include <ranges>

#include "core/decimal.hpp"
#include "core/language.hpp"

namespace baize::coach {
namespace {

/// Side is told as the distance that the player can see on the glass.
double side_mm(const Review& review) {
  return std::abs(review.figures[Fault::unmeant_side].value().value) * review.ball.radius_mm;
}

/// For a review with no fault. It claims no more than was seen.
std::string praise(const Review& review) {
  const auto seen = [&](Fault fault) { return review.figures[fault].has_value(); };
  const auto good = [&](Fault fault) { return seen(fault) && excess(fault, *review.figures[fault]) <= 0; };
  if (std::ranges::none_of(every_fault, seen)) return tr("The camera saw too little of that stroke to judge it.");
  if (std::ranges::all_of(every_fault, good)) return tr("A fine stroke: steady, straight and through the ball.");
  return tr("Well struck. The camera saw nothing to mend.");
}

}  // namespace

std::string advice(Fault fault, const Review& review) {
  const double value = review.figures[fault].value().value;
  switch (fault) {
    case Fault::unmeant_side:
      return value > 0 ? tr("You hit {:.0f} mm right of your aim. Keep your bridge firm.", side_mm(review))
                       : tr("You hit {:.0f} mm left of your aim. Keep your bridge firm.", side_mm(review));
    case Fault::steering:
      return value > 0 ? tr("The tip steered {:.0f} mm to the right. Swing from the elbow alone.", value)
                       : tr("The tip steered {:.0f} mm to the left. Swing from the elbow alone.", -value);
    case Fault::slowing:
      return tr("You slowed by {:.0f}% into the ball. Start gently, then speed up.", 100 * value);
    case Fault::no_pause:
      return tr("You hardly paused. Stop at the ball before your last backswing.");
    case Fault::short_follow_through:
      return tr("The tip stopped {:.0f} mm after contact. Let it run through the ball.", value);
  }
  return {};
}

std::vector<std::string> verdict(const Review& review) {
  constexpr int most_lines = 3;
  if (review.faults.empty()) return {praise(review)};
  std::vector<std::string> lines;
  for (const Fault fault : review.faults | std::views::take(most_lines)) lines.push_back(advice(fault, review));
  return lines;
}

std::string figure_name(Fault fault) {
  constexpr ByFault<std::string_view> names{
      {phrase("Off aim"), phrase("Steering"), phrase("Slowing"), phrase("Stillness"), phrase("Follow-through")}};
  return std::string(translated(names[fault]));
}

std::string figure_words(Fault fault, const Review& review) {
  const auto& figure = review.figures[fault];
  if (!figure) return tr("not measured");
  if (fault == Fault::no_pause) return decimal(figure->value, 1) + " s";
  if (fault == Fault::short_follow_through) return fmt::format("{:.0f} mm", figure->value);
  if (std::abs(figure->value) <= figure->error) return tr("none seen");
  if (fault == Fault::slowing) return tr("{:.0f}%", 100 * figure->value);
  const double mm = fault == Fault::unmeant_side ? side_mm(review) : std::abs(figure->value);
  return figure->value > 0 ? tr("{:.0f} mm right", mm) : tr("{:.0f} mm left", mm);
}

}  // namespace baize::coach
