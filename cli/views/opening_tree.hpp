#pragma once

// The moves played from a position, as a tree.

#include "cli/views/values.hpp"
#include "engine/query/openings.hpp"
#include "engine/query/shape_search.hpp"

namespace boardlog::cli {

struct NextMove {
  Move move{};
  std::string played = {};
  Figures figures = {};
  Opening opening = {};  ///< The last that the line has reached.
  std::vector<NextMove> replies = {};
  std::optional<ShapeMove> in_shape = {};  ///< In place of `move`.
};

struct OpeningTree {
  Record line = {};  ///< It leads to the position.
  std::string score_of = {};
  Opening opening = {};
  std::vector<NextMove> moves = {};     ///< The most frequent first.
  std::vector<std::string> shape = {};  ///< Its rows, if the moves are inside one.
};

void describe(Fields& fields, const OpeningTree& tree);
std::string table_of(const OpeningTree& tree);
std::string csv_of(const OpeningTree& tree, bool is_personal);
/// One game that follows the most frequent moves, with the others as variations.
Record as_game(const OpeningTree& tree);

}  // namespace boardlog::cli
