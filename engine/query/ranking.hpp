#pragma once

#include "engine/query/tie_breaks.hpp"

namespace boardlog {

/// By points, then by each tie-break in turn, then by name. Players with no name come last.
std::vector<Standing> in_order(std::vector<Standing> table, std::span<const TieBreak> tie_breaks,
                               bool is_swiss);

}  // namespace boardlog
