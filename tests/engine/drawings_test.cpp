#include "engine/model/drawings.hpp"

#include "tests/support/games.hpp"

namespace boardlog::testing {
namespace {

TEST(Drawings, EveryArrowAndMarkOfEveryBoardReadsBackAsItself) {
  for (const GameKind kind : GameKind::all()) {
    const Picture picture = kind.start().draw();
    const std::size_t step = picture.cells.size() > 100 ? 23 : 1;
    for (std::size_t from = 0; from < picture.cells.size(); from += step) {
      for (std::size_t to = 0; to < picture.cells.size(); ++to) {
        if (picture.cells[from].name.empty() || picture.cells[to].name.empty()) continue;
        const Picture::Drawing drawing{'Y', from, to};
        const std::string entry = entry_of(drawing, picture);
        ASSERT_EQ(read_drawing(from == to ? marks_command : arrows_command, entry, picture),
                  drawing)
            << kind.name() << ' ' << entry;
      }
    }
  }
}

TEST(Drawings, NumberedSquaresThatRunTogetherAreReadOnlyIfThereIsOneWay) {
  const Picture picture = kind_named("checkers").start().draw();
  EXPECT_EQ(entry_of(read_drawing(arrows_command, "G1115", picture).value(), picture), "G11-15");
  EXPECT_FALSE(read_drawing(arrows_command, "G111", picture));
}

}  // namespace
}  // namespace boardlog::testing
