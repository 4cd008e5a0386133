#include "engine/repair.hpp"
#include "tests/support/games.hpp"

namespace boardlog::testing {
namespace {

ReadOptions in_language(std::string_view name) {
  return {.piece_letters = piece_letters_of(name).value()};
}

TEST(PieceLetters, EachLanguageGivesTheSameGame) {
  const std::string english =
      "1. e4 d5 2. exd5 c6 3. dxc6 Nf6 (3... Qd7) 4. cxb7 Be6 5. bxa8=Q Rg8 6. Ke2 *";
  for (const Language& language : languages()) {
    const Read read = read_all(with_letters(english, language.letters), in_language(language.code));
    EXPECT_THAT(read.games, ElementsAre(read_one(english))) << language.code;
  }
  EXPECT_EQ(piece_letters_of("kdtls").value(), piece_letters_of("de").value());
  EXPECT_EQ(code_of(piece_letters_of("KKTLS")), "usage");
}

TEST(PieceLetters, WithNoFlagTheRefusalNamesIt) {
  EXPECT_THAT(read_all("1. e4 e5 2. Re2 Cf6 *").refusals,
              ElementsAre(HasSubstr("legal with ‹pieces› fr")));
  EXPECT_THAT(read_all("1. Sf3 Sf3 *").refusals, ElementsAre(HasSubstr("‹pieces›")));
}

TEST(PieceLetters, EnglishLettersPassOnlyWhereNoneCanBeMistaken) {
  EXPECT_THAT(read_all("1. Nf3 *", in_language("de")).games, SizeIs(1));
  EXPECT_THAT(read_all("1. Nf3 *", in_language("fr")).refusals,
              ElementsAre(HasSubstr("none of R D T F C")));
  EXPECT_THAT(read_all("1. Cf4 *", in_language("fr")).refusals,
              ElementsAre(HasSubstr("\"Cf4\": no knight")));
}

TEST(PieceLetters, AMendedGameKeepsItsLanguage) {
  const WrittenGame game = first_written("1. e4 e5 2. Cf9 Cc6 3. Cxe5 *", in_language("fr"));
  const Reading best = repair(game).readings.at(0);
  EXPECT_THAT(best.edits, ElementsAre(Edit{2, "Cf9", "Nf3"}));
  EXPECT_THAT(mended_text(game, best), HasSubstr("3. Cxe5"));
}

}  // namespace
}  // namespace boardlog::testing
