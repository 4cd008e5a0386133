#pragma once

// The 8 by 8 board and its lines, shared by the games that are played on it.

#include <array>
#include <bit>
#include <cstdint>

namespace boardlog::chessboard {

/// a1 is 0, b1 is 1, and h8 is 63.
enum class Square : std::uint8_t {};

/// A set of squares, a bit for each.
using Bitboard = std::uint64_t;

constexpr unsigned index_of(Square square) { return static_cast<unsigned>(square); }
constexpr int file_of(Square square) { return static_cast<int>(index_of(square) % 8); }
constexpr int rank_of(Square square) { return static_cast<int>(index_of(square) / 8); }
constexpr bool is_on_board(int file, int rank) {
  return file >= 0 && file < 8 && rank >= 0 && rank < 8;
}
constexpr Square square_at(int file, int rank) { return static_cast<Square>(rank * 8 + file); }

constexpr Bitboard bit(Square square) { return Bitboard{1} << index_of(square); }
constexpr Bitboard file_squares(int file) { return Bitboard{0x0101010101010101} << file; }
constexpr Bitboard rank_squares(int rank) { return Bitboard{0xFF} << (8 * rank); }
constexpr bool has(Bitboard squares, Square square) { return (squares & bit(square)) != 0; }
constexpr bool has_several(Bitboard squares) { return (squares & (squares - 1)) != 0; }
constexpr Square first_of(Bitboard squares) {
  return static_cast<Square>(std::countr_zero(squares));
}

/// The squares of a set, for a range-based `for`.
struct Each {
  Bitboard rest;

  [[nodiscard]] constexpr Each begin() const { return *this; }
  [[nodiscard]] static constexpr Each end() { return {0}; }
  constexpr Square operator*() const { return first_of(rest); }
  constexpr void operator++() { rest &= rest - 1; }
  constexpr bool operator==(const Each&) const = default;
};

/// "e4", as static text.
const char* name_of(Square square);

/// Where pieces could go from each square of an empty board.
struct Reach {
  using Table = std::array<Bitboard, 64>;
  Table knight;
  Table king;
  Table rising;   ///< The diagonal that runs like a1-h8.
  Table falling;  ///< The other.
  /// Along a rank: by file, and by which of the six inner squares are occupied.
  std::array<std::array<std::uint8_t, 64>, 8> along_rank;
  std::array<Table, 2> pawn_capture;  ///< By side.
  std::array<Table, 64> between;      ///< Empty unless the two squares share a line.
};
extern const Reach reach;

inline Bitboard between(Square from, Square to) {
  return reach.between[index_of(from)][index_of(to)];
}

/// The squares of `line` that a piece on `from` reaches, up to and with the first piece each way.
/// Subtracting borrows up to the first piece above; the board is turned over to do so below. It
/// takes no branch and no large table, which would cost time at each start.
inline Bitboard slide(Square from, Bitboard line, Bitboard occupied) {
  const Bitboard pieces = occupied & line;
  const Bitboard upward = pieces - bit(from);
  const Bitboard downward = __builtin_bswap64(pieces) - __builtin_bswap64(bit(from));
  return (upward ^ __builtin_bswap64(downward)) & line;
}

inline Bitboard diagonal_slides(Square from, Bitboard occupied) {
  return slide(from, reach.rising[index_of(from)], occupied) |
         slide(from, reach.falling[index_of(from)], occupied);
}

inline Bitboard straight_slides(Square from, Bitboard occupied) {
  const unsigned shift = index_of(from) & 56U;
  const Bitboard along = reach.along_rank[index_of(from) % 8][(occupied >> (shift + 1)) & 63U];
  return along << shift | slide(from, file_squares(file_of(from)) ^ bit(from), occupied);
}

/// All squares or none. Choosing by a mask avoids a branch that no processor could predict.
constexpr Bitboard when(bool condition) { return -static_cast<Bitboard>(condition); }

}  // namespace boardlog::chessboard
