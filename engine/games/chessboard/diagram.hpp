#pragma once

// A board as text and as a picture.

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/core/picture.hpp"
#include "engine/core/rejection.hpp"
#include "engine/games/chessboard/board.hpp"

namespace boardlog::chessboard {

/// What a game calls its pieces and how they look, in the order of `Piece`.
struct PieceSet {
  std::string_view letters;
  std::array<const Silhouette*, 7> figures;

  [[nodiscard]] const char* name(Piece piece) const {
    return figures[index_of(piece)]->name.data();
  }
  /// Upper case for White, lower case for Black, '.' for an empty square.
  [[nodiscard]] char letter_on(const Board& board, Square square) const;
};

const char* name_of(Side side);

/// The first field of a FEN.
std::string write_placement(const Board& board, const PieceSet& set);
Result<Board> read_placement(std::string_view text, const PieceSet& set);
/// The second field of a FEN.
Result<Side> read_side(std::string_view text);

/// Eight lines of eight letters, rank 8 first.
std::string write_ranks(const Board& board, const PieceSet& set);

Picture draw_board(const Board& board, const PieceSet& set, std::optional<Move> last_move,
                   Bitboard frozen = 0);

/// A FEN's first two fields.
std::string write_arrangement(const Arrangement& pieces, const PieceSet& set);

/// Every move along a line or by a knight's leap.
std::vector<Move> all_plain_moves();

}  // namespace boardlog::chessboard
