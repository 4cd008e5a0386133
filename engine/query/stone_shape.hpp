#pragma once

// A shape of stones, which may stand anywhere on a board and in any of eight orientations.

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "engine/core/refusal.hpp"
#include "engine/core/symmetry.hpp"

namespace boardlog {

/// The stones of a position, with a margin so that the points around any one can be read at once.
class StoneBoard {
 public:
  static constexpr unsigned most_width = 25;
  static constexpr unsigned margin = 2;
  /// The side of the square of points around one.
  static constexpr unsigned window = 2 * margin + 1;

  explicit StoneBoard(unsigned width) : width_(width) {}

  [[nodiscard]] unsigned width() const { return width_; }
  /// 'b', 'w', '.', or '#' off the board.
  [[nodiscard]] char at(int x, int y) const {
    const Spot spot{static_cast<unsigned>(x), static_cast<unsigned>(y)};
    return spot.x < width_ && spot.y < width_ ? letters[content_of(spot)] : '#';
  }
  /// A place in `letters`.
  [[nodiscard]] unsigned content_of(Spot spot) const {
    return (row(0, spot.y) >> spot.x & 1U) | (row(1, spot.y) >> spot.x & 1U) << 1U;
  }
  /// Colour 0 is black, and the lowest bit is the leftmost.
  [[nodiscard]] std::uint32_t row(unsigned colour, unsigned y) const {
    return rows_[colour][y + margin] >> margin;
  }
  void set_row(unsigned colour, unsigned y, std::uint32_t stones) {
    rows_[colour][y + margin] = stones << margin;
  }
  /// One row of the window around a point.
  [[nodiscard]] unsigned around(Spot spot, unsigned colour, unsigned line) const {
    return rows_[colour][spot.y + line] >> spot.x & ((1U << window) - 1);
  }

  static constexpr std::string_view letters = ".bw";

 private:
  unsigned width_;
  std::array<std::array<std::uint32_t, most_width + 2 * margin>, 2> rows_{};
};

/// For each colour, a row of bits for each row of a board. Empty rows follow, as many as a shape
/// has.
using StoneRows = std::array<std::array<std::uint32_t, 2 * StoneBoard::most_width + 6>, 2>;

class StoneShape {
 public:
  /// One orientation, with its top left cell on a point that may be off the board.
  struct Placement {
    int x = 0;
    int y = 0;
    std::size_t form = 0;
    auto operator<=>(const Placement&) const = default;
  };

  /// Rows of `b`, `w`, `.` (empty), `?` (anything) and `#` (off the board), with `/` between them.
  /// A refusal has the code `bad_pattern`, and the `column` at fault.
  static Result<StoneShape> read(std::string_view rows, bool swaps_colours = false);

  [[nodiscard]] std::span<const std::string> rows() const { return rows_; }

  /// Whether its stones fit on these points in some placement, whatever else it asks for.
  [[nodiscard]] bool has_stones_among(const StoneRows& points) const;

  /// Adds every placement that stands on the board. These two may add one more than once.
  void add_all_placements(const StoneBoard& board, std::vector<Placement>& found) const;
  /// Adds those that ask for what this point holds. A shape can appear only where a stone has just
  /// come or gone, so after a move nothing else need be tried.
  void add_placements_over(const StoneBoard& board, Spot spot, std::vector<Placement>& found) const;
  [[nodiscard]] bool stands(const StoneBoard& board, const Placement& placement) const;
  /// The cell of `rows` that lies on the point. Of cells that are alike by the shape's own
  /// symmetry, it is the first.
  [[nodiscard]] std::optional<Spot> cell_on(const Placement& placement, Spot spot) const;

 private:
  struct Cell {
    int x = 0;
    int y = 0;
    char letter = '?';
  };
  /// The shape in one orientation.
  struct Form {
    std::vector<std::string> rows;
    std::vector<std::vector<Spot>>
        origins;                     ///< For each cell, that of the shape as it was written.
    std::vector<Cell> demands = {};  ///< All but `?`, the stones first.
    std::vector<Cell> stones = {};   ///< Counted from the topmost, and from the leftmost.
  };
  /// Tries up to 64 ways to lay a cell of a form on a point, a bit for each. Each table says which
  /// of them go with one thing that is seen from that point.
  struct Sieve {
    using Table = std::array<std::uint64_t, 1U << StoneBoard::window>;

    std::array<Table, 4> by_edge{};  ///< By the distance to the left, right, top and bottom.
    std::array<std::array<Table, 2>, StoneBoard::window> by_line{};  ///< By each colour's stones.
    std::vector<Placement> ways = {};                                ///< As for the point 0, 0.

    void add(const Form& form, std::size_t number, const Cell& anchor);
  };

  explicit StoneShape(std::vector<std::string> rows);
  void add_form(Symmetry symmetry);

  std::vector<std::string> rows_;
  std::vector<Form> forms_;                   ///< No two are the same.
  std::array<std::vector<Sieve>, 3> sieves_;  ///< By what the point holds.
};

}  // namespace boardlog
