#pragma once

// A chess position, what a move does to it, and what makes a move legal.

#include <cstdlib>

#include "engine/games/chessboard/board.hpp"

namespace boardlog::chess {

using chessboard::Bitboard;
using chessboard::Board;
using chessboard::Piece;
using chessboard::Square;

struct State {
  Board board;
  Bitboard castling_rooks = 0;  ///< The rooks that may still castle.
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
/// Passes the turn. Its promotion is to no piece.
inline constexpr Move null_move = move_from_code(0x7000);

/// Standard chess codes castling as the king's move of two squares.
constexpr Wing castling_wing(Square from, Square to) {
  const int files = chessboard::file_of(to) - chessboard::file_of(from);
  if (files == 2) return Wing::kingside;
  return files == -2 ? Wing::queenside : Wing::none;
}

/// The pieces of side `by` that would attack `square` if just these squares were occupied.
inline Bitboard attackers_of(const Board& board, Square square, Side by, Bitboard occupied) {
  using namespace chessboard;
  const Bitboard queens = board.of(Piece::queen);
  return board.of(by) & ((reach.knight[index_of(square)] & board.of(Piece::knight)) |
                         (reach.king[index_of(square)] & board.of(Piece::king)) |
                         (pawn_captures(opponent(by), square) & board.of(Piece::pawn)) |
                         (diagonal_slides(square, occupied) & (board.of(Piece::bishop) | queens)) |
                         (straight_slides(square, occupied) & (board.of(Piece::rook) | queens)));
}

inline Bitboard attackers_of(const Board& board, Square square, Side by) {
  return attackers_of(board, square, by, board.occupied());
}

/// The enemy pieces that attack the side's king.
inline Bitboard checkers_of(const Board& board, Side side) {
  return attackers_of(board, chessboard::first_of(board.of(side, Piece::king)), opponent(side));
}

/// What would attack the mover's king after a move other than castling.
inline Bitboard checkers_after(const State& state, Square from, Square to) {
  using namespace chessboard;
  const Board& board = state.board;
  const Side enemy = opponent(state.to_move);
  const Bitboard king = board.of(state.to_move, Piece::king);
  const Bitboard king_after = king ^ ((bit(from) | bit(to)) & when(king == bit(from)));
  const Bitboard taken_en_passant =
      advanced(state.en_passant & bit(to), enemy) & when(has(board.of(Piece::pawn), from));
  const Bitboard occupied = (board.occupied() & ~bit(from) & ~taken_en_passant) | bit(to);
  return attackers_of(board, first_of(king_after), enemy, occupied) & ~bit(to) & ~taken_en_passant;
}

/// The square that a pawn has just passed over, if `taker` can legally take it there; else none.
Bitboard en_passant_target(Board board, Side taker, Square passed);

// Works on plain values and builds the state last, which lets a replay keep it in registers.
[[gnu::always_inline]] inline State after_move(const State& state, Move move) {
  using namespace chessboard;
  const Square from = from_of(move);
  const Square to = to_of(move);
  const Side side = state.to_move;
  Board board = state.board;
  const Bitboard is_pawn = when(has(board.of(Piece::pawn), from));
  const Bitboard is_king = when(has(board.of(Piece::king), from));
  const auto is_quiet = static_cast<std::uint32_t>(when(!has(board.occupied() | is_pawn, to)));
  const Bitboard left_home = bit(from) | bit(to) | (rank_squares(relative_rank(side, 0)) & is_king);
  const Bitboard beside_to = reach.king[index_of(to)] & rank_squares(rank_of(to));
  const Bitboard may_be_passed = is_pawn & when((beside_to & board.of(Piece::pawn)) != 0);
  const auto distance =
      static_cast<Bitboard>(std::abs(static_cast<int>(from) - static_cast<int>(to)));
  Bitboard en_passant = 0;

  board.move(from, to);
  // One test for two rare cases, so that the usual move takes no unpredictable branch.
  if (distance == ((16U & may_be_passed) | (2U & is_king))) [[unlikely]] {
    const auto middle = static_cast<Square>((index_of(from) + index_of(to)) / 2);
    if (is_pawn != 0) en_passant = en_passant_target(board, opponent(side), middle);
    if (is_king != 0) board.move(rook_home(side, castling_wing(from, to)), middle);
  }
  if (has(state.en_passant & is_pawn, to)) [[unlikely]]
    board.clear(square_at(file_of(to), rank_of(from)));
  if (promotion_of(move) != Piece::none) [[unlikely]] {
    if (move == null_move) {
      return {board,
              state.castling_rooks,
              0,
              state.quiet_moves + 1,
              state.pair + boardlog::index_of(side),
              opponent(side)};
    }
    board.put(to, side, promotion_of(move));
  }
  return {board,
          state.castling_rooks & ~left_home,
          en_passant,
          (state.quiet_moves + 1) & is_quiet,
          state.pair + boardlog::index_of(side),
          opponent(side)};
}

/// The pieces of this kind that can go to `to`, leaving aside the safety of their king.
inline Bitboard movers_to(const State& state, Piece piece, Square to) {
  using namespace chessboard;
  const Board& board = state.board;
  const Side side = state.to_move;
  const Side enemy = opponent(side);
  const Bitboard one_back = advanced(bit(to) & ~board.occupied(), enemy);
  const Bitboard two_back =
      advanced(one_back & ~board.occupied() & rank_squares(relative_rank(side, 2)), enemy);
  const Bitboard taking =
      pawn_captures(enemy, to) & when(has(board.occupied() | state.en_passant, to));
  const Bitboard origins = attacks(piece, to, board.occupied()) |
                           ((one_back | two_back | taking) & when(piece == Piece::pawn));
  return origins & board.of(side, piece) & when(!has(board.of(side), to));
}

/// Those of `movers` that can go to `to` without leaving their king in check.
inline Bitboard safe_movers(const State& state, Bitboard movers, Square to) {
  for (const Square from : chessboard::Each{movers}) {
    if (checkers_after(state, from, to) != 0) movers ^= chessboard::bit(from);
  }
  return movers;
}

}  // namespace boardlog::chess
