#pragma once

// Changing many games at once. Where the library's function is the whole use case, it is used as
// is.

#include "cli/app/recording.hpp"
#include "storage/editing.hpp"

namespace boardlog::app {

using boardlog::find_lookalikes;
using boardlog::merge;
using boardlog::rename_player;
using boardlog::revert;

struct RetagRequest {
  Selection selection = {};
  TagPairs tags = {};
  std::vector<std::string> unset = {};
  bool dry_run = false;
};

Result<BulkChange> retag_games(Store& store, const RetagRequest& request);

struct NamesView {
  /// Spellings that seem one player's, the most used first, each with its number of games.
  std::vector<std::vector<std::pair<std::string, std::int64_t>>> groups;
  Omissions omissions;
};

NamesView find_like_names(Store& store, const Selection& selection);

}  // namespace boardlog::app
