#include "engine/query/nearness.hpp"

#include <utility>

namespace boardlog {
namespace {

struct Nearest {
  unsigned distance = any_distance;
  std::size_t move = 0;
};

template <Game G, class = std::make_integer_sequence<unsigned, G::piece_letters.size()>>
struct Gauge;

/// The letters are constants, so that all sets of pieces are compared without a loop.
template <Game G, unsigned... letters>
struct Gauge<G, std::integer_sequence<unsigned, letters...>> {
  using State = typename G::State;

  static unsigned filled_cells(const State& state) {
    return count_cells((G::pieces(state, letters) | ...));
  }

  /// The first of the nearest positions. Its distance is `bound` if none is nearer than that.
  [[gnu::flatten]] static Nearest nearest(const State& aim, State state,
                                          std::span<const Move> moves, unsigned bound) {
    constexpr std::size_t moves_between_counts = 8;
    const std::array wanted{G::pieces(aim, letters)...};
    const unsigned wanted_cells = filled_cells(aim);
    Nearest best{bound};
    for (std::size_t move = 0;; ++move) {
      const unsigned distance = count_cells(((G::pieces(state, letters) ^ wanted[letters]) | ...));
      if (distance < best.distance) best = {distance, move};
      if (move == moves.size() || best.distance == 0) return best;
      // What has been taken never returns, and each piece too few leaves a cell that differs.
      if (Traced<G> && move % moves_between_counts == 0 && best.distance < wanted_cells &&
          filled_cells(state) <= wanted_cells - best.distance)
        return best;
      state = G::reduce(state, moves[move]);
    }
  }
};

Nearest nearest_on(const Record& line, const Position& position, unsigned bound) {
  return line.start.visit([&]<Game G>(G, const auto& start) {
    if constexpr (Gridded<G>) {
      if (G::width(start) != G::width(position.state<G>())) return Nearest{bound};
    }
    return Gauge<G>::nearest(position.state<G>(), start, line.moves, bound);
  });
}

}  // namespace

std::optional<unsigned> least_distance(const Record& record, const Position& position, Lines lines,
                                       unsigned bound) {
  if (record.kind() != position.kind()) return std::nullopt;
  unsigned least = bound;
  const auto look_at = [&](const WholeLine& line) {
    least = nearest_on(line.own, position, least).distance;
  };
  lines == Lines::all ? for_each_line(record, look_at) : look_at({LineId::main, record, record});
  return least < bound ? std::optional(least) : std::nullopt;
}

std::optional<Approach> nearest_approach(const Record& record, const Position& position,
                                         Lines lines) {
  const auto least = least_distance(record, position, lines);
  if (!least) return std::nullopt;
  const auto path = find_path_by(record, lines, [&](const WholeLine& line) {
    const auto [distance, move] = nearest_on(line.own, position, *least + 1);
    return distance == least ? std::optional(line.shared() + move) : std::nullopt;
  });
  return Approach{*least, path.value_or(Path())};
}

}  // namespace boardlog
