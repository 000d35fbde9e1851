#include "core/language.hpp"

#include <algorithm>
#include <array>
#include <functional>
#include <future>
#include <map>
#include <regex>
#include <set>
#include <string>
#include <vector>

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "core/files.hpp"
#include "core/input_error.hpp"
#include "core/json_reader.hpp"
#include "source_literals.hpp"

namespace baize {
namespace language_test {

namespace fs = std::filesystem;
using test::Literal;

class Languages : public testing::Test {
 protected:
  void SetUp() override { load_phrases("data/languages"); }
  void TearDown() override { set_language(Language::english); }

  static std::string on_another_thread() {
    return std::async(std::launch::async, [] { return tr("Cancel"); }).get();
  }
};

TEST_F(Languages, TheTablesLanguageIsEveryThreads) {
  EXPECT_EQ(tr("the clip {} has ended", "a.mp4"), "the clip a.mp4 has ended");
  set_language(Language::french);
  EXPECT_EQ(tr("the clip {} has ended", "a.mp4"), "la vidéo a.mp4 est terminée");
  EXPECT_STREQ(InputError("the clip {} has ended", "a.mp4").what(), "la vidéo a.mp4 est terminée");
  EXPECT_EQ(on_another_thread(), "Annuler");
}

TEST_F(Languages, OneThreadCanSpeakAnotherForAWhile) {
  set_language(Language::french);
  {
    const Speaking speaking(Language::english);
    EXPECT_EQ(tr("Cancel"), "Cancel");
    EXPECT_EQ(on_another_thread(), "Annuler");
  }
  EXPECT_EQ(tr("Cancel"), "Annuler");
}

TEST_F(Languages, AThreadGoesBackToWhatItWasSpeaking) {
  const Speaking outer(Language::french);
  {
    const Speaking inner(Language::english);
    EXPECT_EQ(tr("Cancel"), "Cancel");
  }
  EXPECT_EQ(tr("Cancel"), "Annuler");
}

TEST_F(Languages, AnUnknownPhraseStaysEnglishAndArgumentsAreLeftAlone) {
  set_language(Language::french);
  EXPECT_EQ(tr("No book has {} or {}", "Cancel", "{}"), "No book has Cancel or {}");
}

TEST_F(Languages, ACountAgreesWithItsNounAndInFrenchNoneIsSingular) {
  const auto shots = [] {
    return std::array{counted(0, "{} shot", "{} shots"), counted(1, "{} shot", "{} shots"),
                      counted(2, "{} shot", "{} shots")};
  };
  EXPECT_THAT(shots(), testing::ElementsAre("0 shots", "1 shot", "2 shots"));
  EXPECT_EQ(counted(3, "{1} has {0} life", "{1} has {0} lives", "Ann"), "Ann has 3 lives");
  set_language(Language::french);
  EXPECT_THAT(shots(), testing::ElementsAre("0 coup", "1 coup", "2 coups"));
}

std::vector<Literal> literals_of_src() {
  std::vector<Literal> all;
  for (const auto& file : fs::recursive_directory_iterator("src")) {
    if (file.path().extension() != ".cpp" && file.path().extension() != ".hpp") continue;
    std::ranges::move(test::literals_in(read_file(file.path(), 1 << 20)), std::back_inserter(all));
  }
  return all;
}

/// An InputError that is a whole sentence is for the owner at the table. The rest are for the command line.
bool is_said_by_the_table(const Literal& literal) {
  return literal.call == "tr" || literal.call == "phrase" ||
         (literal.call == "InputError" && literal.text.ends_with('.'));
}

/// Each field as its argument's number and its format, such as "1:.0f".
std::multiset<std::string> fields_of(const std::string& text) {
  static const std::regex braces(R"(\{\{|\}\}|\{(\d*)(:[^{}]*)?\}|[{}])");
  std::multiset<std::string> fields;
  std::size_t unnumbered = 0;
  for (std::sregex_iterator match(text.begin(), text.end(), braces); match != std::sregex_iterator(); ++match) {
    if (match->length() == 1) fields.insert("a stray brace");
    if (!(*match)[1].matched) continue;
    fields.insert((match->length(1) > 0 ? match->str(1) : std::to_string(unnumbered++)) + match->str(2));
  }
  if (unnumbered != 0 && unnumbered != fields.size()) fields.insert("fields with and without numbers");
  return fields;
}

TEST(PhraseFields, MayBeReorderedButNotLostChangedOrHalfNumbered) {
  const auto english = fields_of("{} of {:.0f} {{mm}}");
  EXPECT_EQ(fields_of("{1:.0f}, dont {0}"), english);
  for (const char* wrong : {"{}", "{:.0f} sur {}", "{} sur {1:.0f}", "{} sur {:.0f} }"}) {
    EXPECT_NE(fields_of(wrong), english) << wrong;
  }
}

TEST(SourceLiterals, AreJoinedAndKnowTheirCall) {
  const auto found = test::literals_in(R"source(
    // tr("a comment")
    a = tr(
        "one, "  /* "nor this" */
        "\"two\"\n", '"', 1'000, "three");
    b = R"x(a ")x" + str("four");)source");
  EXPECT_THAT(found, testing::ElementsAre(Literal{"tr", "one, \"two\"\n"}, Literal{"", "three"}, Literal{"", "a \""},
                                          Literal{"str", "four"}));
}

/// The files of one language, by its code.
class PhraseBook : public testing::TestWithParam<std::string_view> {
 protected:
  void SetUp() override {
    for (const auto& file : fs::directory_iterator(fs::path("data/languages") / GetParam())) {
      if (file.path().extension() != ".json") continue;
      const JsonDocument document(file.path());
      const JsonField root = document.root();
      for (const auto& [english, words] : root.value().items()) book.emplace(english, words);
    }
  }

  void note(const std::string& english, const std::string& words) {
    faults.insert(fmt::format("  {}: {},\n", nlohmann::json(english).dump(), nlohmann::json(words).dump()));
  }

  /// Lines that are ready for a phrase book.
  std::string listed() const {
    std::string lines = "\n";
    for (const std::string& line : faults) lines += line;
    return lines;
  }

  std::multimap<std::string, std::string> book;
  std::set<std::string> faults;
};

TEST_P(PhraseBook, HasEveryPhrase) {
  std::vector<Literal> said = literals_of_src();
  std::erase_if(said, std::not_fn(is_said_by_the_table));
  ASSERT_FALSE(said.empty());
  for (const Literal& literal : said) {
    const auto found = book.find(literal.text);
    if (found == book.end() || found->second.empty()) note(literal.text, "");
  }
  EXPECT_TRUE(faults.empty()) << "missing:" << listed();
}

/// The doctor's own words, and those of the readers and devices whose faults it passes on.
bool speaks_for_the_doctor(const fs::path& file) {
  constexpr std::array places{"src/app/doctor/",
                              "src/app/audio/stream.",
                              "src/app/audio/sound_system.",
                              "src/calibration/calibration.",
                              "src/config/setting",
                              "src/core/files.",
                              "src/core/json_reader.",
                              "src/touch/panel.",
                              "src/touch/stuck_point.",
                              "src/touch/evdev/device.",
                              "src/vision/camera/camera_watcher.",
                              "src/vision/camera/clip.",
                              "src/vision/camera/v4l2/"};
  return std::ranges::any_of(places, [&](const char* place) { return file.string().starts_with(place); });
}

TEST_P(PhraseBook, HasAllThatTheDoctorCanSay) {
  const std::regex words("[a-zA-Z]{2}.* | .*[a-zA-Z]{2}");
  const std::set<std::string> translating{"tr", "phrase", "InputError", "NewerFormat"};
  const std::set<std::string> never_on_the_table{". To mend it, ", "Software Rasterizer"};
  int phrases = 0;
  for (const auto& file : fs::recursive_directory_iterator("src")) {
    if (!file.is_regular_file() || !speaks_for_the_doctor(file.path())) continue;
    for (const Literal& literal : test::literals_in(read_file(file.path(), 1 << 20))) {
      const bool is_json = literal.text.find("\":") != std::string::npos;
      if (is_json || !std::regex_search(literal.text, words) || never_on_the_table.contains(literal.text)) continue;
      ++phrases;
      if (!translating.contains(literal.call) || !book.contains(literal.text)) note(literal.text, file.path());
    }
  }
  EXPECT_GT(phrases, 300);
  EXPECT_TRUE(faults.empty()) << "unmarked or missing:" << listed();
}

TEST_P(PhraseBook, KeepsEveryField) {
  for (const auto& [english, words] : book) {
    if (fields_of(english) != fields_of(words)) note(english, words);
  }
  EXPECT_TRUE(faults.empty()) << "the fields differ:" << listed();
}

TEST_P(PhraseBook, SaysEachPhraseOneWay) {
  for (const auto& [english, words] : book) {
    const auto [first, end] = book.equal_range(english);
    if (std::any_of(first, end, [&said = words](const auto& other) { return other.second != said; }))
      note(english, words);
  }
  EXPECT_TRUE(faults.empty()) << "the files disagree:" << listed();
}

TEST_P(PhraseBook, HasNothingThatTheCodeNoLongerSays) {
  std::set<std::string> written;
  for (const Literal& literal : literals_of_src()) written.insert(literal.text);
  for (const auto& [english, words] : book) {
    if (!written.contains(english)) note(english, words);
  }
  EXPECT_TRUE(faults.empty()) << "not in src:" << listed();
}

INSTANTIATE_TEST_SUITE_P(Each, PhraseBook, testing::ValuesIn(language_codes.begin() + 1, language_codes.end()),
                         [](const auto& code) { return std::string(code.param); });

}  // namespace language_test
}  // namespace baize
