#include "engine/query/openings.hpp"

#include "engine/query/typed_line.hpp"
#include "tests/support/games.hpp"

namespace boardlog::testing {
namespace {

OpeningBook book_of(std::string_view text) {
  OpeningBook book;
  EXPECT_TRUE(book.add("book", source_of(text)));
  return book;
}

TEST(Openings, AGameTakesTheLastNamedPositionByAnyMoveOrder) {
  const std::string_view as_games =
      "[ECO \"B20\"] [Opening \"Sicilian\"] 1. e4 c5 *\n[ECO \"B27\"] [Opening \"Sicilian\"] "
      "[Variation \"Knight\"] 1. e4 c5 2. Nf3 *";
  const std::string_view as_table =
      "\xEF\xBB\xBFname\tECO\tpgn\r\nSicilian\tB20\t1. e4 c5\r\n\r\n\"Sicilian: Knight\"\tB27\t1. "
      "e4 c5 2. Nf3\r\n";
  for (const OpeningBook& book : {book_of(as_games), book_of(as_table)}) {
    EXPECT_EQ(book.of(read_one("1. Nf3 c5 2. e4 a6 *")).text(), "B27 Sicilian: Knight");
    EXPECT_EQ(book.of(read_one("[ECO \"B99\"] 1. e4 c5 2. a3 *")).text(), "B99 Sicilian");
    EXPECT_EQ(book.of(read_one("[ECO \"?\"] 1. d4 *")).text(), "");
  }
}

TEST(Openings, OnlyTheFirstThousandMovesAreLookedUp) {
  const OpeningBook book = book_of(R"([ECO "B20"] [Opening "Sicilian"] 1. e4 c5 *)");
  const auto after_shuffles = [&](std::size_t count) {
    return book.of(read_one("[Event \"E\"] " + repeated("Nf3 Nf6 Ng1 Ng8 ", count) + "e4 c5 *"))
        .eco;
  };
  EXPECT_EQ(after_shuffles(249), "B20");
  EXPECT_EQ(after_shuffles(250), "");
}

TEST(Openings, ABadBookIsRefusedAtItsLine) {
  EXPECT_THAT(OpeningBook()
                  .add("b", source_of("eco\tname\tpgn\nA\ta\t1. e4\nB\tb\t1. e5\n"))
                  .error()
                  .message,
              HasSubstr("b:3:"));
  EXPECT_THAT(OpeningBook().add("b", source_of("1. e4 *")).error().message,
              HasSubstr("no book of openings"));
}

TEST(TypedLine, TakesPastedTextOrAMoveToAnArgument) {
  const auto length_of = [](std::string_view game, const std::vector<std::string>& texts) {
    return read_line(kind_named(game).start(), texts).value().moves.size();
  };
  EXPECT_EQ(length_of("chess", {"1.e4 {best} c5!\n2. Nf3 (2. c3) 2… d6 1-0"}), 4);
  EXPECT_EQ(length_of("chess", {"1.", "e4", "c5", "2.Nf3"}), 3);
  EXPECT_EQ(length_of("yut", {"A BFBB", "1. a FFBB 2. B FFFF"}), 3);
  EXPECT_EQ(length_of("messenger", {"e2 e4 e7e5"}), 2);
  EXPECT_EQ(read_line(kind_named("chess").start(), std::vector<std::string>{"1. e4 e4"})
                .error()
                .facts.move,
            2);
}

}  // namespace
}  // namespace boardlog::testing
