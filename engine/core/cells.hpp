#pragma once

// Sets of a board's cells. A game of up to 64 uses `std::uint64_t`, and a larger one `WideCells`.

#include <array>
#include <bit>
#include <concepts>
#include <cstdint>
#include <functional>

namespace boardlog {

/// Bit `n` is bit `n % 32` of row `n / 32`.
struct WideCells {
  static constexpr unsigned row_count = 25;
  static constexpr unsigned row_width = 32;

  std::array<std::uint32_t, row_count> rows{};

  [[nodiscard]] constexpr bool has(unsigned bit) const {
    return (rows[bit / row_width] >> bit % row_width & 1U) != 0;
  }
  constexpr void add(unsigned bit) { rows[bit / row_width] |= 1U << bit % row_width; }

  constexpr WideCells operator&(const WideCells& other) const {
    return joined(other, std::bit_and());
  }
  constexpr WideCells operator|(const WideCells& other) const {
    return joined(other, std::bit_or());
  }
  constexpr WideCells operator^(const WideCells& other) const {
    return joined(other, std::bit_xor());
  }
  constexpr WideCells operator~() const {
    return joined({}, [](std::uint32_t own, std::uint32_t /*other*/) { return ~own; });
  }
  bool operator==(const WideCells&) const = default;

 private:
  template <class Join>
  [[nodiscard]] constexpr WideCells joined(const WideCells& other, Join join) const {
    WideCells cells;
    for (unsigned row = 0; row < row_count; ++row)
      cells.rows[row] = join(rows[row], other.rows[row]);
    return cells;
  }
};

template <class Cells>
concept CellSet = std::same_as<Cells, std::uint64_t> || std::same_as<Cells, WideCells>;

/// `std::popcount` is a call to a library unless the processor is known to have the instruction.
constexpr unsigned count_cells(std::uint64_t cells) {
  cells -= (cells >> 1U) & 0x5555555555555555U;
  cells = (cells & 0x3333333333333333U) + ((cells >> 2U) & 0x3333333333333333U);
  cells = (cells + (cells >> 4U)) & 0x0F0F0F0F0F0F0F0FU;
  return static_cast<unsigned>((cells * 0x0101010101010101U) >> 56U);
}

constexpr unsigned count_cells(const WideCells& cells) {
  unsigned count = count_cells(cells.rows.back());
  for (unsigned row = 0; row + 1 < WideCells::row_count; row += 2)
    count += count_cells(cells.rows[row] | std::uint64_t{cells.rows[row + 1]} << 32U);
  return count;
}

/// Code that serves every game holds wide sets, and gives each game as many bits as it has.
template <CellSet Cells>
constexpr Cells narrowed(const WideCells& cells) {
  if constexpr (std::same_as<Cells, WideCells>) {
    return cells;
  } else {
    return cells.rows[0] | std::uint64_t{cells.rows[1]} << 32U;
  }
}

constexpr WideCells widened(const WideCells& cells) { return cells; }
constexpr WideCells widened(std::uint64_t cells) {
  return {{static_cast<std::uint32_t>(cells), static_cast<std::uint32_t>(cells >> 32U)}};
}

}  // namespace boardlog
