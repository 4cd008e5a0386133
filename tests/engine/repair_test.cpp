#include "engine/repair.hpp"

#include "engine/logs/archive_writer.hpp"
#include "engine/logs/contest_writer.hpp"
#include "tests/support/games.hpp"

namespace boardlog::testing {
namespace {

constexpr std::string_view opera =
    "1. e4 e5 2. Nf3 d6 3. d4 Bg4 4. dxe5 Bxf3 5. Qxf3 dxe5 6. Bc4 Nf6 7. Qb3 Qe7 8. Nc3 c6 9. Bg5 "
    "b5 10. Nxb5 cxb5 "
    "11. Bxb5+ Nbd7 12. O-O-O Rd8 13. Rxd7 Rxd7 14. Rd1 Qe6 15. Bxd7+ Nxd7 16. Qb8+ Nxb8 17. Rd8# "
    "1-0";

std::string with(std::string_view text, std::string_view old, std::string_view changed) {
  return std::string(text).replace(text.find(old), old.size(), changed);
}

/// Also holds every reading to the promise that its text imports, to its own final position.
Repair repaired(std::string_view text, std::size_t most = 5) {
  const WrittenGame game = first_written(text, {.marks_gaps = true});
  Repair found = repair(game, most);
  for (const Reading& reading : found.readings) {
    const Record imported = read_one(mended_text(game, reading));
    EXPECT_EQ(imported.moves, reading.record.moves);
    EXPECT_EQ(imported.final_position(), reading.record.final_position());
  }
  return found;
}

std::vector<Edit> edits_that_restore_the_opera(std::string_view damaged) {
  const Reading best = repaired(damaged).readings.at(0);
  EXPECT_EQ(best.record.moves, read_one(opera).moves) << damaged;
  return best.edits;
}

TEST(Repair, ASoundGameNeedsNone) { EXPECT_FALSE(repaired(opera).fault); }

TEST(Repair, FillsUnreadableMovesAndCharacters) {
  EXPECT_THAT(edits_that_restore_the_opera(with(opera, "Nf6", "??")),
              ElementsAre(Edit{11, "??", "Nf6"}));
  EXPECT_THAT(edits_that_restore_the_opera(with(opera, "Nf3", "N_3")),
              ElementsAre(Edit{2, "N_3", "Nf3"}));
  EXPECT_THAT(edits_that_restore_the_opera(with(opera, "O-O-O", "O-___")), SizeIs(1));
}

TEST(Repair, MendsAWrongLetterAndAMissingDisambiguation) {
  EXPECT_THAT(edits_that_restore_the_opera(with(opera, "Qb3", "Rb3")),
              ElementsAre(Edit{12, "Rb3", "Qb3"}));
  EXPECT_THAT(edits_that_restore_the_opera(with(opera, "Nbd7", "Nd7")),
              ElementsAre(Edit{21, "Nd7", "Nbd7"}));
}

TEST(Repair, LooksBackForAMistakeThatWasLegal) {
  EXPECT_THAT(edits_that_restore_the_opera(with(opera, "c6", "c5")),
              ElementsAre(Edit{15, "c5", "c6"}));
  EXPECT_THAT(edits_that_restore_the_opera(with(opera, "Nc3", "Nd2")),
              ElementsAre(Edit{14, "Nd2", "Nc3"}));
}

TEST(Repair, MendsMovesLeftOutOrWrittenTwice) {
  EXPECT_THAT(edits_that_restore_the_opera(with(opera, " Qe7", "")),
              ElementsAre(Edit{13, std::nullopt, "Qe7"}));
  EXPECT_THAT(edits_that_restore_the_opera(with(opera, "9. Bg5 b5 ", "")), SizeIs(2));
  EXPECT_THAT(edits_that_restore_the_opera(with(opera, "Qb3", "Qb3 Qb3")),
              ElementsAre(Edit{13, "Qb3", std::nullopt}));
  EXPECT_THAT(edits_that_restore_the_opera(with(opera, "8. Nc3 c6 ", "8. Nc3 c6 8. Nc3 c6 ")),
              SizeIs(2));
}

TEST(Repair, PartsAMoveFromWordsGluedToIt) {
  EXPECT_EQ(repaired("1. 11-15 22-17Whitelostontime *").readings.at(0).edits.at(0).now, "22-17");
}

TEST(Repair, TheCountShowsADoubledLineEvenIfItIsLegalButACutOffLogIsNotGuessedAt) {
  EXPECT_THAT(repaired("2\nA FFFB\nA FFFB\nb BBBF\n").readings.at(0).edits,
              ElementsAre(Edit{1, "A FFFB", std::nullopt}));
  EXPECT_THAT(repaired("1\nA FFFB\nb BBBF\n").readings, IsEmpty());
  EXPECT_THAT(repaired("3\nA FFFB\nb BBBF\n").readings, IsEmpty());
  const WrittenGame cut = first_written("9\ne2 e4\n??\n");
  EXPECT_THAT(mended_text(cut, repair(cut).readings.at(0)),
              HasSubstr("2  # repaired: the count was 9"));
}

TEST(Repair, QuestionMarksForWhichTheNumbersLeaveNoRoomAreDropped) {
  EXPECT_THAT(repaired("1. e4 e5 2. Nf3 ?? Nc6 3. Bb5 *").readings.at(0).edits,
              ElementsAre(Edit{3, "??", std::nullopt}));
}

TEST(Repair, MendsSeveralSlipsInOneGame) {
  EXPECT_THAT(edits_that_restore_the_opera(
                  with(with(with(opera, "Bg4", "Bg5"), "Qe7", "??"), "Rd8 13", "Rb8 13")),
              SizeIs(3));
}

TEST(Repair, PrefersTheMoveThatAPlayerWouldMake) {
  EXPECT_EQ(repaired("1. d4 d5 2. Nc3 e6 3. Bg5 Be7 4. Bxe7 ?? 5. e3 *")
                .readings.at(0)
                .edits.at(0)
                .now.value_or("")
                .substr(1),
            "xe7");
}

TEST(Repair, SaysWhenReadingsAreEquallyGood) {
  const Repair found = repaired("2\nA B_BB\nb BFBB\n");
  ASSERT_GE(found.readings.size(), 2);
  EXPECT_TRUE(found.readings[0].tied);
  EXPECT_LT(found.readings[0].share, 0.51);
  EXPECT_FALSE(repaired(with(opera, "Nf3", "N_3")).readings.at(0).tied);
}

TEST(Repair, SaysWhenTheSearchWasCutShort) {
  const Repair found = repaired("1. " + repeated("?? ", 12) + "7. Qxh8 Qxa1 *");
  EXPECT_FALSE(found.complete);
}

TEST(Repair, AReadingThatKeepsTooLittleOfTheRecordIsNone) {
  const WrittenGame game =
      first_written("1. c3-d4 f6-g5 2. g3-f4 g7-f6 *", {kind_named("checkers")});
  EXPECT_THAT(repair(game).readings, IsEmpty());
  EXPECT_THAT(repaired("1. e4 e5 2. Nf3 resigns *").readings, Not(IsEmpty()));
}

TEST(Repair, ALongFragmentIsMendedWithinTheLimitOfWork) {
  const std::string shuffles = repeated("1-5\n32-28\n5-1\n28-32\n", 500);
  EXPECT_THAT(repaired("B 2001\n" + shuffles + "1-8\n").readings.at(0).edits, SizeIs(1));
}

TEST(Repair, AFaultThatIsNoMoveHasNoReading) {
  const Repair found = repaired("[Variant \"Atomic\"] 1. e4 *");
  EXPECT_TRUE(found.fault);
  EXPECT_THAT(found.readings, IsEmpty());
}

TEST(Repair, MarksEachEditWithWhatWasWritten) {
  const WrittenGame pgn = first_written(with(opera, "Nf3", "N_3 {kept}"), {.marks_gaps = true});
  EXPECT_THAT(mended_text(pgn, repair(pgn).readings.at(0)),
              HasSubstr("2. Nf3 {repaired: was \"N_3\"} {kept} 2... d6"));
  const WrittenGame log = first_written("3\ne2 e4 # kept\ne2 e4\ne7 e5\n", {.marks_gaps = true});
  EXPECT_THAT(mended_text(log, repair(log).readings.at(0)),
              ::testing::AllOf(HasSubstr("e2 e4 # kept\n"), HasSubstr("# repaired: ")));
}

TEST(Repair, AFragmentIsMendedWithoutItsStart) {
  EXPECT_THAT(repaired("W 3\n21-17\n13x2_x31x24\n19x28\n").readings.at(0).edits,
              ElementsAre(Edit{1, "13x2_x31x24", "13x22x31x24"}));
  EXPECT_THAT(repaired("W 3\n21-17\n??\n19x28\n").readings, Not(IsEmpty()));
}

class RepairOfAnyGame : public ForEachGame {};
FOR_EACH_GAME(RepairOfAnyGame);

TEST_P(RepairOfAnyGame, TheOriginalIsAmongTheReadingsOfABlottedCharacter) {
  if (!kind().info().can_be_repaired) {
    const Repair found = repaired("(;B[aa];W[aa];B[bb])");
    EXPECT_TRUE(found.fault && found.readings.empty());
    return;
  }
  Random random(4);
  for (int n = 0; n < 8; ++n) {
    const Record game = random_game(kind(), 30, random);
    std::string text;
    kind().info().has_contest_log ? write_contest_log(game, text) : write_archive_game(game, text);
    const WrittenMove place = random.pick(first_written(text).moves);
    text[place.offset + place.size - 1] = '_';
    const Repair found = repaired(text, 12);
    EXPECT_TRUE(std::ranges::any_of(found.readings, [&](const Reading& reading) {
      return reading.record.moves == game.moves;
    })) << text;
  }
}

}  // namespace
}  // namespace boardlog::testing
