#pragma once

// A stored tree held against the main lines of other games, position by position.

#include "engine/query/repertoire.hpp"
#include "storage/scan.hpp"

namespace boardlog {

/// Reports each selected game that left the repertoire for good, with the move by which it did.
/// `own` is the repertoire's game, which is passed over.
Omissions find_deviations(
    Store& store, const Repertoire& repertoire, GameId own, Selection selection,
    const std::function<void(const StoredGame& game, const Repertoire::Exit& exit)>& found);

/// A move of the opponent's to which the repertoire has no answer.
struct Gap {
  Repertoire::Place place = 0;
  Move move{};
  std::int64_t games = 0;
  bool operator==(const Gap&) const = default;
};

struct Gaps {
  std::vector<Gap> gaps;  ///< The most played first.
  Omissions omissions;
};

Gaps find_gaps(Store& store, const Repertoire& repertoire, GameId own, Selection selection);

}  // namespace boardlog
