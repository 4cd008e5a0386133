#pragma once

// Finding games by position.

#include "cli/app/browsing.hpp"
#include "storage/search.hpp"

namespace boardlog::app {

struct SearchRequest {
  std::string fen = {};             ///< The position; or else
  std::optional<GameId> like = {};  ///< the position of this game
  std::string move = {};            ///< after this move.
  Selection selection = {};
};

/// A game, and the move after which it first stood in the position.
struct Arrival {
  const StoredGame& game;
  std::size_t move;
};

Result<Omissions> search_games(Store& store, const SearchRequest& request,
                               const std::function<void(const Arrival&)>& take);

struct ExploreRequest {
  std::string fen = {};  ///< Empty for the start of the filter's game.
  std::vector<std::string> moves = {};
  Selection selection = {};  ///< Its limit counts moves.
};

struct NextMove {
  std::string played;
  Continuation counts;
};

struct ExploreView {
  Position position;
  std::vector<NextMove> moves = {};  ///< The most frequent first.
  Omissions omissions = {};
};

Result<ExploreView> explore_position(Store& store, const ExploreRequest& request);

}  // namespace boardlog::app
