#pragma once

// A position of a stored game, in the formats of `show` and `final`.

#include "cli/system/console.hpp"
#include "cli/views/game_row.hpp"

namespace boardlog::cli {

inline constexpr std::string_view board_formats = "text judge fen json svg";

struct Moment {
  const StoredGame& game = no_game();
  std::size_t move = 0;
  Position before = {};  ///< The position one move earlier; the start if there is none.
  const Record* line =
      nullptr;  ///< Of a moment in a variation: the game with that as its main line.

  [[nodiscard]] const Record& record() const { return line != nullptr ? *line : game.record; }
  [[nodiscard]] Position position() const {
    return move == 0 ? before : before.after(record().moves[move - 1]);
  }
};

void describe(Fields& fields, const Moment& moment);
void add_position(Fields& fields, const Moment& moment);

struct BoardLook {
  bool is_flipped = false;
  std::string opening = {};
  bool has_colour = output_has_colour();
};

/// In any format but JSON. Users' text in it is safe for a terminal.
std::string format_board(std::string_view format, const Moment& moment, const BoardLook& look = {});

/// "Game 3, Chess: Morphy, Paul - Anderssen, Adolf"
std::string heading_of(const StoredGame& game);
/// The event, date and result that the tags give; may be empty.
std::string details_of(const Record& record);

}  // namespace boardlog::cli
