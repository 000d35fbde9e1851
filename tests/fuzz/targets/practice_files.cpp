#include "coach/card.hpp"
#include "fuzz/targets/playing.hpp"
#include "fuzz/targets/targets.hpp"
#include "games/api/progress.hpp"
#include "games/billiards/options.hpp"
#include "games/billiards/practice/drill_file.hpp"
#include "games/billiards/practice/drill_screen.hpp"
#include "games/billiards/practice/practice_screen.hpp"
#include "ui/pane.hpp"

namespace baize::fuzz {

using namespace games::billiards;

void drill_file(std::string_view bytes) {
  const Drill drill = drill_in({"drill.json", std::string(bytes)});
  Record practice = opening_record(practice_name, {});
  if (drill.goal) {
    const auto back = [&](const games::Setup& setup) { return std::make_shared<PracticeScreen>(practice, setup); };
    play_with(std::make_unique<DrillScreen>(StoredDrill{"drills/drill.json", drill}, practice, back, games::Setup{}),
              bytes);
  } else if (drill.table == practice.terms.table) {
    practice.position.balls() = drill.balls;
    play_with(std::make_unique<PracticeScreen>(practice, games::Setup{}), bytes);
  }
}

void progress_file(std::string_view bytes) {
  games::GameFiles files;
  if (bytes.find("best") != std::string_view::npos) {
    files.put("progress/drills.json", std::string(bytes));
    const BestScores scores = best_scores_on(files);
    keep_best_scores(files, scores);
    return without_refusal([&] { expect(best_scores_on(files) == scores, "the best scores read back"); });
  }
  files.put(games::trends_name, std::string(bytes));
  const coach::Trends trends = games::trends_on(files);
  games::keep_trends(files, trends);
  without_refusal([&] { expect(games::trends_on(files) == trends, "the trends read back"); });
  render::Layer layer;
  const coach::Review review;
  const GlassSize room{coach::card_width_mm, 200};
  ui::draw(layer, {coach::review_card(review, trends.of("Ann"), room), {{}, room.width_mm, room.height_mm}});
}

}  // namespace baize::fuzz
