#pragma once

#include "engine/review/judged_moves.hpp"

namespace boardlog {

struct Puzzle {
  std::size_t move = 0;  ///< The number of the single move that went wrong.
  std::string played = {};
  Record record = {};  ///< It starts before that move, and its main line is the better one.
};

/// A puzzle for each of these moves that has a better line among its variations.
std::vector<Puzzle> puzzles_of(const Record& record, std::span<const JudgedMove> faults);

}  // namespace boardlog
