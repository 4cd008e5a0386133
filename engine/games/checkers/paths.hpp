#pragma once

// The 32 dark squares, and every path that a piece could take over them.

#include <array>
#include <bit>
#include <cstdint>
#include <optional>
#include <span>

#include "engine/core/move.hpp"
#include "engine/games/discs/grid.hpp"

namespace boardlog::checkers {

inline constexpr Side black = Side::first;
inline constexpr Side white = Side::second;
inline constexpr discs::Grid grid{.size = 8};

/// One less than the square's number.
enum class Square : std::uint8_t { none = 32 };

/// A set of squares, a bit for each.
using Squares = std::uint32_t;

constexpr unsigned index_of(Square square) { return static_cast<unsigned>(square); }
/// Empty for `Square::none`.
constexpr Squares bit(Square square) {
  return static_cast<Squares>(std::uint64_t{1} << index_of(square));
}
constexpr bool has(Squares squares, Square square) { return (squares & bit(square)) != 0; }
constexpr Square first_of(Squares squares) {
  return static_cast<Square>(std::countr_zero(squares));
}
constexpr int row_of(Square square) { return static_cast<int>(index_of(square) / 4); }
constexpr int column_of(Square square) {
  return static_cast<int>(index_of(square) % 4) * 2 + (row_of(square) + 1) % 2;
}
constexpr Square square_at(int row, int column) {
  const bool exists = row >= 0 && row < 8 && column >= 0 && column < 8 && (row + column) % 2 == 1;
  return exists ? static_cast<Square>(row * 4 + column / 2) : Square::none;
}
constexpr Squares crowning_row(Side side) { return side == black ? 0xF0000000U : 0xFU; }

inline constexpr auto all_squares = [] {
  std::array<Square, 32> squares{};
  for (unsigned n = 0; n < squares.size(); ++n) squares[n] = static_cast<Square>(n);
  return squares;
}();

/// "17", as static text.
inline const char* name_of(Square square) { return grid.name_of(index_of(square)); }

enum class Direction : std::uint8_t { down_left, down_right, up_left, up_right };
inline constexpr std::array all_directions{Direction::down_left, Direction::down_right,
                                           Direction::up_left, Direction::up_right};

constexpr unsigned index_of(Direction direction) { return static_cast<unsigned>(direction); }
constexpr bool is_forward(Direction direction, Side side) {
  return (index_of(direction) < 2) == (side == black);
}
constexpr Square neighbour(Square square, Direction direction, int distance = 1) {
  return square_at(row_of(square) + (is_forward(direction, black) ? distance : -distance),
                   column_of(square) + (index_of(direction) % 2 == 1 ? distance : -distance));
}

/// No jump can cross more than nine pieces.
inline constexpr std::size_t most_stops = 10;

/// The squares on which a piece stands during one move. A move's code is its path's place in a
/// list of all paths: the bare squares, then the steps, then the jumps by length.
struct Path {
  Squares jumped = 0;
  /// The path that is one step, or one more jump, longer in each direction; 0 if there is none.
  std::array<std::uint16_t, 4> step{};
  std::array<std::uint16_t, 4> jump{};
  std::array<Square, most_stops> squares{};
  std::uint8_t length = 0;

  [[nodiscard]] constexpr Square from() const { return squares[0]; }
  [[nodiscard]] constexpr Square to() const { return squares[length - 1U]; }
  [[nodiscard]] constexpr std::span<const Square> stops() const { return {squares.data(), length}; }
};

std::span<const Path> all_paths();
inline const Path& path_of(Move move) { return all_paths()[code_of(move)]; }

/// The bare square from which paths set out; not itself a move.
constexpr Move standing_on(Square square) { return move_from_code(index_of(square)); }

/// The step or jump that stops on exactly these squares.
std::optional<Move> move_along(std::span<const Square> stops);

}  // namespace boardlog::checkers
