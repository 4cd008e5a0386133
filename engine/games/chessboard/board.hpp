#pragma once

#include <array>
#include <cstdint>

#include "engine/core/move.hpp"
#include "engine/games/chessboard/squares.hpp"

namespace boardlog::chessboard {

inline constexpr Side white = Side::first;
inline constexpr Side black = Side::second;

/// The bishop is whichever piece slides diagonally; a game may give it another name.
enum class Piece : std::uint8_t { none, pawn, knight, bishop, rook, queen, king };

constexpr unsigned index_of(Piece piece) { return static_cast<unsigned>(piece); }

/// The rank that is `rank` when counted from the side's own edge.
constexpr int relative_rank(Side side, int rank) { return rank ^ (7 * static_cast<int>(side)); }

constexpr Bitboard advanced(Bitboard squares, Side side) {
  return (squares << 8U & when(side == white)) | (squares >> 8U & when(side == black));
}

/// Where the pieces stand, in 32 bytes. Three planes hold the three bits of each square's `Piece`
/// and the fourth marks Black's, so a piece is moved without asking what it is.
struct Board {
  std::array<Bitboard, 4> planes{};

  [[nodiscard]] constexpr Bitboard occupied() const { return planes[0] | planes[1] | planes[2]; }
  [[nodiscard]] constexpr Bitboard of(Side side) const {
    return planes[3] ^ (occupied() & when(side == white));
  }
  [[nodiscard]] constexpr Bitboard of(Piece piece) const {
    const auto plane = [&](unsigned n) {
      return planes[n] ^ (Bitboard{(index_of(piece) >> n) & 1U} - 1);
    };
    return plane(0) & plane(1) & plane(2);
  }
  [[nodiscard]] constexpr Bitboard of(Side side, Piece piece) const { return of(side) & of(piece); }
  [[nodiscard]] constexpr Piece piece_on(Square square) const {
    const auto plane = [&](unsigned n) { return ((planes[n] >> index_of(square)) & 1U) << n; };
    return static_cast<Piece>(plane(0) | plane(1) | plane(2));
  }
  [[nodiscard]] constexpr Side side_on(Square square) const {
    return has(planes[3], square) ? black : white;
  }

  // These name each plane, since a loop over them would keep the board out of registers.
  constexpr void clear(Square square) { put(square, white, Piece::none); }
  constexpr void put(Square square, Side side, Piece piece) {
    const unsigned bits = index_of(piece) | boardlog::index_of(side) << 3U;
    const auto with = [&](Bitboard plane, unsigned value) {
      return (plane & ~bit(square)) | Bitboard{value & 1U} << index_of(square);
    };
    planes = {with(planes[0], bits), with(planes[1], bits >> 1U), with(planes[2], bits >> 2U),
              with(planes[3], bits >> 3U)};
  }
  /// Whatever stood on `to` is gone.
  constexpr void move(Square from, Square to) {
    const auto moved = [&](Bitboard plane) {
      return (plane & ~(bit(from) | bit(to))) | (bit(to) & when(has(plane, from)));
    };
    planes = {moved(planes[0]), moved(planes[1]), moved(planes[2]), moved(planes[3])};
  }

  bool operator==(const Board&) const = default;
};

constexpr Board opening_array() {
  using enum Piece;
  constexpr std::array back_rank{rook, knight, bishop, queen, king, bishop, knight, rook};
  Board board;
  for (const Side side : {white, black}) {
    int file = 0;
    for (const Piece piece : back_rank) {
      board.put(square_at(file, relative_rank(side, 0)), side, piece);
      board.put(square_at(file++, relative_rank(side, 1)), side, pawn);
    }
  }
  return board;
}

/// The squares that a piece other than a pawn attacks from `from`.
inline Bitboard attacks(Piece piece, Square from, Bitboard occupied) {
  const Bitboard is_queen = when(piece == Piece::queen);
  return (reach.knight[index_of(from)] & when(piece == Piece::knight)) |
         (reach.king[index_of(from)] & when(piece == Piece::king)) |
         (diagonal_slides(from, occupied) & (when(piece == Piece::bishop) | is_queen)) |
         (straight_slides(from, occupied) & (when(piece == Piece::rook) | is_queen));
}

inline Bitboard pawn_captures(Side side, Square from) {
  return reach.pawn_capture[boardlog::index_of(side)][index_of(from)];
}

/// The one or two empty squares straight ahead to which a pawn may go.
constexpr Bitboard pawn_pushes(Side side, Square from, Bitboard occupied) {
  const Bitboard one = advanced(bit(from), side) & ~occupied;
  return one | (advanced(one & rank_squares(relative_rank(side, 2)), side) & ~occupied);
}

/// Where the piece on `from` can go by its own way of moving, taking enemies but not friends.
inline Bitboard destinations(const Board& board, Square from) {
  const Side side = board.side_on(from);
  const Piece piece = board.piece_on(from);
  if (piece == Piece::pawn) {
    return pawn_pushes(side, from, board.occupied()) |
           (pawn_captures(side, from) & board.of(opponent(side)));
  }
  return attacks(piece, from, board.occupied()) & ~board.of(side);
}

/// The pieces of a letter, counted through White's six and then Black's.
constexpr Bitboard pieces_of_letter(const Board& board, unsigned letter) {
  return board.of(static_cast<Piece>(letter % 6 + 1)) & (board.planes[3] ^ when(letter < 6));
}

// A move's code:  bits 0-5 from,  bits 6-11 to,  bits 12-14 the piece that a pawn becomes.
constexpr Move make_move(Square from, Square to, Piece promotion = Piece::none) {
  return move_from_code(index_of(from) | index_of(to) << 6U | index_of(promotion) << 12U);
}
constexpr Square from_of(Move move) { return static_cast<Square>(code_of(move) & 63U); }
constexpr Square to_of(Move move) { return static_cast<Square>((code_of(move) >> 6U) & 63U); }
constexpr Piece promotion_of(Move move) { return static_cast<Piece>((code_of(move) >> 12U) & 7U); }

}  // namespace boardlog::chessboard
