#include "engine/games/chess/castling.hpp"

#include "engine/games/chess/chess.hpp"

namespace boardlog::chess {

using namespace chessboard;

Bitboard wing_squares(const Board& board, Side side, Wing wing) {
  const Bitboard back_rank = rank_squares(relative_rank(side, 0));
  const Bitboard king = board.of(side, Piece::king) & back_rank;
  if (king == 0) return 0;
  return back_rank & (wing == Wing::queenside ? king - 1 : ~(king - 1) & ~king);
}

Decision decide_castling(const State& state, Wing wing) {
  const Side side = state.to_move;
  const Bitboard rooks = state.castling_rooks & wing_squares(state.board, side, wing);
  if (rooks == 0) return reject(rules::castling_right, name_of(side));
  const Square king = first_of(state.board.of(side, Piece::king));
  const Square rook = first_of(rooks);
  const auto way = [](Square from, Square to) { return bit(from) | between(from, to) | bit(to); };
  const Bitboard kings_way = way(king, castled_king(side, wing));
  const Bitboard others = state.board.occupied() & ~bit(king) & ~bit(rook);
  if (const Bitboard blockers = (kings_way | way(rook, castled_rook(side, wing))) & others;
      blockers != 0)
    return reject(rules::castling_blocked, name_of(first_of(blockers)));
  // Without the rook, which may be all that shields the square on which the king ends.
  for (const Square square : Each{kings_way}) {
    if (attackers_of(state.board, square, opponent(side), others) != 0)
      return reject(rules::castling_attacked, name_of(square));
  }
  return make_move(king, rook);
}

Wing wing_of(const State& state, Move move) {
  const Square from = from_of(move);
  const Square to = to_of(move);
  if (move == null_move || state.board.piece_on(from) != Piece::king) return Wing::none;
  if (!has(state.board.of(state.to_move), to)) return castling_wing(from, to);
  return to > from ? Wing::kingside : Wing::queenside;
}

State after_castling(const State& state, Move onto_rook) {
  const Side side = state.to_move;
  const Wing wing = wing_of(state, onto_rook);
  State next = after_move(state, null_move);
  next.board.clear(from_of(onto_rook));
  next.board.clear(to_of(onto_rook));
  next.board.put(castled_king(side, wing), side, Piece::king);
  next.board.put(castled_rook(side, wing), side, Piece::rook);
  next.castling_rooks &= ~rank_squares(relative_rank(side, 0));
  return next;
}

}  // namespace boardlog::chess
