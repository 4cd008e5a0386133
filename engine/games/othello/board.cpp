#include "engine/games/othello/board.hpp"

#include <cstddef>
#include <utility>

namespace boardlog::othello {
namespace {

constexpr Squares ray_from(Square square, int across, int down) {
  constexpr int width = board_width;
  Squares ray = 0;
  for (int x = static_cast<int>(square) % width + across,
           y = static_cast<int>(square) / width + down;
       x >= 0 && x < width && y >= 0 && y < width; x += across, y += down)
    ray |= only(static_cast<Square>(y * width + x));
  return ray;
}

}  // namespace

constinit const std::array<Rays, square_count> rays_from = [] {
  constexpr std::array<std::pair<int, int>, 4> steps{{{1, 0}, {-1, 1}, {0, 1}, {1, 1}}};
  std::array<Rays, square_count> table{};
  for (Square square = 0; square < square_count; ++square) {
    for (std::size_t way = 0; way < steps.size(); ++way) {
      table[square].rising[way] = ray_from(square, steps[way].first, steps[way].second);
      table[square].falling[way] = ray_from(square, -steps[way].first, -steps[way].second);
    }
  }
  return table;
}();

const char* square_name(Square square) {
  static constexpr auto names = [] {
    std::array<std::array<char, 3>, square_count> all{};
    for (Square each = 0; each < square_count; ++each)
      all[each] = {static_cast<char>('a' + each % board_width),
                   static_cast<char>('1' + each / board_width), '\0'};
    return all;
  }();
  return names[square].data();
}

Squares playable(Squares own, Squares enemy) {
  constexpr Squares inner_columns = 0x7E7E7E7E7E7E7E7E;
  Squares ends = 0;
  for (const unsigned step : {1U, board_width - 1, board_width, board_width + 1}) {
    // A line must not run off one side and come back on the other.
    const Squares passable = step == board_width ? enemy : enemy & inner_columns;
    Squares rising = own << step & passable;
    Squares falling = own >> step & passable;
    for (unsigned length = 1; length < board_width - 2; ++length) {
      rising |= rising << step & passable;
      falling |= falling >> step & passable;
    }
    ends |= rising << step | falling >> step;
  }
  return ends & ~(own | enemy);
}

}  // namespace boardlog::othello
