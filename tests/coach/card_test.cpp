#include "coach/card.hpp"

#include <cstdlib>
#include <variant>

#include <gmock/gmock.h>
#include <opencv2/imgcodecs.hpp>
#include <opencv2/imgproc.hpp>

#include "app/play/window.hpp"
#include "coach/words.hpp"
#include "core/decimal.hpp"
#include "core/language.hpp"
#include "player.hpp"
#include "render/renderer.hpp"
#include "ui/layout.hpp"
#include "ui/pane.hpp"

namespace baize::coach {
namespace card_test {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;

constexpr Player wild{.speed = 0.7, .pause_s = 0, .slowing = 0.4, .follow_through_mm = 10, .swerve_mm = -7};

std::vector<std::string> words_in(const render::Layer& layer) {
  std::vector<std::string> words;
  for (const auto& item : layer) {
    if (const auto* text = std::get_if<render::Text>(&item)) words.push_back(text->words);
  }
  return words;
}

Trends improving() {
  Trends trends;
  for (unsigned i = 0; i < 24; ++i) {
    const double rust = (1 - i / 24.0) * (0.7 + 0.3 * std::sin(2.4 * i));
    trends.add("Sam", review_of(Player{.pause_s = 0.7 - 0.8 * rust,
                                       .slowing = 0.45 * rust,
                                       .follow_through_mm = 90 - 100 * rust,
                                       .swerve_mm = 8 * rust,
                                       .noise = 1}
                                    .stroke(i)));
  }
  return trends;
}

TEST(Verdict, IsTheThreeMostHarmfulFaultsInBothLanguages) {
  load_phrases("data/languages");
  const Review review = review_of(wild.stroke());
  ASSERT_EQ(review.faults.size(), 5U);
  EXPECT_THAT(verdict(review),
              ElementsAre(HasSubstr("7 mm left of your aim"), HasSubstr("7 mm to the left"), HasSubstr("slowed")));
  EXPECT_THAT(advice(Fault::short_follow_through, review), HasSubstr("stopped 10 mm after"));
  const Speaking speaking(Language::french);
  EXPECT_THAT(advice(Fault::steering, review), HasSubstr("7 mm à gauche"));
  EXPECT_EQ(decimal(1.26, 1), "1,3");
}

TEST(Verdict, PraisesNoMoreThanWasSeen) {
  EXPECT_THAT(verdict(review_of(Player{}.stroke())), ElementsAre(HasSubstr("A fine stroke")));
  EXPECT_THAT(verdict(review_of(Player{.hook_mm = 5}.stroke())), ElementsAre(HasSubstr("saw nothing to mend")));
  EXPECT_THAT(verdict(Review{}), ElementsAre(HasSubstr("too little")));
  EXPECT_EQ(figure_words(Fault::steering, review_of(Player{.hook_mm = 2}.stroke())), "none seen");
}

bool is_shadow(const render::Layer::value_type& item) {
  const auto* shape = std::get_if<render::Shape>(&item);
  return shape != nullptr && shape->blur_mm > 0;
}

TEST(Card, FitsTheClothOfTheSmallestScreenWithItsFirstAdviceInAnyLanguage) {
  load_phrases("data/languages");
  const Trends trends = improving();
  const Review review = review_of(wild.stroke());
  for (const Language spoken : {Language::english, Language::french}) {
    const Speaking speaking(spoken);
    for (const GlassSize room : {GlassSize{390, 190}, GlassSize{190, 390}}) {
      const ui::Widget card = review_card(review, trends.of("Sam"), room);
      EXPECT_LE(ui::height_at(card, room.width_mm), room.height_mm);
      render::Layer layer;
      ui::draw(layer, {card, {{}, room.width_mm, room.height_mm}});
      EXPECT_THAT(words_in(layer), Contains(verdict(review).front()));
    }
  }
}

TEST(Card, StaysOnItsPlateFacingAnyEdge) {
  const Trends trends = improving();
  for (const Review& review : {Review{}, review_of(wild.stroke()),
                               review_of(Player{.speed = 5, .backswing_mm = 300, .hook_mm = 60, .fps = 30}.stroke())}) {
    for (int edge = 0; edge < 4; ++edge) {
      const GlassSize room{card_width_mm - 80.0 * edge, 500};
      const ui::Widget card = review_card(review, trends.of("Sam"), room);
      const render::Box plate{{80, -50}, room.width_mm, ui::height_at(card, room.width_mm), edge * Player::pi / 2};
      render::Layer layer;
      ui::draw(layer, {card, plate});
      std::erase_if(layer, is_shadow);
      EXPECT_THAT(words_in(layer), Contains(verdict(review).back()));
      for (const auto& item : layer) {
        const render::Box box = std::visit([](const auto& thing) { return thing.box; }, item);
        for (const double end : {-0.5, 0.5}) {
          const GlassPoint at = ui::to_local(plate, ui::from_local(box, {end * box.width_mm, end * box.height_mm}));
          ASSERT_LE(std::abs(at.x), plate.width_mm / 2 + 1e-6);
          ASSERT_LE(std::abs(at.y), plate.height_mm / 2 + 1e-6);
        }
      }
    }
  }
}

/// Draws a card, and counts its pixels of the colour of a warning. Set BAIZE_PICTURES to a folder to look at it.
int warning_pixels(const std::string& name, const Review& review, Trend trend) {
  ::setenv("SDL_VIDEODRIVER", "offscreen", 1);
  constexpr std::array size{1380, 630};
  const app::Window window(size);
  render::Renderer renderer;
  render::Scene scene{.picture = {460, 210}};
  ui::draw(scene.controls, {review_card(review, trend, {card_width_mm, 200}), {{}, card_width_mm, 200}});
  renderer.draw(scene, size[0], size[1]);
  render::Bitmap pixels = renderer.read_pixels();
  cv::Mat picture;
  cv::cvtColor(cv::Mat(pixels.height, pixels.width, CV_8UC4, pixels.rgba.data()), picture, cv::COLOR_RGBA2BGR);
  if (const char* folder = std::getenv("BAIZE_PICTURES"))
    cv::imwrite(fmt::format("{}/coach-{}.png", folder, name), picture);
  cv::Mat orange;
  cv::inRange(picture, cv::Scalar(80, 127, 245), cv::Scalar(105, 149, 255), orange);
  return cv::countNonZero(orange);
}

TEST(Card, WarnsOnlyOfFaults) {
  load_phrases("data/languages");
  EXPECT_EQ(warning_pixels("clean", review_of(Player{.speed = 2, .noise = 1}.stroke()), {}), 0);
  const Review review =
      review_of(Player{.speed = 0.8, .slowing = 0.3, .follow_through_mm = 60, .swerve_mm = 6, .noise = 1}.stroke());
  Trends trends = improving();
  trends.add("Sam", review);
  EXPECT_GT(warning_pixels("en", review, trends.of("Sam")), 1000);
  const Speaking speaking(Language::french);
  EXPECT_GT(warning_pixels("fr", review, trends.of("Sam")), 1000);
}

}  // namespace card_test
}  // namespace baize::coach
