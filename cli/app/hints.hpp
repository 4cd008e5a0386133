#pragma once

#include "storage/scan.hpp"

namespace boardlog::app {

/// For a selection with no games: which of its conditions matches nothing, and what comes near.
std::vector<std::string> why_nothing_matches(Store& store, const Selection& selection);

}  // namespace boardlog::app
