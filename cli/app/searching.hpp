#pragma once

// Finding games by position or pattern.

#include "cli/app/browsing.hpp"
#include "cli/app/question.hpp"

namespace boardlog::app {

/// With neither `fen` nor `like`, it looks for the question's pattern, or else its line.
struct SearchRequest {
  std::string fen = {};
  std::optional<GameId> like = {};  ///< The position of this game
  std::string move = {};            ///< after this move.
  Question question = {};
};

/// A game, and the move after which it first stood in the position.
struct Arrival {
  const StoredGame& game;
  std::size_t move;
};

/// A search whose request has been understood.
struct Search {
  Asked asked;
  bool is_for_pattern = false;
};

Result<void> check_usage(const SearchRequest& request);
Result<Search> plan_search(Store& store, const SearchRequest& request);
Omissions search_games(Store& store, const Search& search, const Rows<Arrival>& rows);

}  // namespace boardlog::app
