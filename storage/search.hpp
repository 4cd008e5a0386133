#pragma once

// Finding games by position. The answers are exact, and the same with no index, a whole one, or
// one that is behind: the index only says which games need not be replayed.

#include <functional>
#include <vector>

#include "engine/query/figures.hpp"
#include "storage/model/index_report.hpp"
#include "storage/scan.hpp"

namespace boardlog {

/// Reports each selected game that reached the position, with the move after which it first did.
Omissions search(Store& store, const Sought& position, const Selection& selection,
                 const std::function<void(const StoredGame& game, std::size_t move)>& found);

/// For a selection with a pattern. `render` is given each game with the move at which the pattern
/// occurs, on every core; `take` is given the results in order. With `Filter::variations`, the move
/// of both functions may be on any line, and `find_path` tells which.
Omissions search_pattern(
    Store& store, const Selection& selection,
    const std::function<std::string(const StoredGame& game, std::size_t move)>& render,
    const std::function<void(std::string_view)>& take);

/// A move that was played from a position, and what those games come to.
/// Ranks the selected games of the position's kind by their `least_distance` from it, and then by
/// ID. The offset and the limit apply to that ranking, and the selection's own order is not used.
Page find_similar(Store& store, const Position& position, const Selection& selection);

struct Continuation {
  Move move{};
  Figures figures;
  bool operator==(const Continuation&) const = default;
};

struct Exploration {
  std::vector<Continuation> moves;  ///< The most frequent first.
  Omissions omissions;
};

/// The moves played next. A game counts once, at its first arrival. With `Filter::variations` that
/// goes for each of its lines, but it counts only once for any one move.
Exploration explore(Store& store, const Sought& position, const Filter& filter = {});

/// The same for several positions, in one pass over the selected games. The first has the
/// omissions.
std::vector<Exploration> explore_each(Store& store, std::span<const Sought> positions,
                                      Selection selection);

/// The IDs of all games that have a variation, and of a few that may not, ascending.
std::vector<GameId> games_that_may_have_variations(Store& store);

/// Builds the position index, or brings it up to date.
IndexReport update_index(Store& store);

}  // namespace boardlog
