#include <fmt/core.h>

#include "engine/query/game_review.hpp"
#include "engine/review/analysis_need.hpp"
#include "engine/review/puzzles.hpp"
#include "engine/review/stages.hpp"
#include "tests/support/games.hpp"

namespace boardlog::testing {
namespace {

/// The knights go out and back, with these evaluations after their moves.
Record with_evaluations(const std::vector<std::string>& evaluations) {
  constexpr std::array moves{"Nf3", "Nf6", "Ng1", "Ng8"};
  std::string text = "[Event \"Knights\"]\n";
  for (std::size_t n = 0; n < evaluations.size(); ++n) {
    text += fmt::format("{} ", moves.at(n % 4));
    if (!evaluations[n].empty()) text += fmt::format("{{[%eval {}]}} ", evaluations[n]);
  }
  return read_one(text + '*');
}

std::array<Quality, 2> sides_of(const std::vector<std::string>& evaluations) {
  return GameReview::of(with_evaluations(evaluations), nullptr).sides;
}

std::vector<Judgement> judgements_of(const std::vector<std::string>& evaluations) {
  std::vector<Judgement> judgements;
  for (const JudgedMove& move : judged_moves(with_evaluations(evaluations)))
    judgements.push_back(move.judgement);
  return judgements;
}

TEST(Review, AMoveThatLosesNothingIsPerfect) {
  for (const Quality& side : sides_of({"0.15", "0.15"})) {
    EXPECT_EQ(side.accuracy(), 100);
    EXPECT_EQ(side.mean_loss(), 0);
    EXPECT_EQ(side.count_of(Judgement::blunder), 0);
  }
}

TEST(Review, AccuracyFollowsTheFallInWinningChances) {
  // From 51.38% to 3.51%: 103.1668 * exp(-0.04354 * 47.87) - 3.1669 + 1.
  const auto [white, black] = sides_of({"-9.0", "-9.0"});
  EXPECT_EQ(white.accuracy(), 10.7);
  EXPECT_EQ(white.mean_loss(), 915);
  EXPECT_EQ(black.accuracy(), 100);
}

TEST(Review, OneBlunderHalvesTheAccuracyOfAnOtherwisePerfectGame) {
  std::vector<std::string> evaluations(20, "0.15");
  evaluations.emplace_back("-9.0");
  EXPECT_NEAR(sides_of(evaluations)[0].accuracy().value_or(0), 50, 5);
}

TEST(Review, AGameWithNoEvaluationsHasNoFigures) {
  const Quality white = sides_of({"", ""})[0];
  EXPECT_EQ(white.games, 1);
  EXPECT_EQ(white.accuracy(), std::nullopt);
  EXPECT_EQ(white.count_of(Judgement::blunder), std::nullopt);
}

TEST(Review, AGapInTheEvaluationsIsBlamedOnNobody) {
  EXPECT_THAT(judgements_of({"0.2", "", "-5.0", "-5.0"}),
              ElementsAre(Judgement::sound, Judgement::sound));
}

TEST(Review, MatesAreJudgedByWhatIsLeft) {
  using enum Judgement;
  EXPECT_THAT(
      judgements_of({"0.2", "#3", "#9", "#8", "12.0", "#2", "8.0", "#2", "1.0"}),
      ElementsAre(sound, blunder, sound, sound, inaccuracy, inaccuracy, mistake, mistake, blunder));
}

TEST(Review, GlyphsCountForNothing) {
  const Record game = read_one("1. e4?? {[%eval 0.2]} e5! {[%eval 5.0]} *");
  const auto [white, black] = GameReview::of(game, nullptr).sides;
  EXPECT_EQ(white.count_of(Judgement::blunder), 0);
  EXPECT_EQ(black.count_of(Judgement::blunder), 1);
}

TEST(Review, ASetUpPositionIsNotTakenToBeLevel) {
  const Record game =
      read_one("[FEN \"7k/8/8/8/8/8/q7/7K w - - 0 1\"] 1. Kg1 {[%eval -9.0]} Kg7 {[%eval -9.0]} *");
  EXPECT_THAT(judged_moves(game), ElementsAre(::testing::Field(&JudgedMove::number, 2)));
}

TEST(Review, FewPiecesMakeAnEndgame) {
  const auto phase_of = [](const std::string& fen) {
    return Phases(read_one("[FEN \"" + fen + " w - - 0 1\"] 1. a3 *")).of({.number = 1});
  };
  EXPECT_EQ(phase_of("rnbqkbnr/p7/8/8/8/8/P7/RNBQKBNR"), "opening");
  EXPECT_EQ(phase_of("r1bqkb1r/p7/8/8/8/8/P7/R1BQKB1R"), "middlegame");
  EXPECT_EQ(phase_of("r2qk2r/p7/8/8/8/8/P7/R2QK2R"), "endgame");
}

TEST(Review, AGameNeedsAnalysisUntilItCanBeReviewedAndAgainWhenItGrows) {
  EXPECT_TRUE(needs_analysis(read_one("1. e4 {Good} e5 *")));
  EXPECT_FALSE(needs_analysis(read_one("1. e4 {[%eval 0.2]} e5 *")));
  EXPECT_TRUE(needs_analysis(read_one("1. e4 {[%eval 0.2,9] [%auto]} e5 *")));
  EXPECT_FALSE(needs_analysis(read_one(
      "1. f3 {[%eval -0.7,9] [%auto]} e5 {[%eval -0.7,9] [%auto]} 2. g4 {[%eval #-1,9] [%auto]} "
      "Qh4# 0-1")));
}

TEST(Puzzles, TheAnswerIsTheLineThatIsCalledBest) {
  const Record game = read_one(
      "1. f3 {[%eval -0.7]} e5 {[%eval -0.7]} 2. g4 {[%eval #-1] Blunder. Nc3 was best.} "
      "(2. h3?? Qh4+) (2. e4) (2. Nc3 Nc6) *");
  const std::vector<JudgedMove> moves = judged_moves(game);
  const std::vector<Puzzle> puzzles = puzzles_of(game, moves);
  ASSERT_THAT(puzzles, SizeIs(1));
  EXPECT_EQ(puzzles[0].played, "g4");
  EXPECT_EQ(puzzles[0].record.start, game.position_at(2));
  EXPECT_EQ(puzzles[0].record.final_position(), play(game.position_at(2), {"Nc3", "Nc6"}));
}

}  // namespace
}  // namespace boardlog::testing
