#pragma once

#include "cli/views/values.hpp"

namespace boardlog {

/// All that is needed to rebuild the games from the feed: see docs/editing.md.
void describe(cli::Fields& fields, const Event& event);

}  // namespace boardlog
