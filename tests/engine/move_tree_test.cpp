#include "engine/model/move_tree.hpp"

#include "tests/support/games.hpp"

namespace boardlog::testing {
namespace {

TEST(MoveTree, ANodeIsAddressedByItsLineAndMove) {
  const Record game = read_one("{start} 1. e4 e5 (1... c5 2. Nf3 (2. c3 {Alapin}) d6) (1... e6) *");
  const MoveTree tree(game);
  const auto alternatives = tree.annotations_at({LineId::main, 2});
  ASSERT_THAT(alternatives, SizeIs(2));
  EXPECT_EQ(tree.position_at({alternatives[0].line, 4}),
            play(game.start, {"e4", "c5", "Nf3", "d6"}));
  EXPECT_EQ(tree.position_at({LineId{3}, 2}), play(game.start, {"e4", "e6"}));
  EXPECT_EQ(tree.annotations_at({LineId{2}, 3})[0].text, "Alapin");
  EXPECT_EQ(tree.annotations_at({})[0].text, "start");
  EXPECT_THROW(static_cast<void>(tree.position_at({LineId{2}, 1})), std::out_of_range);
  EXPECT_THROW(static_cast<void>(tree.annotations_at({LineId{2}, 4})), std::out_of_range);
}

TEST(MoveTree, ItsNotesAreThoseThatItWasMadeFrom) {
  const Record game = read_one("1. e4 {a} $1 ({b} 1. d4 -- (1... d5!) {c}) {d} (1. c4) e5 {e} *");
  EXPECT_EQ(MoveTree(game).notes().lines(),
            "1 c a\n1 g 1\n1 (\n1 c b\n1 m d4\n1 m --\n1 (\n1 m d5\n1 g 1\n1 )\n1 c c\n1 )\n"
            "1 c d\n1 (\n1 m c4\n1 )\n2 c e\n");
}

}  // namespace
}  // namespace boardlog::testing
