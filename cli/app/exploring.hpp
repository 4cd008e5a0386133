#pragma once

// The moves played from a position, as a tree.

#include "cli/app/question.hpp"
#include "storage/search.hpp"

namespace boardlog::app {

/// With no `fen` and no `moves`, the question's line leads to the position.
struct ExploreRequest {
  std::string fen = {};
  std::vector<std::string> moves = {};
  Question question = {};  ///< Its limit counts the moves from each position.
  std::size_t depth = 1;
  std::int64_t min_games = 1;
};

struct NextMove {
  Move move{};
  std::string played;
  Figures figures;
  Opening opening = {};  ///< The last that the line has reached.
  std::vector<NextMove> replies = {};
};

struct ExploreView {
  Record line;  ///< It leads to the position.
  Opening opening = {};
  Asked asked = {};
  std::vector<NextMove> moves = {};  ///< The most frequent first.
  Omissions omissions = {};
};

Result<void> check_usage(const ExploreRequest& request);
Result<ExploreView> explore_position(Store& store, const ExploreRequest& request);

/// One game that follows the most frequent moves, with the others as variations.
Record as_game(const ExploreView& view);

}  // namespace boardlog::app
