#include "engine/query/pattern.hpp"

#include "engine/text/ascii.hpp"
#include "tests/fuzz/properties.hpp"
#include "tests/support/games.hpp"

namespace boardlog::testing {
namespace {

std::optional<std::size_t> find_pattern(std::string_view pattern, const Record& game,
                                        bool either_side = false) {
  return Pattern::read(game.kind(), pattern, either_side).value().find_in(game);
}

bool holds_at(std::string_view game, std::string_view fen, std::string_view pattern,
              bool either_side = false) {
  return find_pattern(pattern, {.start = from_fen(game, fen)}, either_side).has_value();
}

TEST(Pattern, CountsPiecesOnCellsFilesRanksAndColours) {
  const Record start = read_one("[Event \"e\"] *");
  for (const auto* pattern : {"Pp=16", "P@2=8", "P@c,e=2", "P@a-d=4", "B@light=1 B@f1", "N=n",
                              "R>Q", "K@1<=k@8", "turn:white", "Q=0 or q"})
    EXPECT_EQ(find_pattern(pattern, start), 0) << pattern;
  for (const auto* pattern : {"P@3", "B@dark@", "P<p", "turn:b", "K for 2", "K then k"}) {
    const auto read = Pattern::read(start.kind(), pattern);
    EXPECT_FALSE(read && read->find_in(start)) << pattern;
  }
}

TEST(Pattern, EachStepBeginsAfterTheLastHasEnded) {
  const Record game = read_one("1. e4 e5 2. Nf3 Nc6 3. Nxe5 Nxe5 4. Qh5 *");
  EXPECT_EQ(find_pattern("P@e4 for 3", game), 1);
  EXPECT_EQ(find_pattern("P@e4 for 3 then K", game), 4);
  EXPECT_EQ(find_pattern("next:Nxe5 then next:Nxe5", game), 5);
  EXPECT_EQ(find_pattern("N@f3 for 3", game), std::nullopt);
}

TEST(Pattern, MarksOnTheNextMoveAreDemands) {
  const Record game = read_one("1. e4 f5 2. Qh5+ g6 3. Nf3 gxh5 4. Nc3 a6 5. Nd4 a5 6. Ncb5 *");
  EXPECT_EQ(find_pattern("next:Qh5", game), 2);
  EXPECT_EQ(find_pattern("next:Qh5+", game), 2);
  EXPECT_EQ(find_pattern("next:Nb5", game), 10);
  for (const auto* pattern : {"next:Qxh5", "next:Nf3+", "next:Qh5#", "next:Bh5"})
    EXPECT_EQ(find_pattern(pattern, game), std::nullopt) << pattern;
}

TEST(Pattern, EitherSideSwapsTheColoursAndTurnsTheBoard) {
  const Record game = read_one("1. a3 e6 2. a4 Bd6 3. a5 Bxh2 *");
  EXPECT_EQ(find_pattern("next:Bxh7 P@e3 turn:w", game), std::nullopt);
  EXPECT_EQ(find_pattern("next:Bxh7 P@e3 turn:w", game, true), 5);
  EXPECT_EQ(find_pattern("next:22-18 w@22", read_one("1. 11-15 *"), true), 0);
  EXPECT_TRUE(holds_at("international", "W:W50:B27", "w@24", true));
  EXPECT_TRUE(holds_at("russian", "W:Wa1:Bf4", "w@c5", true));
  EXPECT_TRUE(holds_at("yut", "-,-,-,-,bang,bang,-,-", "ABCD@bang=2", true));
}

TEST(Pattern, EveryGameHasItsLettersAndPlaces) {
  EXPECT_TRUE(holds_at("checkers", "B:WK1,K2:BK32", "W=2 B=1 wb=0 W@1-4=2"));
  EXPECT_TRUE(holds_at("international", "W:W31-50:B1-20", "w@46-50=5 b@20 b@21=0"));
  EXPECT_TRUE(holds_at("brazilian", "W:Wa1,h2:BKb8", "w@a1 w@h B@8"));
  EXPECT_TRUE(holds_at("messenger", "4k3/8/8/8/8/8/8/2M1K3 w", "M@c1 m=0"));
  EXPECT_TRUE(holds_at("yut", "duet-do,home,-,-,-,-,-,-", "A@duet-do B@home abcd@waiting=4"));
}

TEST(Pattern, ARefusalPointsAtThePlace) {
  const std::vector<std::pair<std::string, std::uint64_t>> faults{
      {"P@d4 P@z9", 8},    {"X=1", 1},   {"P=>1", 2},     {"P for", 6},
      {"P then", 7},       {"or P", 1},  {"P@d4 iqq", 6}, {"next:Zz", 6},
      {"P greek-gift", 3}, {"P = 1", 3}, {"", 1}};
  for (const auto& [pattern, column] : faults) {
    const auto read = Pattern::read(kind_named("chess"), pattern);
    ASSERT_EQ(code_of(read), "bad_pattern") << pattern;
    EXPECT_EQ(read.error().facts.column, column) << pattern;
  }
  EXPECT_EQ(code_of(Pattern::read(kind_named("chess"), repeated("doubled-pawns ", 9))),
            "bad_pattern");
  EXPECT_EQ(code_of(Pattern::read(kind_named("chess"), repeated("P ", 1001))), "bad_pattern");
}

struct Example {
  std::string_view game;
  std::string_view name;
  std::string_view has_it;  ///< A FEN, and after a bar any moves from it.
  std::string_view near_miss;
};

constexpr auto examples = std::to_array<Example>({
    {"chess", "iqp", "4k3/4p3/8/8/3P4/8/8/4K3 w -", "4k3/4p3/8/8/3P4/4P3/8/4K3 w -"},
    {"chess", "hanging-pawns", "4k3/4p3/8/8/2PP4/8/8/4K3 w -", "4k3/4p3/8/8/2PP4/1P6/8/4K3 w -"},
    {"chess", "carlsbad", "4k3/8/2p5/3p4/3P4/4P3/8/4K3 w -", "4k3/8/2p1p3/3p4/3P4/4P3/8/4K3 w -"},
    {"chess", "maroczy-bind", "4k3/8/3p4/8/2P1P3/8/8/4K3 w -", "4k3/8/3p4/8/2PPP3/8/8/4K3 w -"},
    {"chess", "hedgehog", "4k3/8/pp1pp3/8/2P5/8/8/4K3 w -", "4k3/8/p2pp3/1p6/2P5/8/8/4K3 w -"},
    {"chess", "stonewall", "4k3/8/8/8/3P1P2/2P1P3/8/4K3 w -", "4k3/8/8/8/3P4/2P1PP2/8/4K3 w -"},
    {"chess", "french-chain", "4k3/8/4p3/3pP3/3P4/8/8/4K3 w -", "4k3/8/4p3/3p4/3PP3/8/8/4K3 w -"},
    {"chess", "doubled-pawns", "4k3/8/8/8/8/7P/7P/4K3 w -", "4k3/7p/8/8/8/8/7P/4K3 w -"},
    {"chess", "fianchetto", "4k3/8/8/8/8/6P1/6B1/6K1 w -", "4k3/8/8/8/8/6P1/6B1/4K3 w -"},
    {"chess", "opposite-castling", "4q1k1/8/8/8/8/8/8/2KQ4 w -", "2k1q3/8/8/8/8/8/8/2KQ4 w -"},
    {"chess", "bishop-pair", "2b1k3/8/8/8/8/8/8/2B1KB2 w -", "2b1kb2/8/8/8/8/8/8/2B1KB2 w -"},
    {"chess", "opposite-bishops", "2b1k3/8/8/8/8/8/8/2B1K3 w -", "2b1k3/8/8/8/8/8/8/4KB2 w -"},
    {"chess", "rooks-on-seventh", "4k3/R6R/8/8/8/8/8/4K3 w -", "4k3/R7/7R/8/8/8/8/4K3 w -"},
    {"chess", "pawn-ending", "4k3/8/8/8/8/8/4P3/4K3 w -", "4k3/8/8/8/8/8/4P3/4KN2 w -"},
    {"chess", "rook-ending", "r3k3/8/8/8/8/8/4P3/4K2R w -", "r3kn2/8/8/8/8/8/4P3/4K2R w -"},
    {"chess", "queen-ending", "3qk3/8/8/8/8/8/8/3QK3 w -", "4k3/8/8/8/8/8/8/3QK3 w -"},
    {"chess", "knight-ending", "1n2k3/8/8/8/8/8/8/1N2K3 w -", "2b1k3/8/8/8/8/8/8/1N2K3 w -"},
    {"chess", "bishop-ending", "2b1k3/8/8/8/8/8/8/2B1K3 w -", "1n2k3/8/8/8/8/8/8/2B1K3 w -"},
    {"chess", "bishop-against-knight", "1n2k3/8/8/8/8/8/8/2B1K3 w -",
     "2b1k3/8/8/8/8/8/8/1N2K3 w -"},
    {"chess", "greek-gift", "6k1/6pp/8/8/8/3B1N2/8/4K3 w -|Bxh7+ Kxh7 Ng5+",
     "6k1/6pp/8/8/8/3B1N2/8/4K3 w -|Bxh7+ Kf8 Ng5"},
    {"chess", "double-bishop-sacrifice", "6k1/6pp/8/8/8/3B4/1B6/4K3 w -|Bxh7+ Kxh7 Bxg7",
     "6k1/6pp/8/8/8/3B4/1B6/4K3 w -|Bxh7+ Kxh7 Bf6"},
    {"chess", "exchange-sacrifice", "r3k3/8/8/8/8/8/8/1N2K3 w -|Kf1 Kf8 Ke1 Ke8 Kf1 Kf8 Ke1",
     "r3k3/8/8/8/8/8/8/1N2K3 w -|Kf1 Kf8 Ke1 Ke8 Kf1 Kf8"},
    {"chess", "queen-sacrifice", "q3k3/8/8/8/8/8/8/1N2K3 w -|Kf1 Kf8 Ke1 Ke8 Kf1 Kf8 Ke1",
     "q3k3/8/8/8/8/8/8/1R2K3 w -|Kf1 Kf8 Ke1 Ke8 Kf1 Kf8 Ke1"},
    {"chess", "smothered-mate", "6rk/6pp/7N/8/8/8/8/4K3 w -|Nf7#",
     "5r1k/6pp/7N/8/8/8/8/4K3 w -|Nf7+"},
    {"checkers", "bridge", "B:W30,32:B1", "B:W30,31,32:B1"},
    {"checkers", "dog-hole", "B:W5:B1", "B:W5:B2"},
    {"checkers", "first-king", "B:WK1:B5", "B:WK1:B5,K32"},
    {"checkers", "piece-up", "B:W31,32:B1|1-5 32-28 5-9", "B:W32:B1|1-5 32-28 5-9"},
    {"checkers", "kings-ending", "B:WK1:BK32", "B:WK1:BK32,5"},
    {"checkers", "two-kings-to-one", "B:WK1,K2:BK32", "B:WK1,9:BK32"},
    {"checkers", "three-kings-to-one", "B:WK1,K2,K3:BK32", "B:WK1,K2:BK32"},
    {"international", "classical", "W:W27,28,32:B19,23,24", "W:W27,28,33:B19,23,24"},
    {"international", "outpost", "W:W24,50:B1|50-45 1-6 45-40", "W:W24,50:B1|50-45 1-6 24-20"},
    {"international", "long-diagonal", "W:WK46:B1", "W:WK47:B1"},
    {"russian", "stake", "W:Wc5,g1:Bh8|g1-h2 h8-g7 h2-g3", "W:Wc5,g1:Bh8|g1-h2 h8-g7 c5-b6"},
    {"russian", "long-diagonal", "W:WKa1:Bb8", "W:WKc1:Bb8"},
    {"go", "ponnuki", "5/2w2/1w1w1/2w2/5 b -", "5/1bw2/1w1w1/2w2/5 b -"},
    {"go", "empty-triangle", "5/2w2/1ww2/5/5 b -", "5/1bw2/1ww2/5/5 b -"},
    {"go", "bamboo-joint", "5/1w1w1/1w1w1/5/5 b -", "5/1wbw1/1w1w1/5/5 b -"},
    {"go", "cross-cut", "5/1bw2/1wb2/5/5 b -", "5/1bw2/1bw2/5/5 b -"},
    {"go", "three-three-invasion", "9/9/6w2/5b3/9/9/9/9/9 b -", "9/9/6b2/5w3/9/9/9/9/9 b -"},
    {"othello", "first-corner", "w7/8/8/3bw3/3wb3/8/8/8 w", "w6b/8/8/3bw3/3wb3/8/8/8 w"},
    {"othello", "four-corners", "w6w/8/8/3bw3/3wb3/8/8/w6w w", "w6w/8/8/3bw3/3wb3/8/8/w6b w"},
    {"othello", "wipeout", "8/8/8/3ww3/3ww3/8/8/8 b", "8/8/8/3bw3/3ww3/8/8/8 b"},
});

TEST(Pattern, EachNamedOneFindsItsExampleAndNotANearMiss) {
  const auto has = [](const Example& example, std::string_view text) {
    Record game{.start = from_fen(example.game, take_until(text, '|'))};
    while (!text.empty())
      game.moves.push_back(game.final_position().decide(take_word(text)).value());
    return find_pattern(example.name, game).has_value();
  };
  for (const Example& example : examples) {
    EXPECT_TRUE(has(example, example.has_it)) << example.name;
    EXPECT_FALSE(has(example, example.near_miss)) << example.name;
  }
  for (const GameKind kind : GameKind::all()) {
    for (const NamedPattern& named : named_patterns(kind)) {
      EXPECT_TRUE(Pattern::read(kind, named.name, true)) << named.name;
      EXPECT_GT(std::ranges::count(examples, named.name, &Example::name), 0) << named.name;
    }
  }
}

TEST(Pattern, RandomTextIsReadOrRefusedAtAColumn) {
  constexpr std::array parts{
      "P",   "p", "Ww", "A",  "@",   "d4",         "c",      "7",    "1-5",   "..",    ",",     "=",
      "<",   ">", "0",  "12", " ",   " ",          " then ", " or ", " for ", "next:", "turn:", "w",
      "Nf3", "x", "+",  "#",  "iqp", "greek-gift", "light",  "\xff", "é",     "32-28", "FFBB"};
  Random random(13);
  int read = 0;
  for (int n = 0; n < 6000; ++n) {
    std::string text;
    for (std::size_t length = 1 + random.below(6); length > 0; --length) text += random.pick(parts);
    ASSERT_EQ(broken_pattern_property(text), "") << text;
    read += Pattern::read(GameKind::usual(), text) ? 1 : 0;
  }
  EXPECT_GT(read, 50);
}

}  // namespace
}  // namespace boardlog::testing
