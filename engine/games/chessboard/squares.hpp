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
  Table diagonal;
  Table straight;
  std::array<Table, 2> pawn_capture;  ///< By side.
  std::array<Table, 64> between;      ///< Empty unless the two squares share a line.
};
extern const Reach reach;

inline Bitboard between(Square from, Square to) {
  return reach.between[index_of(from)][index_of(to)];
}

/// Those of `squares` that have nothing between them and `origin`.
inline Bitboard in_sight(Square origin, Bitboard squares, Bitboard occupied) {
  Bitboard seen = 0;
  for (const Square square : Each{squares}) {
    seen |= (between(origin, square) & occupied) == 0 ? bit(square) : 0;
  }
  return seen;
}

}  // namespace boardlog::chessboard
