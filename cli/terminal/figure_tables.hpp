#pragma once

// Tables of games counted by their results, with bars on a terminal.

#include "cli/app/exploring.hpp"
#include "engine/query/grouping.hpp"

namespace boardlog::cli {

std::string explore_table(const app::ExploreView& view);
std::string statistics_table(std::string_view key, std::span<const Group> groups);
std::string statistics_csv(std::span<const Group> groups);

}  // namespace boardlog::cli
