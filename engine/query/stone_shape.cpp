#include "engine/query/stone_shape.hpp"

#include <algorithm>
#include <bit>
#include <limits>
#include <utility>

#include <fmt/core.h>

#include "engine/text/ascii.hpp"

namespace boardlog {
namespace {

bool is_on_the_board(char letter) { return contains(StoneBoard::letters, letter); }

bool comes_earlier(Spot one, Spot other) {
  return std::pair(one.y, one.x) < std::pair(other.y, other.x);
}

/// The least and the greatest of some numbers.
struct Stretch {
  int least = std::numeric_limits<int>::max();
  int most = std::numeric_limits<int>::min();

  void take_in(int number) {
    least = std::min(least, number);
    most = std::max(most, number);
  }
  [[nodiscard]] bool holds(int number) const { return number >= least && number <= most; }
};

template <class Cell>
std::vector<Cell> stones_among(std::vector<Cell> cells) {
  std::erase_if(cells, [](const Cell& cell) { return !is_letter(cell.letter); });
  Stretch across;
  Stretch down;
  for (const Cell& cell : cells) {
    across.take_in(cell.x);
    down.take_in(cell.y);
  }
  for (Cell& cell : cells) cell = {cell.x - across.least, cell.y - down.least, cell.letter};
  return cells;
}

/// How far from one edge the anchor may be. `outward` and `sideways` give a cell's coordinates,
/// toward that edge and along it.
template <class Cell, class Outward, class Sideways>
Stretch distances_from_edge(const std::vector<Cell>& demands, const Cell& anchor, Outward outward,
                            Sideways sideways) {
  Stretch depth;
  Stretch breadth;
  for (const Cell& cell : demands) {
    if (!is_on_the_board(cell.letter)) continue;
    depth.take_in(outward(cell));
    breadth.take_in(sideways(cell));
  }
  Stretch distances{depth.most - outward(anchor), StoneBoard::most_width};
  for (const Cell& cell : demands) {
    // A cell at a corner could be beyond either of two edges.
    if (cell.letter == '#' && breadth.holds(sideways(cell)) && outward(cell) > depth.most)
      distances.most = std::min(distances.most, outward(cell) - outward(anchor) - 1);
  }
  return distances;
}

/// The place in the text of a `#` that has the board on all sides of it.
std::optional<std::size_t> find_enclosed_edge(const std::vector<std::string>& rows) {
  Stretch across;
  Stretch down;
  const std::size_t width = rows[0].size();
  for (std::size_t cell = 0; cell < rows.size() * width; ++cell) {
    if (!is_on_the_board(rows[cell / width][cell % width])) continue;
    across.take_in(static_cast<int>(cell % width));
    down.take_in(static_cast<int>(cell / width));
  }
  for (std::size_t cell = 0; cell < rows.size() * width; ++cell) {
    if (rows[cell / width][cell % width] == '#' && across.holds(static_cast<int>(cell % width)) &&
        down.holds(static_cast<int>(cell / width)))
      return cell + cell / width;
  }
  return std::nullopt;
}

}  // namespace

Result<StoneShape> StoneShape::read(std::string_view rows, bool swaps_colours) {
  constexpr std::size_t largest = StoneBoard::most_width + 2;
  const auto fail = [&](std::size_t place, std::string why) {
    return tl::unexpected(Refusal{
        std::move(why), Code::bad_pattern, {.text = std::string(rows), .column = place + 1}});
  };
  if (const std::size_t odd = rows.find_first_not_of("bw.?#/"); odd != std::string_view::npos)
    return fail(odd,
                "a shape has b, w, . for empty, ? for anything and # for off the board, with / "
                "between its rows");
  if (rows.find_first_of(StoneBoard::letters) == std::string_view::npos)
    return fail(0, "a shape needs a stone or an empty point; one looks like .b./b.b/.b.");
  std::vector<std::string> lines;
  for (std::size_t start = 0; start <= rows.size(); start += lines.back().size() + 1) {
    std::string& line = lines.emplace_back(rows.substr(start, rows.find('/', start) - start));
    if (line.size() != lines[0].size())
      return fail(start, "each row of a shape must be as long as the first");
    if (line.size() > largest || lines.size() > largest)
      return fail(start, fmt::format("a shape may have {} rows and columns", largest));
    for (char& letter : line) {
      if (swaps_colours && is_letter(letter)) letter = letter == 'b' ? 'w' : 'b';
    }
  }
  if (const auto edge = find_enclosed_edge(lines))
    return fail(*edge, "# is off the board, so it must lie outside the shape's points");
  return StoneShape(std::move(lines));
}

StoneShape::StoneShape(std::vector<std::string> rows) : rows_(std::move(rows)) {
  for (const Symmetry symmetry : all_symmetries) add_form(symmetry);
  for (std::size_t number = 0; number < forms_.size(); ++number) {
    Form& form = forms_[number];
    for (const char letter : {'b', 'w', '.', '#'}) {
      for (std::size_t y = 0; y < form.rows.size(); ++y) {
        for (std::size_t x = 0; x < form.rows[y].size(); ++x) {
          if (form.rows[y][x] == letter)
            form.demands.push_back({static_cast<int>(x), static_cast<int>(y), letter});
        }
      }
    }
    form.stones = stones_among(form.demands);
    for (const Cell& anchor : form.demands) {
      if (!is_on_the_board(anchor.letter)) continue;
      std::vector<Sieve>& sieves = sieves_.at(StoneBoard::letters.find(anchor.letter));
      if (sieves.empty() || sieves.back().ways.size() == 64) sieves.emplace_back();
      sieves.back().add(form, number, anchor);
    }
  }
}

void StoneShape::add_form(Symmetry symmetry) {
  const auto width = static_cast<unsigned>(rows_[0].size());
  const auto height = static_cast<unsigned>(rows_.size());
  const Spot size = symmetry.swaps_axes ? Spot{height, width} : Spot{width, height};
  Form form{std::vector(size.y, std::string(size.x, '?')),
            std::vector(size.y, std::vector<Spot>(size.x))};
  for (unsigned y = 0; y < height; ++y) {
    for (unsigned x = 0; x < width; ++x) {
      Spot image{symmetry.mirrors_x ? width - 1 - x : x, symmetry.mirrors_y ? height - 1 - y : y};
      if (symmetry.swaps_axes) std::swap(image.x, image.y);
      form.rows[image.y][image.x] = rows_[y][x];
      form.origins[image.y][image.x] = {x, y};
    }
  }
  const auto same = std::ranges::find(forms_, form.rows, &Form::rows);
  if (same == forms_.end()) return forms_.push_back(std::move(form));
  for (unsigned y = 0; y < size.y; ++y) {
    for (unsigned x = 0; x < size.x; ++x)
      same->origins[y][x] = std::min(same->origins[y][x], form.origins[y][x], comes_earlier);
  }
}

void StoneShape::Sieve::add(const Form& form, std::size_t number, const Cell& anchor) {
  const std::uint64_t bit = std::uint64_t{1} << ways.size();
  ways.push_back({-anchor.x, -anchor.y, number});
  const auto allow = [bit](Table& table, auto fits) {
    for (unsigned seen = 0; seen < table.size(); ++seen) table[seen] |= fits(seen) ? bit : 0;
  };
  for (std::size_t edge = 0; edge < by_edge.size(); ++edge) {
    const bool is_at_a_side = edge < 2;
    const int sign = edge % 2 == 0 ? -1 : 1;
    const Stretch distances = distances_from_edge(
        form.demands, anchor,
        [&](const Cell& cell) { return sign * (is_at_a_side ? cell.x : cell.y); },
        [&](const Cell& cell) { return is_at_a_side ? cell.y : cell.x; });
    allow(by_edge[edge], [&](unsigned seen) { return distances.holds(static_cast<int>(seen)); });
  }
  // For each line of the window, the points that are asked about, and those with each colour.
  std::array<unsigned, StoneBoard::window> asked{};
  std::array<std::array<unsigned, 2>, StoneBoard::window> stones{};
  for (const Cell& cell : form.demands) {
    const unsigned column = static_cast<unsigned>(cell.x - anchor.x) + StoneBoard::margin;
    const unsigned line = static_cast<unsigned>(cell.y - anchor.y) + StoneBoard::margin;
    if (column >= StoneBoard::window || line >= StoneBoard::window) continue;
    asked[line] |= 1U << column;
    if (is_letter(cell.letter)) stones[line][cell.letter == 'b' ? 0 : 1] |= 1U << column;
  }
  for (unsigned line = 0; line < StoneBoard::window; ++line) {
    for (const unsigned colour : {0U, 1U})
      allow(by_line[line][colour],
            [&](unsigned seen) { return (seen & asked[line]) == stones[line][colour]; });
  }
}

bool StoneShape::has_stones_among(const StoneRows& points) const {
  return std::ranges::any_of(forms_, [&](const Form& form) {
    // A bit for each placement that is left. The rows are a multiple of four, for vector code.
    std::array<std::uint32_t, StoneBoard::most_width + 3> left{};
    left.fill(~0U);
    return std::ranges::all_of(form.stones, [&](const Cell& stone) {
      const auto rows =
          std::span(points[stone.letter == 'b' ? 0 : 1]).subspan(static_cast<std::size_t>(stone.y));
      std::uint32_t any = 0;
      for (std::size_t y = 0; y < left.size(); ++y) any |= left[y] &= rows[y] >> stone.x;
      return any != 0;
    });
  });
}

void StoneShape::add_all_placements(const StoneBoard& board, std::vector<Placement>& found) const {
  // Every placement has its first demand on some point.
  const char first = forms_[0].demands[0].letter;
  for (unsigned y = 0; y < board.width(); ++y) {
    const std::uint32_t points =
        first == '.' ? (1U << board.width()) - 1 : board.row(first == 'b' ? 0 : 1, y);
    for (std::uint32_t rest = points; rest != 0; rest &= rest - 1)
      add_placements_over(board, {static_cast<unsigned>(std::countr_zero(rest)), y}, found);
  }
}

void StoneShape::add_placements_over(const StoneBoard& board, Spot spot,
                                     std::vector<Placement>& found) const {
  const unsigned last = board.width() - 1;
  std::array<std::array<unsigned, 2>, StoneBoard::window> seen{};
  for (unsigned line = 0; line < StoneBoard::window; ++line)
    seen[line] = {board.around(spot, 0, line), board.around(spot, 1, line)};
  for (const Sieve& sieve : sieves_[board.content_of(spot)]) {
    std::uint64_t left = sieve.by_edge[0][spot.x] & sieve.by_edge[1][last - spot.x] &
                         sieve.by_edge[2][spot.y] & sieve.by_edge[3][last - spot.y];
    for (unsigned line = 0; line < StoneBoard::window; ++line)
      left &= sieve.by_line[line][0][seen[line][0]] & sieve.by_line[line][1][seen[line][1]];
    for (; left != 0; left &= left - 1) {
      Placement placement = sieve.ways[static_cast<std::size_t>(std::countr_zero(left))];
      placement.x += static_cast<int>(spot.x);
      placement.y += static_cast<int>(spot.y);
      if (stands(board, placement)) found.push_back(placement);
    }
  }
}

bool StoneShape::stands(const StoneBoard& board, const Placement& placement) const {
  for (const Cell& cell : forms_[placement.form].demands) {
    if (board.at(placement.x + cell.x, placement.y + cell.y) != cell.letter) return false;
  }
  return true;
}

std::optional<Spot> StoneShape::cell_on(const Placement& placement, Spot spot) const {
  const auto& origins = forms_[placement.form].origins;
  const unsigned x = spot.x - static_cast<unsigned>(placement.x);
  const unsigned y = spot.y - static_cast<unsigned>(placement.y);
  return y < origins.size() && x < origins[y].size() ? std::optional(origins[y][x]) : std::nullopt;
}

}  // namespace boardlog
