#pragma once

// The formats in which `show` and `final` print a position.

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "storage/types.hpp"

namespace boardlog::cli {

inline std::vector<std::string> board_formats() { return {"text", "judge", "fen", "json", "svg"}; }

/// A position of a stored game.
struct Moment {
  const StoredGame& game;
  std::size_t move;
  Position before;  ///< The position one move earlier; the start if there is none.

  [[nodiscard]] Position position() const {
    return move == 0 ? before : before.after(game.record.moves[move - 1]);
  }
};

/// Users' text in it is safe for a terminal.
std::string format_board(std::string_view format, const Moment& moment);

/// "Game 3, Chess: Morphy, Paul - Anderssen, Adolf"
std::string heading_of(const StoredGame& game);
/// The event, date and result that the tags give; may be empty.
std::string details_of(const Record& record);

}  // namespace boardlog::cli
