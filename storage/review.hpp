#pragma once

// How well a player played, summed over many games. For one game, see `GameReview`.

#include "engine/review/quality.hpp"
#include "storage/scan.hpp"

namespace boardlog {

struct ReviewGroup {
  std::string key = {};  ///< "?" for the games, or the moves, that lack it.
  /// Selects its games: in `Filter::groups`, or for a phase or clock as `MoveFilter::stage`.
  std::string value = {};
  Quality quality = {};
};

struct ReviewSums {
  /// In the order of time or size if the key has one, and otherwise the most games first.
  std::vector<ReviewGroup> groups = {};
  Quality total = {};
  Omissions omissions = {};
};

/// Whether the key divides each game's moves, as `phase` and `clock` do, rather than the games.
bool is_a_stage(std::string_view key);

/// By one of those, or any key of `statistics`. It counts the moves of the player that the filter
/// names, or with none, those of both sides.
Result<ReviewSums> review_sums(Store& store, const Selection& selection, const std::string& key);

}  // namespace boardlog
