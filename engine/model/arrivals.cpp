#include "engine/model/arrivals.hpp"

#include "engine/core/hash.hpp"

namespace boardlog {
namespace {

template <Game G>
std::uint32_t hash_state(const typename G::State& state) {
  const auto identity = G::identity(state);
  return static_cast<std::uint32_t>(hash_bytes(bytes_of(std::span(identity))));
}

}  // namespace

bool are_same(const Position& one, const Position& other) {
  return one.visit([&]<Game G>(G game, const auto& state) {
    return other.kind() == GameKind(game) && G::identity(state) == G::identity(other.state<G>());
  });
}

std::string identity_of(const Position& position) {
  return position.visit([]<Game G>(G, const auto& state) {
    const auto identity = G::identity(state);
    return std::string(G::info.name).append(":").append(bytes_of(std::span(identity)));
  });
}

std::uint32_t hash_of(const Position& position) {
  return position.visit([]<Game G>(G, const auto& state) { return hash_state<G>(state); });
}

std::vector<std::uint32_t> hashes_of(const Position& start, std::span<const Move> moves) {
  return start.visit([&]<Game G>(G, auto state) {
    std::vector<std::uint32_t> hashes(moves.size() + 1, hash_state<G>(state));
    for (std::size_t move = 0; move < moves.size(); ++move) {
      play_on<G>(state, moves[move]);
      hashes[move + 1] = hash_state<G>(state);
    }
    return hashes;
  });
}

std::optional<std::size_t> first_arrival(const Record& record, const Position& target) {
  if (record.kind() != target.kind()) return std::nullopt;
  return record.start.visit([&]<Game G>(G, auto state) -> std::optional<std::size_t> {
    const auto wanted = G::identity(target.state<G>());
    for (std::size_t move = 0;; ++move) {
      const auto here = G::identity(state);
      if (here[0] == wanted[0] && here == wanted) return move;
      if (move == record.moves.size()) return std::nullopt;
      state = G::reduce(state, record.moves[move]);
    }
  });
}

}  // namespace boardlog
