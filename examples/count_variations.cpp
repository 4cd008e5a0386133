// Prints each game of a player that has variations, and how many:  count_variations FILE PLAYER

#include <iostream>

#include "engine/record.hpp"
#include "storage/scan.hpp"

int main(int argc, char** argv) {
  using namespace boardlog;
  auto store = argc == 3 ? Store::open(argv[1]) : refuse("usage: count_variations FILE PLAYER");
  if (!store) {
    std::cerr << store.error().message << '\n';
    return 1;
  }
  // This runs on every core.
  const auto count = [](const StoredGame& game) {
    int variations = 0;
    MoveTree(game.record).for_each_step(LineId::main, [&](const MoveTree::Step& step) {
      for (const Annotation& annotation : step.node.annotations)
        variations += annotation.kind == Annotation::Kind::variation ? 1 : 0;
    });
    return variations > 0 ? std::optional(variations) : std::nullopt;
  };
  // This gets the results in order, and could return false to stop.
  const auto print = [](const StoredGame& game, int variations) {
    std::cout << title_of(game.record) << ": " << variations << '\n';
    return true;
  };
  const Omissions omissions = visit_games(*store, {.filter = {.player = argv[2]}}, {count, print});
  return omissions.damaged.empty() ? 0 : 3;
}
