#pragma once

// A short cut for nine moves in ten. It only ever accepts: whatever it is unsure of goes to the
// full rules, which a test holds it against.

#include <optional>

#include "engine/games/chess/state.hpp"

namespace boardlog::chess {

/// From where each piece could reach a square of an empty board: by side, piece, whether the
/// square is occupied, and square. No pawn reaches a last rank here, since that is a promotion.
using OriginTable = std::array<std::array<std::array<std::array<Bitboard, 64>, 2>, 7>, 2>;
extern const OriginTable origins;

/// The move, if just one such piece among `allowed` is in line with `to`, its way is clear, and its
/// king is plainly safe afterwards.
[[gnu::always_inline]] inline std::optional<Move> obvious_move(const State& state, Piece piece,
                                                               Bitboard allowed, Square to) {
  using namespace chessboard;
  constexpr Bitboard last_square = Bitboard{1} << 63U;
  const Board& board = state.board;
  const Side side = state.to_move;
  const Bitboard own = board.of(side);
  const Bitboard occupied = board.occupied();
  const auto& own_origins = origins[boardlog::index_of(side)];
  const Bitboard mover = own_origins[index_of(piece)][has(occupied, to) ? 1 : 0][index_of(to)] &
                         board.of(piece) & own & allowed;
  const Square from = first_of(mover | last_square);
  // En passant, which the table leaves out, could make a pawn's move ambiguous.
  Bitboard doubts = when(mover == 0) | (mover & (mover - 1)) | (between(from, to) & occupied) |
                    ((own | state.en_passant) & bit(to));

  const Bitboard kings = board.of(Piece::king);
  const Square king = first_of(piece == Piece::king ? bit(to) : kings & own);
  const Bitboard enemies = occupied & ~own & ~bit(to);
  const Bitboard occupied_after = (occupied ^ mover) | bit(to);
  const Bitboard queens = board.of(Piece::queen);
  doubts |= enemies & ((reach.knight[index_of(king)] & board.of(Piece::knight)) |
                       (reach.king[index_of(king)] & kings) |
                       (pawn_captures(side, king) & board.of(Piece::pawn)));
  Bitboard in_line =
      enemies &
      ((own_origins[index_of(Piece::bishop)][0][index_of(king)] &
        (board.of(Piece::bishop) | queens)) |
       (own_origins[index_of(Piece::rook)][0][index_of(king)] & (board.of(Piece::rook) | queens)));
  for (int looked_at = 0; looked_at < 2; ++looked_at) {
    doubts |=
        in_line & when((between(king, first_of(in_line | last_square)) & occupied_after) == 0);
    in_line &= in_line - 1;
  }
  if ((doubts | in_line) != 0) return std::nullopt;
  return make_move(from, to);
}

}  // namespace boardlog::chess
