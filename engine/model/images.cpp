#include "engine/model/images.hpp"

namespace boardlog {
namespace {

template <Gridded G>
Move image_of_move(Move move, const typename G::State& board, Symmetry symmetry) {
  const std::optional<Spot> spot = G::spot_of(board, move);
  return spot ? G::move_at(board, symmetry(*spot, G::width(board))) : move;
}

/// Those of the ways whose symmetries give the least key.
template <class Key>
unsigned least_ways(unsigned ways, Key key_of) {
  unsigned kept = 0;
  decltype(key_of(Symmetry{})) least{};
  for (unsigned way = 0; way < all_symmetries.size(); ++way) {
    if ((ways >> way & 1U) == 0) continue;
    const auto key = key_of(all_symmetries[way]);
    if (kept == 0 || key < least) std::tie(kept, least) = std::pair(0U, key);
    if (key == least) kept |= 1U << way;
  }
  return kept;
}

}  // namespace

std::span<const Symmetry> symmetries_of(GameKind kind) {
  const bool is_gridded = kind.visit([]<Game G>(G) { return Gridded<G>; });
  return std::span(all_symmetries).first(is_gridded ? all_symmetries.size() : 1);
}

Position image_of(const Position& position, Symmetry symmetry) {
  return position.visit([&]<Game G>(G game, const auto& state) {
    if constexpr (Gridded<G>) return Position(game, G::image(state, symmetry));
    return position;
  });
}

Move image_of(Move move, const Position& board, Symmetry symmetry) {
  return board.visit([&]<Game G>(G, [[maybe_unused]] const auto& state) {
    if constexpr (Gridded<G>) return image_of_move<G>(move, state, symmetry);
    return move;
  });
}

Record image_of(const Record& record, Symmetry symmetry) {
  Record image{.start = image_of(record.start, symmetry), .moves = record.moves};
  for (Move& move : image.moves) move = image_of(move, record.start, symmetry);
  image.tags = record.tags;
  for (const std::string_view key : {"FEN", "SetUp"}) image.tags.erase(key);
  return image;
}

unsigned ways_to_stand_upright(const Record& record) {
  return record.start.visit([&]<Game G>(G, [[maybe_unused]] const auto& start) {
    if constexpr (Gridded<G>) {
      unsigned ways = least_ways((1U << all_symmetries.size()) - 1, [&](Symmetry symmetry) {
        const typename G::State image = G::image(start, symmetry);
        return std::pair(image != G::start(), G::identity(image));
      });
      for (auto move = record.moves.begin();
           move != record.moves.end() && !std::has_single_bit(ways); ++move)
        ways = least_ways(ways, [&](Symmetry way) { return image_of_move<G>(*move, start, way); });
      return ways;
    }
    return 1U;
  });
}

}  // namespace boardlog
