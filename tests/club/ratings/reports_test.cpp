#include "club/ratings/reports.hpp"

#include <sstream>

#include <gmock/gmock.h>

#include "club/ratings/csv.hpp"
#include "club/ratings/score_sheet.hpp"
#include "core/local_time.hpp"
#include "support/scratch.hpp"

namespace baize::club {
namespace reports_test {

using testing::EndsWith;
using testing::HasSubstr;

std::string as_cell(const std::string& text) {
  const std::string all = Csv({text}, ',').text();
  return all.substr(3, all.size() - 5);
}

TEST(Spreadsheets, GetAByteOrderMarkAndRowsByRfc4180) {
  Csv csv({"name", "score"}, ',');
  csv.add({"Zoë \"Z\", 王", -17});
  csv.add({"two\nlines", {}});
  EXPECT_EQ(csv.text(), "\xEF\xBB\xBFname,score\r\n\"Zoë \"\"Z\"\", 王\",-17\r\n\"two\nlines\",\r\n");
  EXPECT_THAT(Csv({"a;b", 1}, ';').text(), EndsWith("\"a;b\";1\r\n"));
}

TEST(Spreadsheets, TakeNoNameForAFormula) {
  for (const std::string name : {"=1+1", "+33", "-Ann", "@home", "  =1", "＝1"}) EXPECT_EQ(as_cell(name), "'" + name);
  EXPECT_EQ(as_cell("\tAnn"), "\"'\tAnn\"");
  EXPECT_EQ(as_cell("a;=1+1;b"), "\"a;'=1+1;b\"");
  EXPECT_EQ(as_cell("a,\"=1"), "\"a,'\"\"=1\"");
  for (const std::string name : {"Jean-Luc", "A+", "O'Neil", "x=y", "Éloïse"}) EXPECT_EQ(as_cell(name), name);
}

std::vector<journal::Listed> some_games() {
  constexpr std::int64_t started = 1'751'328'000;
  return {{1,
           started,
           {"nine-ball", {{"=Ann", false, 4, {9, 6, 1, 3, 1}}, {"Zoë", true}}, {4, 3}, 50, true, false, {4, 3}}},
          {2, started, {"practice", {{"Zoë"}}, {}, 9}},
          {3, started, {"killer", {{"Zoë"}, {"computer:2"}, {""}}, {3, 1, 2}, 5}}};
}

TEST(ResultReports, GiveEachPlayerARowAndEachFigureAColumn) {
  const std::string when = minute_of(some_games()[0].started);
  const std::string csv = results_as_csv(some_games(), {});
  EXPECT_EQ(csv.substr(3),
            "id,started,season,game,name,opponents,result,racks_won,racks_lost,score,score_against,target,rated,best,"
            "attempts,pots,fouls,breaks,break_and_runs,points,innings\r\n"
            "1," +
                when +
                ",2025,nine-ball,'=Ann,Zoë,lost,4,3,4,3,,1,4,9,6,1,3,1,0,0\r\n"
                "1," +
                when +
                ",2025,nine-ball,Zoë,'=Ann,won,3,4,3,4,,1,0,,,,,,,\r\n"
                "3," +
                when +
                ",2025,killer,Zoë,computer:2,unfinished,0,,3,,,0,0,,,,,,,\r\n"
                "3," +
                when +
                ",2025,killer,computer:2,Zoë,unfinished,0,,1,,,0,0,,,,,,,\r\n"
                "3," +
                when + ",2025,killer,,Zoë & computer:2,unfinished,0,,2,,,0,0,,,,,,,\r\n");
}

TEST(ResultReports, AsJsonAreAScoreSheetThatGivesTheSameRatings) {
  std::vector<journal::Listed> games = some_games();
  games.push_back(games.front());
  games.back().summary.targets = {30, 20};
  std::istringstream lines(results_as_json(games, {}));
  ScoreSheet sheet;
  for (std::string line; std::getline(lines, line);) sheet.add(line, "");
  const Standings read = sheet.standings();
  const Ratings own(games, {});
  EXPECT_EQ(ratings_as_json(std::array{GameStandings{"", &read}}),
            ratings_as_json(std::array{GameStandings{"", &own.all_time("nine-ball")}}));
  EXPECT_EQ(read.racks(), 14);
}

TEST(ScoreSheets, TakeNamesAndKeysInAnyCaseAndLeaveTheComputerOut) {
  ScoreSheet sheet("nine-ball");
  sheet.add(R"({"players": ["Émile", "Bo"], "racks": [1500, 500], "note": "league"})", "");
  sheet.add(R"({"Players": ["bo ", "ÉMILE"], "RACKS": [500.0, 500], "game": "Nine-Ball"})", "");
  sheet.add(R"({"players": ["Bo", "Computer:3"], "racks": [9, 0]})", "");
  sheet.add(R"({"players": ["Bo", "Cy"], "racks": [9, 0], "game": "snooker"})", "");
  const Standings standings = sheet.standings();
  EXPECT_EQ(ratings_as_json(std::array{GameStandings{"", &standings}}),
            R"({"name":"Émile","rating":550,"racks":3000,"racks_won":2000,"rank":1,"provisional":false})"
            "\n"
            R"({"name":"Bo","rating":450,"racks":3000,"racks_won":1000,"rank":2,"provisional":false})"
            "\n");
}

TEST(ScoreSheets, RefuseABadLineWithItsPlace) {
  const auto refusal = [](const std::string& line) {
    return test::refusal([&] { ScoreSheet().add(line, "f, line 3"); });
  };
  EXPECT_THAT(refusal(R"({"players": ["Ann", "ann"], "racks": [5, 3]})"),
              HasSubstr("f, line 3: players[1] is the first player again"));
  EXPECT_THAT(refusal(R"({"players": [" ", "Bo"], "racks": [5, 3]})"), HasSubstr("players[0] is blank"));
  EXPECT_THAT(refusal(R"({"players": ["Ann", "Bo", "Cy"], "racks": [5, 3]})"), HasSubstr("line 3: players"));
  EXPECT_THAT(refusal(R"({"players": ["Ann", "Bo"]})"), HasSubstr("racks"));
  for (const std::string count : {"-1", "2.5", "1000001", "null"})
    EXPECT_THAT(refusal(R"({"players": ["Ann", "Bo"], "racks": [5, )" + count + "]}"), HasSubstr("racks[1]"));
}

}  // namespace reports_test
}  // namespace baize::club
