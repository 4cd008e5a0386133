#include "engine/games/checkers/paths.hpp"

#include <algorithm>

namespace boardlog::checkers {
namespace {

struct Catalogue {
  std::array<Path, 1600> paths{};
  std::uint16_t size = 0;

  constexpr std::uint16_t add(const Path& shorter, Square stop, Squares jumped) {
    Path& path = paths[size];
    path = {
        .jumped = shorter.jumped | jumped, .squares = shorter.squares, .length = shorter.length};
    path.squares[path.length++] = stop;
    return size++;
  }
};

// The order made here gives moves their stored codes, and must never change.
constexpr Catalogue catalogue = [] {
  Catalogue made;
  for (const Square square : all_squares) made.add({}, square, 0);
  for (const Square square : all_squares) {
    Path& path = made.paths[index_of(square)];
    for (const Direction direction : all_directions) {
      const Square to = neighbour(square, direction);
      if (to != Square::none) path.step[index_of(direction)] = made.add(path, to, 0);
    }
  }
  for (std::size_t next = 0; next < made.size; ++next) {
    Path& path = made.paths[next];
    if (path.length > 1 && path.jumped == 0) continue;
    for (const Direction direction : all_directions) {
      const Square over = neighbour(path.to(), direction);
      const Square to = neighbour(path.to(), direction, 2);
      if (to == Square::none || has(path.jumped, over)) continue;
      path.jump[index_of(direction)] = made.add(path, to, bit(over));
    }
  }
  return made;
}();

}  // namespace

std::span<const Path> all_paths() { return {catalogue.paths.data(), catalogue.size}; }

std::optional<Move> move_along(std::span<const Square> stops) {
  if (stops.size() < 2 || std::ranges::count(stops, Square::none) > 0) return std::nullopt;
  unsigned code = index_of(stops[0]);
  for (const Square stop : stops.subspan(1)) {
    const Path& path = catalogue.paths[code];
    const unsigned direction = (row_of(stop) < row_of(path.to()) ? 2U : 0U) +
                               (column_of(stop) > column_of(path.to()) ? 1U : 0U);
    const bool is_step = std::abs(row_of(stop) - row_of(path.to())) == 1;
    code = is_step ? path.step[direction] : path.jump[direction];
    if (code == 0 || catalogue.paths[code].to() != stop) return std::nullopt;
  }
  return move_from_code(code);
}

}  // namespace boardlog::checkers
