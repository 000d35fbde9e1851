#include "ui/layout.hpp"

#include <cmath>
#include <random>

#include <gmock/gmock.h>

#include "render/text.hpp"
#include "ui/card.hpp"

namespace baize::ui {
namespace layout_test {

constexpr double tolerance_mm = 0.02;

/// Of every kind but a list, with words that may wrap.
Widget seeded_tree(std::mt19937& random, int depth) {
  const auto below = [&](unsigned count) { return static_cast<double>(random() % count); };
  Widget made;
  if (depth == 0) {
    made = random() % 2 == 0 ? canvas(1 + below(20), 1 + below(20), {})
                             : label(std::string("a bank off the end rail").substr(0, 1 + random() % 23));
  } else {
    std::vector<Widget> children(1 + random() % 3);
    for (Widget& child : children) child = seeded_tree(random, static_cast<int>(random() % depth));
    const double gap_mm = below(6);
    const std::array kinds{row(children, gap_mm), column(children, gap_mm), wrapped(children, gap_mm), stack(children),
                           grid(children, natural_width(stack(children)), gap_mm)};
    made = kinds.at(random() % kinds.size());
  }
  if (random() % 3 == 0) made = std::move(made).padded(below(5), below(5));
  return std::move(made).grown(below(3));
}

/// How far apart two upright boxes are, which is below 0 if they overlap.
double apart_mm(const render::Box& a, const render::Box& b) {
  return std::max(std::abs(a.centre.x - b.centre.x) - (a.width_mm + b.width_mm) / 2,
                  std::abs(a.centre.y - b.centre.y) - (a.height_mm + b.height_mm) / 2);
}

bool holds(const render::Box& outer, const render::Box& inner) {
  return std::abs(inner.centre.x - outer.centre.x) + inner.width_mm / 2 <= outer.width_mm / 2 + tolerance_mm &&
         std::abs(inner.centre.y - outer.centre.y) + inner.height_mm / 2 <= outer.height_mm / 2 + tolerance_mm;
}

void expect_laws(const std::vector<Cell>& cells) {
  const auto box_of_child = [&](const Widget& child) { return std::ranges::find(cells, &child, &Cell::widget)->box; };
  for (const Cell& cell : cells) {
    const Widget& widget = *cell.widget;
    EXPECT_GE(cell.box.height_mm, height_at(widget, cell.box.width_mm) - tolerance_mm);
    if (!widget.children) continue;
    const render::Box inside{cell.box.centre, cell.box.width_mm - 2 * widget.padding_mm.x,
                             cell.box.height_mm - 2 * widget.padding_mm.y};
    for (const Widget& child : *widget.children) {
      EXPECT_TRUE(holds(inside, box_of_child(child)));
      for (const Widget* earlier = widget.children->data(); earlier != &child && widget.flow != Widget::Flow::stack;
           ++earlier)
        EXPECT_GE(apart_mm(box_of_child(*earlier), box_of_child(child)), widget.gap_mm - tolerance_mm);
    }
  }
}

TEST(Layout, ChildrenStayInsideTheirParentsApartAndAsHighAsTheyNeed) {
  for (unsigned seed = 0; seed < 300 && !HasFailure(); ++seed) {
    SCOPED_TRACE(seed);
    std::mt19937 random(seed);
    const Widget tree = seeded_tree(random, 4);
    for (const double spare_mm : {0, 13, 200}) {
      const double width_mm = natural_width(tree) + spare_mm;
      const Placed placed{tree, {{}, width_mm, height_at(tree, width_mm) + spare_mm}};
      expect_laws(lay_out(placed));
    }
  }
}

TEST(Layout, IsTheSameAtEveryEdgeAndScale) {
  for (unsigned seed = 0; seed < 30; ++seed) {
    std::mt19937 random(seed);
    const Placed upright{seeded_tree(random, 3), {{}, 400, 300}};
    const std::vector<Cell> cells = lay_out(upright);
    for (const Edge edge : edges) {
      const Placed turned{upright.widget, {{40, -70}, 800, 600, Rail({}, edge).whole().angle}, 2};
      const std::vector<Cell> others = lay_out(turned);
      ASSERT_EQ(others.size(), cells.size());
      for (std::size_t index = 0; index < cells.size(); ++index) {
        const render::Box box = on_glass(turned, others[index].box);
        EXPECT_NEAR(distance(to_local(turned.box, box.centre), cells[index].box.centre * 2), 0, 1e-6);
        EXPECT_EQ(box.angle, turned.box.angle);
      }
    }
  }
}

TEST(Layout, SpareRoomIsSharedAsAsked) {
  const Placed placed{row({Widget{}.sized(20, 0), spacer().named("one"), spacer().grown(3).named("three")}, 5),
                      {{}, 110, 10}};
  EXPECT_NEAR(box_of(placed, "one")->width_mm, 20, tolerance_mm);
  EXPECT_NEAR(box_of(placed, "three")->width_mm, 60, tolerance_mm);
}

TEST(Layout, InANarrowRowWordsWrapAndANameIsShortenedButAnIconKeepsItsSize) {
  const std::string words = "a long line that will have to give way";
  const Placed placed{row({icon(Icon::cue, 10).named("icon"), label(words).named("words")}, 0), {{}, 90, 50}};
  EXPECT_EQ(box_of(placed, "icon")->width_mm, 10);
  EXPECT_NEAR(box_of(placed, "words")->width_mm, 80, tolerance_mm);
  EXPECT_GE(height_at(placed.widget, 90), 2 * render::line_pitch * least_capital_mm);
  EXPECT_DOUBLE_EQ(height_at(one_line(words), 80), render::line_pitch * least_capital_mm);
}

TEST(Layout, WrappedRowsAreEven) {
  const Widget five = wrapped(std::vector(5, Widget{}.sized(20, 10)), 0);
  const Placed placed{five, {{}, 85, 20}};
  const std::vector<Cell> cells = lay_out(placed);
  EXPECT_EQ(std::ranges::count(cells, 5, [](const Cell& cell) { return cell.box.centre.y; }), 3);
}

TEST(Layout, ALongListMakesOnlyTheRowsInSight) {
  std::vector<std::size_t> made;
  const auto make = [&](std::size_t index) {
    made.push_back(index);
    return Widget{};
  };
  const Placed placed{long_list("all", {15'000, 18, make}, 2), {{}, 100, 50}};
  lay_out(placed, {{"all", 20 * 7000 + 15}});
  EXPECT_THAT(made, testing::ElementsAre(7000, 7001, 7002, 7003));
}

TEST(Layout, ACardsOwnListScrollsAndWhatIsRoundItStays) {
  const Widget body = column({label("Stays").named("stays"), list("own", Widget{}.at_least(0, 5000))});
  const Placed placed = place({.title = "Title", .body = body}, {}, Edge::near);
  for (const Cell& cell : lay_out(placed)) EXPECT_EQ(cell.hidden_mm > 0, cell.widget->name == "own");
}

TEST(Layout, PagesKeepClearOfTheMenusButtonsOnScreensOfAnyShape) {
  for (const GlassSize picture : {GlassSize{465, 262}, GlassSize{}, GlassSize{800, 500}, GlassSize{1200, 514}}) {
    const Placed page = place({.body = list("all", {}), .whole_screen = true}, picture, Edge::near);
    for (const Edge edge : edges)
      EXPECT_GT(apart_mm(*box_of(page, "all"), Rail(picture, edge).menu_button()), 0) << picture.width_mm;
  }
}

}  // namespace layout_test
}  // namespace baize::ui
