#include "games/billiards/house.hpp"

#include "core/language.hpp"

namespace baize::games::billiards {
namespace {

using config::Setting;

Setting house_switch(std::string_view key, std::string_view question, bool usual = false, int rank = 0) {
  const auto label = [question](double answer) {
    return answer != 0 ? tr("{}: yes", translated(question)) : tr("{}: no", translated(question));
  };
  return {.key = key, .usual = usual ? 1.0 : 0.0, .label = label, .kind = Setting::Kind::yes_or_no, .rank = rank};
}

/// A label that is one of these phrases.
std::function<std::string(double)> phrase_among(std::vector<std::string_view> phrases) {
  return [phrases = std::move(phrases)](double index) {
    return std::string(translated(phrases.at(static_cast<std::size_t>(index))));
  };
}

/// The lobby offers these beside the three presets. The usual values are the rule books'.
std::vector<Setting> house_rules() {
  return {{.key = "calls",
           .label = phrase_among({phrase("Call every ball"), phrase("Call only the 8"), phrase("Call nothing")}),
           .words = {"all", "eight", "none"}},
          house_switch("eight_on_break_wins", phrase("The 8 on the break wins")),
          house_switch("scratch_on_eight_loses", phrase("A scratch on the 8 loses")),
          house_switch("kitchen_after_scratch", phrase("Behind the line after a scratch")),
          house_switch("rail_rule", phrase("A ball must reach a cushion"), true),
          house_switch("three_fouls", phrase("Three fouls lose nine-ball"), true),
          house_switch("three_ball_break", phrase("Three-ball break in nine-ball")),
          house_switch("equalising_inning", phrase("Equalising inning in carom"), true, 1),
          house_switch("one_on_the_spot", phrase("The 1 is racked on the spot"))};
}

/// 0 leaves the table its own.
double read_restitution(const JsonField& field) { return field.is_null() ? 0 : field.number(0.1, 1); }

double read_shot_clock(const JsonField& field) {
  const int seconds = field.integer(0, 600);
  if (seconds > 0 && seconds < 10) field.refuse("is too short; give 10 or more, or 0 for none");
  return seconds;
}

}  // namespace

std::span<const Setting> house_settings() {
  static const std::vector<Setting> all{
      {.key = "physics",
       .label = phrase_among({phrase("Physics: real"), phrase("Physics: classic")}),
       .words = {"real", "classic"}},
      {.key = "cushion_restitution", .read = read_restitution},
      house_switch("miscues", phrase("Miscues")),
      {.key = "preset",
       .label = [name = phrase_among({phrase("League rules"), phrase("Bar rules"), phrase("Family rules"),
                                      phrase("House rules")})](double index) { return tr("Usually: {}", name(index)); },
       .words = {"league", "bar", "family", "house"},
       .rank = -1},
      {.key = "rules", .label = phrase_among({phrase("House rules")}), .members = house_rules(), .rank = -1},
      {.key = "shot_clock_seconds",
       .stops = {0, 30, 45, 60},
       .label = [](double s) { return s > 0 ? tr("Shot clock: {} s", static_cast<int>(s)) : tr("Shot clock: off"); },
       .kind = Setting::Kind::whole_number,
       .read = read_shot_clock}};
  return all;
}

}  // namespace baize::games::billiards
