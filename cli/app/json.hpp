#pragma once

// The one JSON form of each view, as a line. Programs depend on these fields: add, never change.

#include <string>

#include "cli/app/browsing.hpp"
#include "cli/app/columns.hpp"
#include "cli/app/exploring.hpp"
#include "cli/app/mending.hpp"
#include "cli/app/past.hpp"
#include "cli/app/searching.hpp"
#include "cli/app/tidying.hpp"
#include "engine/model/clocks.hpp"
#include "storage/import.hpp"
#include "storage/statistics.hpp"

namespace boardlog::app {

std::string to_json(const Refusal& refusal);
std::string to_json(const StoredGame& game);
std::string to_json(const Moment& moment);
std::string to_json(const PositionView& view);
std::string to_json(const Arrival& arrival);
std::string to_json(const Event& event);
std::string to_json(const Group& group);
std::string to_json(const PastCommand& command);
std::string to_json(const VersionView& view);
std::string to_json(const BulkChange& done);
/// Records that seem to be one game.
std::string to_json(std::span<const GameId> group);
std::string to_json(std::span<const std::string> names, std::span<const Cell> cells);
/// These give a line for each group of names, each move of the tree, and each player.
std::string to_json(const NamesView& view);
std::string to_json(const ExploreView& view);
std::string to_json(const std::vector<Standing>& standings);
std::string to_json(const ImportReport& report);
std::string to_json(const Recovery& recovery);
std::string to_json(const RepairView& view);
/// A move of the main line, with all that hangs from it.
std::string to_json(const MoveTree& tree, const MoveTree::Step& step, const ClockReader& clocks);

}  // namespace boardlog::app
