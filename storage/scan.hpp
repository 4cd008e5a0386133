#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/filter.hpp"
#include "storage/store.hpp"

namespace boardlog {

struct Selection {
  std::vector<GameId> ids;  ///< Empty for every game.
  Filter filter;
  std::optional<std::size_t> limit;  ///< Stop after this many.
};

/// The games that work on many had to leave out.
struct Omissions {
  std::vector<std::string> missing;  ///< A message for each that was named, but is not there.
  std::vector<std::string> damaged;  ///< A message for each that could not be read.
};

/// Makes a game's output, and says whether the game is wanted. Runs on several threads at once.
using Prepare = std::function<bool(const StoredGame& game, std::string& output)>;
/// Receives each wanted game and its output, one at a time. It must not use the same store.
using Deliver = std::function<void(const StoredGame& game, std::string_view output)>;

/// Goes through the selected games in the order of their IDs, as they stood when it began.
/// No lock is held while `deliver` runs, so a slow reader never holds up a writer.
Omissions scan(Store& store, const Selection& selection, const Prepare& prepare,
               const Deliver& deliver);

}  // namespace boardlog
