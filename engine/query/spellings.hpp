#pragma once

// Finding, among many names, those that may be one player's.

#include <map>

#include "engine/query/player_name.hpp"

namespace boardlog {

/// How many games have each spelling of a name.
using NameCounts = std::map<std::string, std::int64_t, std::less<>>;

/// Groups of places in `names`, each with the fullest name first. A short form that could be either
/// of two players is in both groups.
std::vector<std::vector<std::size_t>> group_names(std::span<const PlayerName> names,
                                                  PlayerName::Slips slips);

/// The groups of two or more, each with the most used spelling first.
std::vector<std::vector<std::string>> like_names(const NameCounts& counts);

}  // namespace boardlog
