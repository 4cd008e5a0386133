// Games as rows of a list: the objects of `list --format json`, with their openings.
#pragma once

#include <string>
#include <vector>

#include "cli/serve/call.hpp"

namespace boardlog::serve {

std::string row_with_opening(const Call& call, std::string_view row, const StoredGame& game);

/// In the order given.
Json game_rows(Call& call, const std::vector<GameId>& ids, bool are_removed = false);

}  // namespace boardlog::serve
