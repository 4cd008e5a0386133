#pragma once

#include "cli/views/game_row.hpp"
#include "engine/model/move_tree.hpp"

namespace boardlog::cli {

/// A game's moves, with what each did and its notes.
struct MoveLog {
  StoredGame game = {};
  MoveTree tree{game.record};
};

void describe(Fields& fields, const MoveLog& log);
/// For people, under the game's tags.
void print_log(const MoveLog& log);

}  // namespace boardlog::cli
