#pragma once

// A board of discs as a FEN, as text and as a picture.

#include <string>

#include "engine/core/picture.hpp"
#include "engine/core/refusal.hpp"
#include "engine/games/discs/grid.hpp"

namespace boardlog::discs {

/// White moves up the board, and Black down.
struct Setup {
  Places white = 0;
  Places black = 0;
  Places kings = 0;
  bool is_whites_turn = false;

  /// 'b' or 'w' for a man, 'B' or 'W' for a king, and '.' for an empty square.
  [[nodiscard]] char letter_on(Place place) const;
};

/// "9 and K14".
std::string list_places(Grid grid, Places places, Places kings, std::string_view separator);

std::string write_fen(Grid grid, const Setup& setup);
Result<Setup> read_fen(Grid grid, std::string_view text);

/// A row's letters, with '-' for each light square.
std::string row_text(Grid grid, const Setup& setup, unsigned row);
Setup arranged(Grid grid, const Arrangement& pieces, bool is_whites_turn);

Picture draw_board(Grid grid, const Setup& setup, Places marked, bool can_move);

}  // namespace boardlog::discs
