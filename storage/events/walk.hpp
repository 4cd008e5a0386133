#pragma once

#include "storage/events/edition.hpp"
#include "storage/events/id_set.hpp"
#include "storage/model/game_visitor.hpp"
#include "storage/model/omissions.hpp"

namespace boardlog {

/// What questions and upkeep have in common: games read in batches, worked on by every core, and
/// delivered in the order of their IDs.
struct Walk {
  IdSet ids;
  Edition::Depth depth = Edition::Depth::quick;
  unsigned threads = 1;  ///< With one, the visitor may use the database.
  bool includes_removed = false;
  std::vector<GameId> order = {};  ///< If it has any, these are walked instead, in this order.
  /// A game for which this is false may come without its notes.
  GameBatch::NeedsNotes needs_notes = {};

  /// Returns the games that could not be read.
  Omissions run(Edition& edition, const GameVisitor& visitor) const;
};

/// The games from `first` to `last` that the history has.
IdSet games_between(const Edition& edition, GameId first, GameId last);
IdSet all_games(const Edition& edition);

}  // namespace boardlog
