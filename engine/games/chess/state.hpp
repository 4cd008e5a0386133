#pragma once

// A chess position, what a move does to it, and what makes a move legal.

#include "engine/games/chessboard/board.hpp"

namespace boardlog::chess {

using chessboard::Bitboard;
using chessboard::Board;
using chessboard::Piece;
using chessboard::Square;

struct State {
  Board board;
  Bitboard castling_rooks = 0;  ///< The corners whose rooks may still castle.
  Bitboard en_passant = 0;  ///< The square passed over, only while a pawn may legally take there.
  std::uint32_t quiet_moves = 0;  ///< Since the last capture or pawn move.
  std::uint32_t pair = 1;
  Side to_move = chessboard::white;

  bool operator==(const State&) const = default;

  static constexpr int snapshot_version = 1;
  template <class Archive>
  void serialize(Archive& archive, unsigned /*version*/) {
    for (Bitboard& plane : board.planes) archive& plane;
    archive& castling_rooks& en_passant& quiet_moves& pair& to_move;
  }
};

enum class Wing : std::uint8_t { none, kingside, queenside };

inline constexpr int king_file = 4;

constexpr Square home_square(Side side, int file) {
  return chessboard::square_at(file, chessboard::relative_rank(side, 0));
}
constexpr Square rook_home(Side side, Wing wing) {
  return home_square(side, wing == Wing::kingside ? 7 : 0);
}
/// Castling is coded as the king's move of two squares. That leaves the codes of a king moving
/// onto its own rook free for Chess960.
constexpr Move castling_move(Side side, Wing wing) {
  return chessboard::make_move(home_square(side, king_file),
                               home_square(side, wing == Wing::kingside ? 6 : 2));
}
/// The wing on which a king's move castles, if it does.
constexpr Wing castling_wing(Square from, Square to) {
  const int files = chessboard::file_of(to) - chessboard::file_of(from);
  if (files == 2) return Wing::kingside;
  return files == -2 ? Wing::queenside : Wing::none;
}

/// The pieces of side `by` that attack `square`.
inline Bitboard attackers_of(const Board& board, Square square, Side by) {
  using namespace chessboard;
  const unsigned at = index_of(square);
  const Bitboard queens = board.of(Piece::queen);
  const Bitboard near = (reach.knight[at] & board.of(Piece::knight)) |
                        (reach.king[at] & board.of(Piece::king)) |
                        (pawn_captures(opponent(by), square) & board.of(Piece::pawn));
  const Bitboard far = (reach.diagonal[at] & (board.of(Piece::bishop) | queens)) |
                       (reach.straight[at] & (board.of(Piece::rook) | queens));
  return (near & board.of(by)) | in_sight(square, far & board.of(by), board.occupied());
}

/// The enemy pieces that attack the side's king.
inline Bitboard checkers_of(const Board& board, Side side) {
  return attackers_of(board, chessboard::first_of(board.of(side, Piece::king)), opponent(side));
}

/// What would attack the mover's king after a move other than castling.
inline Bitboard checkers_after(const State& state, Square from, Square to) {
  using namespace chessboard;
  Board board = state.board;
  if (has(state.en_passant, to) && board.piece_on(from) == Piece::pawn) {
    board.clear(square_at(file_of(to), rank_of(from)));
  }
  board.move(from, to);
  return checkers_of(board, state.to_move);
}

/// Records that a pawn has passed over `passed`, if the side to move can legally take it there.
inline void offer_en_passant(State& state, Square passed) {
  using namespace chessboard;
  const Bitboard takers =
      pawn_captures(opponent(state.to_move), passed) & state.board.of(state.to_move, Piece::pawn);
  for (const Square from : Each{takers}) {
    state.en_passant = bit(passed);
    if (checkers_after(state, from, passed) == 0) return;
    state.en_passant = 0;
  }
}

inline State after_move(State state, Move move) {
  using namespace chessboard;
  const Square from = from_of(move);
  const Square to = to_of(move);
  const Side side = state.to_move;
  const bool is_pawn = has(state.board.of(Piece::pawn), from);
  const bool is_king = has(state.board.of(Piece::king), from);
  const bool is_quiet = !has(state.board.occupied() | (is_pawn ? bit(to) : 0), to);
  const bool takes_en_passant = has(is_pawn ? state.en_passant : 0, to);
  const unsigned distance =
      index_of(from) > index_of(to) ? index_of(from) - index_of(to) : index_of(to) - index_of(from);

  state.board.move(from, to);
  state.castling_rooks &=
      ~(bit(from) | bit(to) | (is_king ? rank_squares(relative_rank(side, 0)) : 0));
  state.en_passant = 0;
  state.quiet_moves = is_quiet ? state.quiet_moves + 1 : 0;
  state.pair += boardlog::index_of(side);
  state.to_move = opponent(side);

  // One test for the rare cases, so that the usual move takes no unpredictable branch.
  const unsigned special_distance = (is_pawn ? 16U : 0U) | (is_king ? 2U : 0U);
  if (distance == special_distance) {
    const auto middle = static_cast<Square>((index_of(from) + index_of(to)) / 2);
    if (is_pawn) offer_en_passant(state, middle);
    if (is_king) state.board.move(rook_home(side, castling_wing(from, to)), middle);
  }
  if (takes_en_passant) state.board.clear(square_at(file_of(to), rank_of(from)));
  if (promotion_of(move) != Piece::none) state.board.put(to, side, promotion_of(move));
  return state;
}

/// The pieces of this kind that can go to `to`, leaving aside the safety of their king.
inline Bitboard movers_to(const State& state, Piece piece, Square to) {
  using namespace chessboard;
  const Board& board = state.board;
  const Side side = state.to_move;
  const Bitboard own = board.of(side, piece);
  if (has(board.of(side), to)) return 0;
  if (piece != Piece::pawn) return in_sight(to, open_reach(piece, to) & own, board.occupied());

  const Side enemy = opponent(side);
  const Bitboard one_back = advanced(bit(to) & ~board.occupied(), enemy);
  const Bitboard two_back =
      advanced(one_back & ~board.occupied() & rank_squares(relative_rank(side, 2)), enemy);
  const bool can_take = has(board.occupied() | state.en_passant, to);
  return own & (one_back | two_back | (can_take ? pawn_captures(enemy, to) : 0));
}

/// Those of `movers` that can go to `to` without leaving their king in check.
inline Bitboard safe_movers(const State& state, Bitboard movers, Square to) {
  for (const Square from : chessboard::Each{movers}) {
    if (checkers_after(state, from, to) != 0) movers ^= chessboard::bit(from);
  }
  return movers;
}

}  // namespace boardlog::chess
