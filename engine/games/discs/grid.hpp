#pragma once

// The dark squares of a board of discs, shared by checkers and draughts.

#include <bit>
#include <cstdint>
#include <optional>
#include <string_view>

namespace boardlog::discs {

/// A dark square, counted from 0 in reading order from the top left.
using Place = unsigned;
/// A set of places, a bit for each.
using Places = std::uint64_t;

constexpr Places only(Place place) { return Places{1} << place; }
constexpr bool holds(Places places, Place place) { return (places & only(place)) != 0; }

struct Grid {
  unsigned size = 8;          ///< Squares along an edge.
  bool is_algebraic = false;  ///< Squares are named as in chess; numbers are only read.

  [[nodiscard]] constexpr unsigned places() const { return size * size / 2; }
  [[nodiscard]] constexpr unsigned row_of(Place place) const { return place / (size / 2); }
  [[nodiscard]] constexpr unsigned column_of(Place place) const {
    return place % (size / 2) * 2 + (row_of(place) + 1) % 2;
  }
  [[nodiscard]] constexpr std::optional<Place> place_at(unsigned row, unsigned column) const {
    if (row >= size || column >= size || (row + column) % 2 == 0) return std::nullopt;
    return (row * size + column) / 2;
  }

  /// Its cell in a picture.
  [[nodiscard]] constexpr std::size_t cell_of(Place place) const {
    return row_of(place) * size + column_of(place);
  }
  /// "17" or "c3", as static text.
  [[nodiscard]] const char* name_of(Place place) const;
  [[nodiscard]] std::optional<Place> place_named(std::string_view name) const;
  /// "1 to 50", as static text.
  [[nodiscard]] const char* range() const;
};

}  // namespace boardlog::discs
