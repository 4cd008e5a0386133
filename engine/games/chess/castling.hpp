#pragma once

// Castling from any back rank. Here it is always the king's move onto its own rook.

#include "engine/core/rejection.hpp"
#include "engine/games/chess/state.hpp"

namespace boardlog::chess {

constexpr Square castled_king(Side side, Wing wing) {
  return home_square(side, wing == Wing::kingside ? 6 : 2);
}
constexpr Square castled_rook(Side side, Wing wing) {
  return home_square(side, wing == Wing::kingside ? 5 : 3);
}

/// The squares of the side's back rank that lie on that wing of its king; none if it has left.
Bitboard wing_squares(const Board& board, Side side, Wing wing);

Decision decide_castling(const State& state, Wing wing);

/// The wing on which a legal move castles, in either coding.
Wing wing_of(const State& state, Move move);

State after_castling(const State& state, Move onto_rook);

/// `after_move`, for castling in either coding.
[[gnu::always_inline]] inline State after_any_move(const State& state, Move move) {
  if (chessboard::has(state.castling_rooks & state.board.of(state.to_move),
                      chessboard::to_of(move)) &&
      move != null_move) [[unlikely]]
    return after_castling(state, move);
  return after_move(state, move);
}

}  // namespace boardlog::chess
