#include "tests/support/games.hpp"

namespace boardlog::testing {
namespace {

/// Where piece A goes from a place with a throw of some steps.
std::string destination(std::string_view from, std::size_t steps) {
  constexpr std::array throws{"A FBBB", "A FBFB", "A BFFF", "A FFFF", "A BBBB"};
  const std::string fen =
      play(from_fen("yut", std::string(from) + ",-,-,-,-,-,-,-"), {throws.at(steps - 1)}).fen();
  return fen.substr(0, fen.find(','));
}

std::string after(std::string_view fen, std::string_view move) {
  return play(from_fen("yut", fen), {move}).fen();
}

TEST(Yut, AThrowIsWorthItsFlatSticksAndNoneIsFive) {
  EXPECT_THAT((std::vector{destination("-", 1), destination("-", 2), destination("-", 3),
                           destination("-", 4), destination("-", 5)}),
              ElementsAre("do", "gae", "geol", "yut", "mo"));
}

TEST(Yut, TheStartingStationPicksTheRoute) {
  EXPECT_EQ(destination("yut", 2), "duet-do");
  EXPECT_EQ(destination("mo", 1), "mo-do");
  EXPECT_EQ(destination("mo", 4), "sok-yut");
  EXPECT_EQ(destination("mo-gae", 5), "nal-do");
  EXPECT_EQ(destination("bang", 1), "saryeo");
  EXPECT_EQ(destination("duet-yut", 2), "chi-do");
  EXPECT_EQ(destination("duet-mo", 4), "saryeo");
  EXPECT_EQ(destination("chi-mo", 1), "nal-do");
}

TEST(Yut, APieceStandsOnTheLastStationAndAnyFurtherStepTakesItHome) {
  EXPECT_EQ(destination("bang", 3), "cham-meoki");
  EXPECT_EQ(destination("nal-yut", 1), "cham-meoki");
  EXPECT_EQ(destination("cham-meoki", 1), "home");
  EXPECT_EQ(destination("anchi", 5), "home");
}

TEST(Yut, FriendsOnAStationMoveTogetherButWaitingPiecesEnterAlone) {
  EXPECT_EQ(after("do,do,-,-,-,-,-,-", "B FBBB"), "gae,gae,-,-,-,-,-,-");
  EXPECT_EQ(after("do,do,-,-,-,-,-,-", "C FFBB"), "do,do,gae,-,-,-,-,-");
}

TEST(Yut, LandingSendsEnemiesBackButPassingAndGoingHomeDoNot) {
  EXPECT_EQ(after("-,-,-,-,gae,gae,do,-", "A FFBB"), "gae,-,-,-,-,-,do,-");
  EXPECT_EQ(after("anchi,-,-,-,home,-,-,-", "A FFFF"), "home,-,-,-,home,-,-,-");
}

TEST(Yut, APieceThatIsHomeMayNotMove) {
  EXPECT_EQ(verdict_on(from_fen("yut", "home,-,-,-,-,-,-,-"), "A FBBB"), "piece is home");
}

TEST(Yut, TheLogSaysWhatAMoveDid) {
  const Position position = from_fen("yut", "do,do,geol,cham-meoki,gae,-,-,-");
  EXPECT_EQ(position.describe(*position.decide("A FBBB")), "do (1): AB to gae, took a");
  EXPECT_EQ(position.describe(*position.decide("A FFBB")), "gae (2): AB to geol, stacked on C");
  EXPECT_EQ(position.describe(*position.decide("D BBBB")), "mo (5): D went home");
}

TEST(Yut, EachPieceHasItsOwnCornerOfAStation) {
  const Position position = from_fen("yut", "mo,mo,-,-,-,-,duet-mo,duet-mo");
  const std::string picture = position.judge(position);
  EXPECT_EQ(picture.size(), 32 * 33);
  EXPECT_EQ(picture.substr(0, 66),
            "..----..----..----..----..----AB\ncd    ..    ..    ..    ..    ..\n");
}

TEST(Yut, EnemiesCannotShareAStation) {
  EXPECT_FALSE(kind_named("yut").from_fen("do,-,-,-,do,-,-,-"));
}

}  // namespace
}  // namespace boardlog::testing
