#pragma once

#include <array>
#include <cstdint>

#include "engine/games/chessboard/squares.hpp"
#include "engine/move.hpp"

namespace boardlog::chessboard {

inline constexpr Side white = Side::first;
inline constexpr Side black = Side::second;

/// The bishop is whichever piece slides diagonally; a game may give it another name.
enum class Piece : std::uint8_t { none, pawn, knight, bishop, rook, queen, king };

constexpr unsigned index_of(Piece piece) { return static_cast<unsigned>(piece); }

/// The rank that is `rank` when counted from the side's own edge.
constexpr int relative_rank(Side side, int rank) { return side == white ? rank : 7 - rank; }

constexpr Bitboard advanced(Bitboard squares, Side side) {
  return side == white ? squares << 8U : squares >> 8U;
}

/// Where the pieces stand, in 32 bytes. Three planes hold the three bits of each square's `Piece`
/// and the fourth marks Black's, so a piece is moved without asking what it is.
struct Board {
  std::array<Bitboard, 4> planes{};

  [[nodiscard]] constexpr Bitboard occupied() const { return planes[0] | planes[1] | planes[2]; }
  [[nodiscard]] constexpr Bitboard of(Side side) const {
    return planes[3] ^ (side == white ? occupied() : 0);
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

  constexpr void clear(Square square) {
    for (Bitboard& plane : planes) plane &= ~bit(square);
  }
  constexpr void put(Square square, Side side, Piece piece) {
    clear(square);
    const unsigned bits = index_of(piece) | boardlog::index_of(side) << 3U;
    for (unsigned n = 0; n < 4; ++n) planes[n] |= Bitboard{(bits >> n) & 1U} << index_of(square);
  }
  /// Whatever stood on `to` is gone.
  constexpr void move(Square from, Square to) {
    const Bitboard untouched = ~(bit(from) | bit(to));
    for (Bitboard& plane : planes) {
      plane = (plane & untouched) | ((plane >> index_of(from)) & 1U) << index_of(to);
    }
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

/// Where a piece other than a pawn could go on an empty board.
inline Bitboard open_reach(Piece piece, Square from) {
  // A choice among four tables by masks: a switch here is mispredicted on most moves.
  const auto when = [&](Piece wanted) { return piece == wanted ? ~Bitboard{0} : 0; };
  const unsigned at = index_of(from);
  return (reach.knight[at] & when(Piece::knight)) | (reach.king[at] & when(Piece::king)) |
         (reach.diagonal[at] & (when(Piece::bishop) | when(Piece::queen))) |
         (reach.straight[at] & (when(Piece::rook) | when(Piece::queen)));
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
  return in_sight(from, open_reach(piece, from) & ~board.of(side), board.occupied());
}

// A move's code:  bits 0-5 from,  bits 6-11 to,  bits 12-14 the piece that a pawn becomes.
constexpr Move make_move(Square from, Square to, Piece promotion = Piece::none) {
  return move_from_code(index_of(from) | index_of(to) << 6U | index_of(promotion) << 12U);
}
constexpr Square from_of(Move move) { return static_cast<Square>(code_of(move) & 63U); }
constexpr Square to_of(Move move) { return static_cast<Square>((code_of(move) >> 6U) & 63U); }
constexpr Piece promotion_of(Move move) { return static_cast<Piece>((code_of(move) >> 12U) & 7U); }

}  // namespace boardlog::chessboard
