#pragma once

// Tie-breaks, by chapter C.07 of FIDE's handbook as it stands from March 2026.

#include <array>

#include "engine/query/standing.hpp"

namespace boardlog {

enum class TieBreak : std::uint8_t {
  buchholz_cut1,
  buchholz,
  sonneborn_berger,
  direct_encounter,
  wins,
  performance,
};

struct TieBreakName {
  std::string_view name;
  std::string_view acronym;
};
/// By `TieBreak`.
inline constexpr std::array<TieBreakName, 6> tie_break_names{{{"buchholz_cut1", "bh-c1"},
                                                              {"buchholz", "bh"},
                                                              {"sonneborn_berger", "sb"},
                                                              {"direct_encounter", "de"},
                                                              {"wins", "win"},
                                                              {"performance", "tpr"}}};

/// Either name, in any letter case and with any punctuation.
std::optional<TieBreak> read_tie_break(std::string_view text);

struct RankingRules {
  std::vector<TieBreak> tie_breaks{TieBreak::sonneborn_berger};
  std::optional<bool> is_swiss = {};  ///< Else it is told from the pairings.
};

/// Fills in all that does not depend on who is level, and says whether the event counted as a
/// Swiss. Only within one event can a round be missed.
bool add_tie_breaks(std::vector<Standing>& table, std::optional<bool> is_swiss, bool is_one_event);

}  // namespace boardlog
