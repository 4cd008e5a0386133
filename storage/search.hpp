#pragma once

// Finding games by position. The answers are exact, and the same with no index, a whole one, or
// one that is behind: the index only says which games need not be replayed.

#include <array>
#include <cstdint>
#include <functional>
#include <vector>

#include "engine/outcome.hpp"
#include "storage/scan.hpp"

namespace boardlog {

/// Reports each selected game that reached the position, with the move after which it first did.
Omissions search(Store& store, const Position& position, const Selection& selection,
                 const std::function<void(const StoredGame& game, std::size_t move)>& found);

/// A move that was played from a position, and how those games ended.
struct Continuation {
  Move move{};
  std::array<std::int64_t, 4> outcomes{};  ///< By `Outcome`.

  [[nodiscard]] std::int64_t games() const {
    return outcomes[0] + outcomes[1] + outcomes[2] + outcomes[3];
  }
  bool operator==(const Continuation&) const = default;
};

struct Exploration {
  std::vector<Continuation> moves;  ///< The most frequent first.
  Omissions omissions;
};

/// The moves played next. A game counts once, at its first arrival.
Exploration explore(Store& store, const Position& position, const Filter& filter = {});

struct IndexReport {
  std::int64_t games_covered = 0;
  std::int64_t games_read = 0;  ///< In this run; the others were covered already.
  Omissions omissions;
};

/// Builds the position index, or brings it up to date.
IndexReport update_index(Store& store);

}  // namespace boardlog
