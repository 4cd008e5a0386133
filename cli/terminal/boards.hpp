#pragma once

// The formats in which `show` and `final` print a position.

#include <string>
#include <string_view>
#include <vector>

#include "cli/app/browsing.hpp"

namespace boardlog::cli {

inline std::vector<std::string> board_formats() { return {"text", "judge", "fen", "json", "svg"}; }

struct BoardLook {
  bool is_flipped = false;
  std::string opening = {};
};

/// Users' text in it is safe for a terminal.
std::string format_board(std::string_view format, const app::Moment& moment,
                         const BoardLook& look = {});

/// "Game 3, Chess: Morphy, Paul - Anderssen, Adolf"
std::string heading_of(const StoredGame& game);
/// The event, date and result that the tags give; may be empty.
std::string details_of(const Record& record);

}  // namespace boardlog::cli
