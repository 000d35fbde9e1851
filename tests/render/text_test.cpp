#include "render/text.hpp"

#include <algorithm>
#include <string>
#include <vector>

#include <gtest/gtest.h>

namespace baize::render {
namespace text_test {

const std::string sentence = "Foul: the 12 was hit first. Solids have ball in hand.";

Text text_of(std::string words, double width_mm = 0) {
  return {.box = {{}, width_mm, 10}, .words = std::move(words), .capital_mm = 6, .colour = rgb(0xffffff)};
}

/// From the first inked column of some rows to past the last, in pixels.
struct Inked {
  int left = 0;
  int right = 0;
  int rows = 0;
};

Inked ink_of(const Bitmap& bitmap, int first_row, int end_row) {
  Inked ink{.left = bitmap.width};
  for (int y = first_row; y < end_row; ++y) {
    bool any = false;
    for (int x = 0; x < bitmap.width; ++x) {
      if (bitmap.rgba[4 * (y * bitmap.width + x) + 3] < 128) continue;
      ink = {std::min(ink.left, x), std::max(ink.right, x + 1), ink.rows};
      any = true;
    }
    ink.rows += any ? 1 : 0;
  }
  return ink;
}

std::vector<Inked> lines_of(const Text& text, double pixel_mm) {
  const Bitmap bitmap = rasterise(text, pixel_mm);
  const int count = measure(text).lines;
  const auto top_of = [&](int line) {
    return static_cast<int>(bitmap.height / 2.0 + (line - count / 2.0) * line_pitch * text.capital_mm / pixel_mm);
  };
  std::vector<Inked> lines;
  lines.reserve(count);
  for (int line = 0; line < count; ++line) lines.push_back(ink_of(bitmap, top_of(line), top_of(line + 1)));
  return lines;
}

TEST(Words, CapitalsAreAsHighAsAskedAndWidthGoesByTheLetters) {
  EXPECT_NEAR(lines_of(text_of("HE"), 0.1).at(0).rows, 60, 1);
  EXPECT_GT(measure(text_of("WWWW")).width_mm, 3 * measure(text_of("iiii")).width_mm);
  EXPECT_NEAR(measure(text_of("éèêë")).width_mm, measure(text_of("eeee")).width_mm, 0.1);
}

TEST(Words, TheyWrapWithinTheBoxAtSpaces) {
  EXPECT_EQ(measure(text_of(sentence)).lines, 1);
  const TextExtent wrapped = measure(text_of(sentence, 120));
  EXPECT_EQ(wrapped.lines, 2);
  EXPECT_LE(wrapped.width_mm, 120.5);
  EXPECT_DOUBLE_EQ(wrapped.height_mm, 2 * line_pitch * 6);
  EXPECT_FALSE(wrapped.word_broken || wrapped.shortened);
  EXPECT_TRUE(measure(text_of("Wolfeschlegelsteinhausen", 40)).word_broken);
}

TEST(Words, ABoxAsWideAsTheyWereMeasuredHoldsThem) {
  for (std::size_t length = 1; length <= sentence.size(); ++length) {
    const std::string words = sentence.substr(0, length);
    EXPECT_EQ(measure(text_of(words, measure(text_of(words)).width_mm)).lines, 1) << words;
  }
}

TEST(Words, AShortenedNameKeepsToOneLine) {
  Text name = text_of("Maximiliana Featherstonehaugh", 60);
  name.overflow = Overflow::shorten;
  const TextExtent extent = measure(name);
  EXPECT_EQ(extent.lines, 1);
  EXPECT_TRUE(extent.shortened);
  EXPECT_LE(extent.width_mm, 60.5);
}

TEST(Words, EachLineIsAligned) {
  Text text = text_of("HHHHHHHH\nHH", 100);
  text.align = Align::left;
  std::vector<Inked> lines = lines_of(text, 0.25);
  EXPECT_NEAR(lines[0].left, lines[1].left, 1);
  EXPECT_NEAR(lines_box(text).centre.x - lines_box(text).width_mm / 2, -50, 1e-6);
  text.align = Align::right;
  lines = lines_of(text, 0.25);
  EXPECT_NEAR(lines[0].right, lines[1].right, 1);
  EXPECT_NEAR(lines_box(text).centre.x + lines_box(text).width_mm / 2, 50, 1e-6);
  text.align = Align::centre;
  lines = lines_of(text, 0.25);
  EXPECT_NEAR(lines[0].left + lines[0].right, lines[1].left + lines[1].right, 2);
  EXPECT_EQ(lines_box(text).centre, GlassPoint{});
}

TEST(Words, LinesBreakInTheSamePlacesAtEveryResolution) {
  for (const double width_mm : {55.0, 71.0, 93.0}) {
    const Text text = text_of(sentence, width_mm);
    const std::vector<Inked> fine = lines_of(text, 0.1);
    for (const double pixel_mm : {0.25, 0.5, 0.75}) {
      const std::vector<Inked> coarse = lines_of(text, pixel_mm);
      for (std::size_t line = 0; line < fine.size(); ++line) {
        EXPECT_NEAR((coarse[line].right - coarse[line].left) * pixel_mm, (fine[line].right - fine[line].left) * 0.1, 2)
            << width_mm << " mm, " << pixel_mm << " mm a pixel, line " << line;
      }
    }
  }
}

TEST(Words, OtherScriptsHaveGlyphs) {
  for (const char* name : {"王小明", "さくら", "محمد", "שרה", "Дмитрий", "🎱", "Ann 和 محمد 🎉"}) {
    EXPECT_EQ(measure(text_of(name)).missing_glyphs, 0) << name;
    EXPECT_GT(lines_of(text_of(name), 0.25).at(0).rows, 12) << name;
  }
  EXPECT_EQ(measure(text_of("\U0010FFFD")).missing_glyphs, 1) << "no font has this one";
}

TEST(Words, AnEmojiKeepsItsColoursAndLettersTakeTheTexts) {
  const auto red_pixels = [](const char* words) {
    Text text = text_of(words);
    text.colour = rgb(0x0000ff);
    const std::vector<std::uint8_t> rgba = rasterise(text, 0.25).rgba;
    int count = 0;
    for (std::size_t at = 0; at < rgba.size(); at += 4) count += rgba[at] > 180 && rgba[at + 2] < 100 ? 1 : 0;
    return count;
  };
  EXPECT_GT(red_pixels("🔴"), 400);
  EXPECT_EQ(red_pixels("Ann"), 0);
}

TEST(Words, BadBytesAreShownAsReplacementsAndLoseNothingAfterThem) {
  const double replaced_mm = measure(text_of("Ann\uFFFDBo")).width_mm;
  for (const std::string& words : {std::string("Ann\xff") + "Bo", std::string("Ann\0Bo", 6)}) {
    EXPECT_DOUBLE_EQ(measure(text_of(words)).width_mm, replaced_mm);
    EXPECT_EQ(rasterise(text_of(words), 0.5).rgba, rasterise(text_of("Ann\uFFFDBo"), 0.5).rgba);
  }
}

TEST(Words, ANewlineBreaksALineButNotAName) {
  EXPECT_EQ(measure(text_of("Ann\nBo\n\nCy")).lines, 4);
  EXPECT_FALSE(measure(text_of("Ann\nBo")).word_broken);
  Text name = text_of("Ann\nBo", 100);
  name.overflow = Overflow::shorten;
  EXPECT_EQ(measure(name).lines, 1);
}

TEST(Words, NoneTakeNoWidth) {
  EXPECT_EQ(measure(text_of("")).width_mm, 0);
  EXPECT_EQ(lines_of(text_of(""), 0.5).at(0).rows, 0);
}

TEST(Words, AVeryLongTextIsBounded) {
  std::string words;
  while (words.size() < 1'000'000) words += "é ";
  for (const double width_mm : {0.0, 30.0}) {
    const Text text = text_of(words, width_mm);
    EXPECT_TRUE(measure(text).shortened);
    EXPECT_EQ(measure(text).missing_glyphs, 0);
    EXPECT_LT(measure(text).lines, 1000);
    const Bitmap bitmap = rasterise(text, 0.5);
    EXPECT_LE(std::max(bitmap.width, bitmap.height), 4096);
  }
}

}  // namespace text_test
}  // namespace baize::render
