#pragma once

#include <string>

#include "cli/app/searching.hpp"

namespace boardlog::cli {

/// The moves played next, a row each, with bars on a terminal.
std::string explore_table(const app::ExploreView& view);

}  // namespace boardlog::cli
