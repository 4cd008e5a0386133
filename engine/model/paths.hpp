#pragma once

// A path names a place in a game's tree by the moves that lead there. Unlike a line's number, it
// stays valid when other parts of the tree are edited.

#include "engine/model/move_tree.hpp"

namespace boardlog {

using Path = std::vector<Move>;

Path path_to(const MoveTree& tree, Address address);

/// "1. e4 e5 2. Nf3"; empty for the start.
std::string path_text(const Position& start, std::span<const Move> path);
std::string path_text(const MoveTree& tree, Address address);

/// "2... d6"; "the start" if the path is empty.
std::string last_move_text(const Position& start, std::span<const Move> path);

}  // namespace boardlog
