#pragma once

#include <optional>
#include <vector>

#include "storage/events/history.hpp"
#include "storage/scan.hpp"

namespace boardlog {

/// Ascending IDs, held as runs, so that "all games" takes no memory.
class IdRuns {
 public:
  IdRuns() = default;
  IdRuns(GameId first, GameId last) { add(first, last); }
  explicit IdRuns(std::span<const GameId> ascending);

  /// Adds whichever of these come after all that it has.
  void add(GameId first, GameId last);
  [[nodiscard]] IdRuns within(const IdRuns& other) const;
  [[nodiscard]] IdRuns with(const IdRuns& other) const;
  /// The first `most` IDs from `first` on.
  [[nodiscard]] std::vector<GameId> from(GameId first, std::size_t most) const;

 private:
  struct Run {
    GameId first;
    GameId last;
    auto operator<=>(const Run&) const = default;
  };
  std::vector<Run> runs_;
};

/// What `scan`, search and upkeep have in common: games read in batches, prepared on every core,
/// and delivered in order.
struct Walk {
  IdRuns ids;
  History::Depth depth = History::Depth::quick;
  bool includes_removed = false;
  Prepare prepare;
  /// False stops the walk.
  std::function<bool(const StoredGame& game, std::string_view output)> deliver;
  std::function<void(const GameBatch::Damaged&)> on_damage;

  void run(History& history, unsigned threads) const;
};

/// `scan`, of only those games that are among the candidates.
Omissions scan_among(History& history, unsigned threads, const IdRuns& candidates,
                     const Selection& selection, const Prepare& prepare, const Deliver& deliver);

}  // namespace boardlog
