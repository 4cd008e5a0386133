#include "engine/query/nearness.hpp"

#include <utility>

#include "engine/query/replay.hpp"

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
  using Pieces = std::array<CellsOf<G>, sizeof...(letters)>;

  static auto pieces_in_images_of(const State& aim) {
    std::array<Pieces, Gridded<G> ? all_symmetries.size() : 1> images{};
    for (std::size_t way = 0; way < images.size(); ++way) {
      State image = aim;
      if constexpr (Gridded<G>) image = G::image(aim, all_symmetries[way]);
      images[way] = {G::pieces(image, letters)...};
    }
    return images;
  }

  /// The first of the nearest positions. Its distance is `bound` if none is nearer than that.
  [[gnu::flatten]] static Nearest nearest(const State& aim, const State& start,
                                          std::span<const Move> moves, unsigned bound) {
    const auto images = pieces_in_images_of(aim);
    const unsigned wanted_cells = count_cells((images[0][letters] | ...));
    Nearest best{bound};
    for (Replay<G> replay(start, moves);;) {
      unsigned distance = any_distance;
      for (const Pieces& wanted : images) {
        distance =
            std::min(distance, count_cells(((replay.pieces(letters) ^ wanted[letters]) | ...)));
      }
      if (distance < best.distance) best = {distance, replay.place()};
      if (replay.next() == nullptr || best.distance == 0) return best;
      // What has been taken never returns, and each piece too few leaves a cell that differs.
      if (Traced<G> && best.distance < wanted_cells &&
          count_cells((replay.pieces(letters) | ...)) <= wanted_cells - best.distance)
        return best;
      // No position can be nearer until more cells than this have changed.
      const unsigned lead = distance - best.distance;
      unsigned changes = 0;
      replay.play_while([&](unsigned changed) { return (changes += changed) <= lead; });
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
