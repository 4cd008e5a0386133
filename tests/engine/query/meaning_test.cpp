// What names, results and openings mean.

#include <fmt/core.h>

#include "engine/query/filter.hpp"
#include "engine/query/likeness.hpp"
#include "engine/query/opening_search.hpp"
#include "engine/query/spellings.hpp"
#include "engine/query/standings.hpp"
#include "tests/support/games.hpp"

namespace boardlog::testing {
namespace {

struct Asking {
  std::string typed;
  std::vector<std::string> finds;
  std::vector<std::string> passes_over;
};

template <class Test>
void expect_answers(const std::vector<Asking>& askings) {
  for (const auto& [typed, finds, passes_over] : askings) {
    const Test test(typed);
    for (const std::string& name : finds) EXPECT_TRUE(test(name)) << typed << " in " << name;
    for (const std::string& name : passes_over) EXPECT_FALSE(test(name)) << typed << " in " << name;
  }
}

TEST(Names, OneWordFindsEveryNameThatHasItWhole) {
  expect_answers<NameTest>({{"tal", {"Tal, Mihail", "Tal", "Baron, Tal"}, {"Mittal, A", "Tal_99"}},
                            {"lagrave", {"Vachier-Lagrave,M"}, {}},
                            {"Vachier-Lagrave", {"Vachier Lagrave,M"}, {"Lagrave, Vachier"}},
                            {"van wely", {"Van Wely, Loek", "VanWely,L"}, {"Van Foreest,J"}},
                            {"v", {"Kramnik,V"}, {"Kramnik, Vladimir"}},
                            {"HÜBNER", {"Hubner,R", "Huebner, Robert"}, {}},
                            {"Huebner", {"Hübner, R."}, {}}});
}

TEST(Names, TheSurnameAgreesWholeAndOnlyGivenNamesMayBeCut) {
  const std::vector<std::string> goldins{"Goldin,A",  "Goldin, Alexander", "Alexander Goldin",
                                         "A. Goldin", "Goldin A",          "GM Alexander Goldin"};
  const std::vector<std::string> others{
      "Beliavsky, Alexander G", "Alexander G Beliavsky", "Goldin",
      "Goldinov, Alexander",    "Alexander Goldinov",    "Goldin,B"};
  expect_answers<NameTest>(
      {{"Goldin, Alexander", goldins, others},
       {"alexander goldin", goldins, others},
       {"Goldin Alexander", goldins, others},
       {"Adams, Michael",
        {"Adams,Mi", "Adams,M"},
        {"Adams, Mark", "Rohde, Michael A", "Adams, David M"}},
       {"Adams,Mi", {"Adams, Michael"}, {"Adams, Mark", "Adams,Michael:Keel,Tomas"}},
       {"Fischer, Robert James", {"Fischer,RJ", "Fischer, Robert"}, {"Fischer,RD", "Fischer,J"}},
       {"fischer,rj", {"Fischer, Robert James", "Fischer,RJ"}, {"Fischer, Rolf"}},
       {"Lutz, Carl", {}, {"Lutz,Ch"}},
       {"Fedoseev, Vladimir", {"Fedoseev,Vl3"}, {}},
       {"Fedoseev,Vl3", {}, {"Fedoseev,Vl1"}},
       {"Li Chao", {"Li, Chao", "Chao Li", "Li Chao2"}, {"Liang Chao", "Li Chaoyang"}},
       {"Wang Yue", {"Wang, Yue"}, {"Wang Yu", "Wang Hao"}},
       {"li li", {}, {"Li, Chao"}},
       {"duric stefan", {"Đurić, Stefan"}, {}},
       {"Таль м", {"Таль, Михаил"}, {}}});
}

TEST(Names, HandlesAndVersionsAreWhole) {
  expect_answers<NameTest>(
      {{"dark_rook", {"Dark_Rook"}, {"rook_dark", "Dark-Rook-99", "Dark-Rook", "Rook, Dark"}},
       {"rook", {}, {"Dark_Rook", "Dark-Rook"}},
       {"Quill 1.2", {"Quill 1.2"}, {"Quill 2.1", "Quill 1.2.1", "Quill 1", "Quill"}},
       {"=Anand,V", {"Anand,V"}, {"Anand, V", "anand,v", "Anand, Viswanathan"}}});
}

TEST(Names, ThousandsOfOneSurnameStillFindTheirOtherSpellings) {
  NameCounts counts{{"Smith, Mrmbxx", 1}};
  for (int n = 0; n < 2000; ++n) {
    const std::string given{static_cast<char>('a' + n % 26), static_cast<char>('a' + n / 26 % 26),
                            static_cast<char>('a' + n / 676)};
    counts[fmt::format("Smith, {0}{0}{0}", given)] = 2;
  }
  counts["Smith, Mrmbxx Q"] = 3;
  EXPECT_THAT(like_names(counts),
              ::testing::Contains(ElementsAre("Smith, Mrmbxx Q", "Smith, Mrmbxx")));
}

TEST(Results, EachSpellingGivesBothSidesPoints) {
  const std::vector<std::pair<Points, std::vector<std::string>>> spellings{
      {{1000, 0}, {"1-0", "2-0", "1:0", "1 - 0", "1–0", "10-0"}},
      {{500, 500}, {"½-½", "1-1", "0,5:0,5", "=", "1+ - 1-", "1- - 1+", "5-5"}},
      {{1000, 0, false}, {"+/-", "+:-", "+--", "+-", "1F-0F", "1-0 ff", "1-0 (forfeit)"}},
      {{0, 1000, false}, {"-/+", "-:+", "--+", "0F-1F", "0-2F"}},
      {{0, 0}, {"0-0"}},
      {{0, 0, false}, {"-/-", "-:-", "0F-0F"}},
      {{500, 0}, {"1/2-0", "½-0", "0.5-0"}},
      {{750, 250}, {"1 1/2 - 1/2"}},
      {{495, 505}, {"0.99-1.01"}},
      {{400, 600}, {"4-6"}}};
  for (const auto& [points, texts] : spellings) {
    for (const std::string& text : texts) EXPECT_EQ(points_of(text), points) << text;
  }
  for (const char* text : {"", "*", "?", "-", "--", "---", "3-1", "1/0", "11-15", "1-0-1", "won"})
    EXPECT_FALSE(points_of(text)) << text;
  EXPECT_EQ(points_of("4-6")->outcome(), Outcome::draw);
  EXPECT_EQ(points_of("1-9")->outcome(), Outcome::nil_one);
}

TEST(Results, AFilterForAWinTakesInForfeitsButNotTheOtherWayRound) {
  const auto finds = [](const char* wanted, const char* result) {
    return Filter{.result = wanted}.matches(Record{.tags = {{"Result", result}}});
  };
  EXPECT_TRUE(finds("1-0", "+/-"));
  EXPECT_TRUE(finds("+:-", "1F-0F"));
  EXPECT_FALSE(finds("+/-", "1-0"));
  EXPECT_TRUE(finds("0-0", "-/-"));
  EXPECT_FALSE(finds("*", "0-0"));
}

TEST(OpeningNames, WordsMatchInAnyOrderAndSpelling) {
  expect_answers<OpeningTest>(
      {{"Grünfeld", {"Gruenfeld: exchange variation", "Grünfeld Defense", "Neo-Grunfeld"}, {}},
       {"Petroff",
        {"Petrov's defence", "Russian Game: Classical Attack"},
        {"QGD: Petrosian variation"}},
       {"Najdorf Sicilian", {"Sicilian: Najdorf, 6.Bg5"}, {"Sicilian: dragon"}},
       {"Sicilian Defense: Najdorf Variation", {"Sicilian: Najdorf"}, {"Sicilian defence"}},
       {"Queen's Gambit Declined",
        {"QGD: 4.Nf3", "QGD Slav", "Semi-Slav Defense"},
        {"QGA", "Benko gambit declined"}},
       {"qgd", {"Queen's Gambit Declined: Exchange Variation"}, {"Queen's Gambit Accepted"}},
       {"Kings Gambit", {"KGA: Fischer defence"}, {"King's pawn game: Latvian gambit"}},
       {"King's Indian Defense", {"King's Indian: Saemisch"}, {"Reti: King's Indian attack"}},
       {"English Opening", {"English: symmetrical"}, {"Sicilian: Najdorf, English attack"}},
       {"Italian Game",
        {"Giuoco Piano", "Two knights defence"},
        {"Caro-Kann: two knights variation"}},
       {"Kan", {"Sicilian: Kan"}, {"Caro-Kann"}},
       {"sicil", {"Sicilian"}, {}},
       {"=Sicilian: Najdorf", {"Sicilian: Najdorf"}, {"Sicilian: Najdorf, 6.Bg5", "Sicilian"}}});
}

/// Each row as "name points".
std::vector<std::string> standings_of(const std::vector<std::string>& games) {
  Standings standings;
  for (const std::string& tags : games) standings.add(1, Header::of(read_one(tags + " *")));
  std::vector<std::string> rows;
  for (const Standing& row : standings.ranked().players)
    rows.push_back(fmt::format("{} {}", row.name, row.points));
  return rows;
}

std::string pairing(int round, std::string_view white, std::string_view black,
                    std::string_view more = "") {
  return fmt::format(R"([Round "{}"] [White "{}"] [Black "{}"] [Result "1-0"] {})", round, white,
                     black, more);
}

TEST(Crosstables, OnePlayerHasOneRowAndAByeNone) {
  EXPECT_THAT(standings_of({pairing(1, "Orlin, Petra", "BYE"), pairing(2, "Orlin,Petra", "Vask, H"),
                            pairing(3, "Petra Orlin", "Vask, Hugo"), pairing(4, "Orlin,P", "bye")}),
              ElementsAre("Orlin, Petra 4000", "Vask, Hugo 0"));
  EXPECT_THAT(standings_of({pairing(1, "Orlin, Petra", "Vask, Hugo", R"([WhiteFideId "7"])"),
                            pairing(2, "Keel, Petra", "Vask, Hugo", R"([WhiteFideId "7"])")}),
              ElementsAre("Orlin, Petra 2000", "Vask, Hugo 0"));
}

TEST(Crosstables, NamesakesKeepTheirOwnRows) {
  EXPECT_THAT(standings_of({pairing(1, "Li, Wei", "Vask, Hugo", R"([WhiteFideId "7"])"),
                            pairing(2, "Li, Wei", "Vask, Hugo", R"([WhiteFideId "8"])")}),
              SizeIs(3));
  EXPECT_THAT(
      standings_of({pairing(1, "Orlin,P", "Keel, T"), pairing(1, "Orlin, Petra", "Vask, H")}),
      SizeIs(4));
  EXPECT_THAT(standings_of({pairing(1, "Orlin,P", "BYE"), pairing(2, "Orlin, Petra", "BYE"),
                            pairing(3, "Orlin, Paul", "BYE")}),
              SizeIs(3));
  EXPECT_THAT(standings_of({pairing(1, "Quill", "BYE"), pairing(2, "Quill dev", "BYE"),
                            pairing(3, "Quill 1.2", "BYE"), pairing(4, "Quill 2.1", "BYE")}),
              SizeIs(4));
}

std::vector<std::vector<std::int64_t>> copies_among(const std::vector<std::string>& games) {
  LikenessFinder finder;
  std::int64_t id = 0;
  for (const std::string& tags : games)
    finder.add(++id,
               LikenessFinder::Sketch::of(read_one(tags + R"([Date "2024.05.11"] )" +
                                                   repeated("Nf3 Nf6 Ng1 Ng8 ", 12) + "1-0")));
  return finder.groups();
}

TEST(Likeness, GamesOfAnEngineMatchAreNotCopies) {
  const std::string first =
      pairing(1, "Quill dev", "Quill dev new", R"([GameStartTime "10:00:01"])");
  for (const std::string& other :
       {pairing(1, "Quill dev new", "Quill dev"), pairing(1, "Quill", "Quill dev new"),
        pairing(1, "Quill dev 2.0", "Quill dev new"),
        pairing(1, "Quill dev", "Quill dev new", R"([GameStartTime "10:00:32"])")})
    EXPECT_THAT(copies_among({first, other}), IsEmpty()) << other;
  EXPECT_THAT(copies_among({first, pairing(1, "Quill dev", "Quill dev new")}), SizeIs(1));
}

TEST(Likeness, ACopyIsFoundAmongHundredsOfGamesWithItsMoves) {
  std::vector<std::string> games;
  for (int n = 0; n < 300; ++n) {
    games.push_back(pairing(1, "MateBot", fmt::format("player{}", n)));
    games.push_back(pairing(n + 1, "Quill 1.2", "Quill 1.3"));
  }
  games.push_back(pairing(1, "matebot", "Player7"));
  games.push_back(pairing(9, "Quill 1.2", "Quill 1.3", R"([Annotator "A"])"));
  EXPECT_THAT(copies_among(games), ElementsAre(ElementsAre(15, 601), ElementsAre(18, 602)));
}

}  // namespace
}  // namespace boardlog::testing
