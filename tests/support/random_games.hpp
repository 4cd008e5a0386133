#pragma once

#include <cstdint>
#include <random>

#include "engine/model/record.hpp"

namespace boardlog::testing {

/// Gives the same numbers everywhere, which the standard distributions do not.
class Random {
 public:
  explicit Random(std::uint64_t seed) : engine_(seed) {}

  std::size_t below(std::size_t limit) { return engine_() % limit; }
  template <class Items>
  const auto& pick(const Items& items) {
    return items[below(items.size())];
  }

 private:
  std::mt19937_64 engine_;
};

/// Random legal moves, `most_moves` of them unless the game ends first.
inline Record random_game(const Position& start, std::size_t most_moves, Random& random) {
  Record record{.start = start};
  for (Position position = start; record.moves.size() < most_moves;) {
    const std::vector<Move> moves = position.legal_moves();
    if (moves.empty()) break;
    position = position.after(record.moves.emplace_back(random.pick(moves)));
  }
  return record;
}

inline Record random_game(GameKind kind, std::size_t most_moves, Random& random) {
  return random_game(kind.start(), most_moves, random);
}

}  // namespace boardlog::testing
