#pragma once

// Finding games by position. The answers are exact, and the same with no index, a whole one, or
// one that is behind: the index only says which games need not be replayed.

#include <functional>
#include <vector>

#include "storage/model/continuation.hpp"
#include "storage/model/index_report.hpp"
#include "storage/scan.hpp"

namespace boardlog {

/// Reports each selected game that reached the position, with the move after which it first did.
Omissions search(Store& store, const Position& position, const Selection& selection,
                 const std::function<void(const StoredGame& game, std::size_t move)>& found);

struct Exploration {
  std::vector<Continuation> moves;  ///< The most frequent first.
  Omissions omissions;
};

/// The moves played next. A game counts once, at its first arrival.
Exploration explore(Store& store, const Position& position, const Filter& filter = {});

/// Builds the position index, or brings it up to date.
IndexReport update_index(Store& store);

}  // namespace boardlog
