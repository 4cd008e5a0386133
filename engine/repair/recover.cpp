#include "engine/recover.hpp"

#include <fmt/core.h>

#include "engine/logs/validate.hpp"

namespace boardlog {

tl::expected<Recovery, Fault> recover(const WrittenGame& game) {
  Record record;
  if (const Verdict verdict = validate(game, record); verdict.fault)
    return tl::unexpected(*verdict.fault);
  if (!record.start_is_inferred) {
    return tl::unexpected(
        Fault{"no fragment",
              fmt::format("it is a game of {} whose start is known, so there is nothing to recover",
                          game.kind.name())});
  }
  return record.start.visit([&]<Game G>(G, [[maybe_unused]] const auto& start) {
    Recovery recovery{.start = record.start};
    if constexpr (Fragmentary<G>) {
      std::vector<typename G::Written> moves;
      moves.reserve(record.moves.size());
      for (const Move move : record.moves) moves.push_back(*G::read(G::spell(move)));
      recovery.squares = G::possible_starts(moves, G::turn(start).value_or(Turn{}).side);
    }
    return recovery;
  });
}

}  // namespace boardlog
