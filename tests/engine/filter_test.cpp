#include "engine/query/filter.hpp"

#include "engine/text/csv.hpp"
#include "engine/text/dates.hpp"
#include "engine/text/unicode.hpp"
#include "tests/support/games.hpp"

namespace boardlog::testing {
namespace {

TEST(Dates, UsualSpellingsAreUnderstood) {
  for (const auto* text : {"2019.03.25", "2019-3-25", "20190325", "25/03/2019", "3/25/2019",
                           "25 March 2019", "Mar 25th, 2019", "2019-03-25T10:00"}) {
    EXPECT_EQ(read_date(text), (DateRange{20190325, 20190325})) << text;
  }
  EXPECT_EQ(read_date("1988.??.??"), (DateRange{19880101, 19881231}));
  EXPECT_EQ(read_date("2020-02"), (DateRange{20200201, 20200229}));
  for (const auto* text : {"", "?", "????.??.??", "2019.13.01", "2019.02.29", "1/2/03"})
    EXPECT_FALSE(read_date(text)) << text;
}

TEST(Dates, DayAndMonthAreNeverGuessed) {
  const Record game{.tags = {{"Date", "07/03/2019"}}};
  EXPECT_TRUE((Filter{.since = 20190301, .until = 20190731}.matches(game)));
  EXPECT_FALSE((Filter{.since = 20190501}.matches(game)));
  EXPECT_FALSE((Filter{.until = 20190501}.matches(game)));
}

TEST(Filter, PlayersMatchInAnyCaseAndResultsInAnySpelling) {
  const Record game{.tags = {{"white", "Żuk"}, {"Black", "ИВАН"}, {"Result", "1-1"}}};
  EXPECT_TRUE((Filter{.player = "żU"}.matches(game)));
  EXPECT_TRUE(
      (Filter{.player = "иван", .tags = {{"White", "Żuk"}}, .result = "1/2-1/2"}.matches(game)));
  EXPECT_FALSE((Filter{.player = "zuk"}.matches(game)));
  EXPECT_FALSE((Filter{.result = "1-0"}.matches(game)));
}

TEST(MoveNumbers, PairsCountFromTheGamesOwnStart) {
  const Record chess = read_one("[FEN \"7k/8/8/8/8/8/8/K7 b - - 0 20\"] Kh7 Kb1 Kh8");
  EXPECT_THAT((std::vector{*find_move(chess, "20b"), *find_move(chess, "21w"),
                           *find_move(chess, "-1"), *find_move(chess, "-3")}),
              ElementsAre(1, 2, 2, 0));
  EXPECT_THAT(find_move(chess, "20w").error().message, HasSubstr("20b to 21b"));
  EXPECT_THAT(find_move(chess, "4").error().message, HasSubstr("0 to 3"));
  EXPECT_EQ(*find_move(read_one("1. 11-15 22-18"), "1w"), 2);
  EXPECT_FALSE(find_move(read_one("A BFBB"), "1w"));
}

TEST(Text, CsvKeepsALineBreakInsideQuotes) {
  std::string row;
  write_csv_row({"one\ntwo\x1b\n", "a\r\n\nb\rc", "\n=1+1"}, row);
  EXPECT_EQ(row, "\"one\ntwo\\x1b\n\",\"a\n\nb c\",\"'\n=1+1\"\n");
}

TEST(Text, CsvFieldsCannotBecomeFormulas) {
  std::string row;
  write_csv_row({"=1+1", " @x", "-2", "a,\"b\"", "-,-,mo", "-,=cmd"}, row);
  EXPECT_EQ(row, "'=1+1,' @x,'-2,\"a,\"\"b\"\"\",\"-,-,mo\",\"'-,=cmd\"\n");
}

TEST(Text, ControlCharactersAreShownNotSent) {
  EXPECT_EQ(printable("é\x1b[2J\u009b\xff"), "é\\x1b[2J\\xc2\\x9b\\xff");
  EXPECT_EQ(fit("高文龙", 4), "高… ");
}

}  // namespace
}  // namespace boardlog::testing
