#include <string>
#include <vector>

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "core/files.hpp"
#include "core/json_reader.hpp"
#include "core/line_reader.hpp"
#include "core/text.hpp"
#include "support/scratch.hpp"

namespace baize {
namespace core_test {

using test::refusal;
using test::Scratch;
using testing::HasSubstr;

std::string parse_error(const std::string& text) {
  return refusal([&] { const JsonDocument document(text, "a.json"); });
}

TEST(Format, MigratesAnOlderVersionStepByStepAndRefusesANewerOne) {
  const Format format{.version_required = false,
                      .migrations = {[](nlohmann::json& root) { root["metres"] = root["feet"].get<double>() * 0.3048; },
                                     [](nlohmann::json& root) { root["mm"] = root["metres"].get<double>() * 1000; }}};
  for (const char* text : {R"({"feet": 10})", R"({"version": 2, "metres": 3.048})", R"({"version": 3, "mm": 3048})"}) {
    const JsonDocument document(text, "table.json", format);
    EXPECT_NEAR(document.root()["mm"].number(0, 9999), 3048, 1e-9) << text;
  }
  EXPECT_THROW(JsonDocument(R"({"version": 4})", "table.json", format), NewerFormat);
  EXPECT_THROW(JsonDocument("{}", "table.json", Format{}), InputError);
}

TEST(JsonReader, ReadsFilesAsPeopleSaveThem) {
  const JsonDocument document("\xEF\xBB\xBF// mine\r\n\r\n{\"Size\": 3, /* why */ \"kind\": \"RED\"}\r\n", "a.json");
  EXPECT_EQ(document.root()["size"].integer(0, 9), 3);
  EXPECT_EQ(document.root()["kind"].choice({"blue", "red"}), 1);
}

TEST(JsonReader, NamesThePlaceAndTheMend) {
  const JsonDocument document(R"({"a": {"b": [1, -2], "c\n": 0}})", "a.json");
  const JsonField a = document.root()["a"];
  EXPECT_EQ(refusal([&] { a["b"].items(2, 2)[1].number(0, 5); }), "a.json: a.b[1] is -2; give a number from 0 to 5");
  EXPECT_EQ(refusal([&] { a["b"].items(3, 4); }), "a.json: a.b has 2 items; give 3 to 4");
  EXPECT_EQ(refusal([&] { a["d"]; }), "a.json: a.d is missing; add it");
  EXPECT_EQ(refusal([&] { a.allow_only({"b", "e"}); }), R"(a.json: a."c\n" is not a known key; use b, e)");
  EXPECT_EQ(refusal([&] { a.text(); }), "a.json: a is an object; give text in double quotes");
}

TEST(JsonReader, SaysWhereTheSyntaxFails) {
  EXPECT_THAT(parse_error("{\n\"a\": [1, NaN]}"), HasSubstr("not JSON at line 2, column 10, in a[1];"));
  EXPECT_THAT(parse_error(R"({"a": {"b": 1e999}})"), HasSubstr("a.b is \"1e999\"; give a finite number"));
  EXPECT_THAT(parse_error("{\"a\": 1,\r\n}"), HasSubstr("line 2, column 1; take out the comma"));
  EXPECT_THAT(parse_error("[1, ]"), HasSubstr("take out the comma"));
  EXPECT_THAT(parse_error("```json\n{}\n```"), HasSubstr("take out the lines of ```"));
  EXPECT_THAT(parse_error("],"), HasSubstr("check the quotes"));
  EXPECT_THAT(parse_error(R"({"a": 1)"), HasSubstr("ends too soon"));
  EXPECT_THAT(parse_error(std::string("\xFF\xFE{\0}\0", 6)), HasSubstr("UTF-8"));
}

/// ASCII text as Windows saves it under the name "Unicode", or with the bytes the other way round.
std::vector<std::string> in_utf16(std::string_view text) {
  std::string little;
  std::string big;
  for (const char letter : text) {
    little += {letter, '\0'};
    big += {'\0', letter};
  }
  return {little, "\xFF\xFE" + little, big, "\xFE\xFF" + big};
}

TEST(JsonReader, SaysThatAFileIsNotUtf8) {
  for (const char* text : {"{\"a\": 1}", "\r\n{\"a\": 1}\r\n", "// mine\n{}"}) {
    for (const std::string& bytes : in_utf16(text)) EXPECT_THAT(parse_error(bytes), HasSubstr(": not UTF-8; save it"));
  }
  EXPECT_EQ(parse_error("{\n\"name\": \"Ren\xE9\"}"), "a.json, line 2: not UTF-8; save it as UTF-8 text");
  EXPECT_EQ(parse_error("{\"a\":\xA0 1}"), "a.json: not UTF-8; save it as UTF-8 text");
}

TEST(JsonReader, BlamesTheEncodingForNothingElse) {
  EXPECT_EQ(parse_error("// Ren\xE9\n{}"), "no error");
  EXPECT_THAT(parse_error("// Ren\xE9\n{\"a\": 1,}"), HasSubstr("take out the comma"));
  EXPECT_THAT(parse_error("{\"René\" 1}"), HasSubstr("check the quotes"));
}

TEST(LineReader, SaysThatAFileIsNotUtf8) {
  const Scratch scratch;
  for (const char* text : {"one\n", "\none\n", "# note\r\none\r\n"}) {
    for (const std::string& bytes : in_utf16(text)) {
      EXPECT_THAT(refusal([&] { LineReader(scratch.write("a", bytes)).next(); }), HasSubstr(": not UTF-8; save it"));
    }
  }
}

TEST(JsonReader, RefusesRepeatedKeysAndDeepNesting) {
  EXPECT_EQ(parse_error(R"({"a": 1, "A": 2})"), "a.json: A is given twice; keep one");
  EXPECT_EQ(parse_error(std::string(32, '[') + std::string(32, ']')), "no error");
  EXPECT_THAT(parse_error(std::string(100'000, '[')), HasSubstr("deeper than the limit of 32"));
}

TEST(LineReader, SkipsWhatIsNotARecordAndCountsEveryLine) {
  const Scratch scratch;
  LineReader reader(scratch.write("a", "\xEF\xBB\xBFone\r\n\r\n# note\n  // note\n two "));
  EXPECT_EQ(reader.next(), "one");
  EXPECT_EQ(reader.next(), "two");
  EXPECT_THAT(reader.place(), testing::EndsWith("a, line 5"));
  EXPECT_EQ(reader.next(), std::nullopt);
}

TEST(LineReader, TakesALineAtTheLimitAndNoLonger) {
  const Scratch scratch;
  const std::string longest(LineReader::max_line_bytes, 'x');
  LineReader reader(scratch.write("a", longest + "\n" + longest + "x\n"));
  EXPECT_EQ(reader.next()->size(), longest.size());
  EXPECT_THAT(refusal([&] { reader.next(); }), HasSubstr("line 2: longer than the limit"));
}

TEST(Files, AtomicWriteMakesFoldersFollowsLinksAndLeavesNoDraft) {
  const Scratch scratch;
  write_atomically(scratch / "new/file", "one");
  std::filesystem::create_symlink(scratch / "new/file", scratch / "link");
  write_atomically(scratch / "link", "two");
  EXPECT_EQ(read_file(scratch / "new/file", 3), "two");
  EXPECT_EQ(std::distance(std::filesystem::directory_iterator(scratch / "new"), {}), 1);
}

TEST(Files, AtomicWriteKeepsAPrivateFilePrivate) {
  using std::filesystem::perms;
  const Scratch scratch;
  const std::filesystem::path file = scratch.write("settings.json", "one");
  std::filesystem::permissions(file, perms::owner_read | perms::owner_write);
  write_atomically(file, "two");
  EXPECT_EQ(std::filesystem::status(file).permissions(), perms::owner_read | perms::owner_write);
}

TEST(Files, RefusalsNameTheCause) {
  const Scratch scratch;
  EXPECT_THAT(refusal([&] { read_file(scratch / "none", 9); }), HasSubstr("none: No such file"));
  EXPECT_THAT(refusal([&] { read_file(scratch.folder(), 9); }), HasSubstr("this is a folder"));
  EXPECT_THAT(refusal([&] { read_file(scratch.write("big", "four"), 3); }), HasSubstr("limit of 3 bytes"));
  EXPECT_THAT(refusal([&] { write_atomically(scratch.folder(), ""); }), HasSubstr("not an ordinary file"));
  EXPECT_THAT(refusal([&] { write_atomically(scratch / "big/file", ""); }), HasSubstr("Not a directory"));
}

TEST(Text, QuotedTextStaysOnOneLine) { EXPECT_EQ(quote("a\n\x1b\"\xff"), "\"a\\n\\u001b\\\"\xEF\xBF\xBD\""); }

}  // namespace core_test
}  // namespace baize
