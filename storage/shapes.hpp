#pragma once

// What is played inside a shape. To find the games that have one, search for its pattern.

#include <vector>

#include "engine/query/figures.hpp"
#include "engine/query/shape_search.hpp"
#include "storage/scan.hpp"

namespace boardlog {

struct ShapeContinuation {
  ShapeMove move;
  Figures figures;
  bool operator==(const ShapeContinuation&) const = default;
};

struct ShapeExploration {
  std::vector<ShapeContinuation> moves;  ///< The most frequent first.
  Omissions omissions;
};

/// Counts the `next_move_inside` the shape of each selected game of this kind. With
/// `Filter::variations` that goes for each line, but a game counts only once for any one move.
ShapeExploration explore_shape(Store& store, GameKind kind, const StoneShape& shape,
                               Selection selection = {});

}  // namespace boardlog
