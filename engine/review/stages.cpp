#include "engine/review/stages.hpp"

#include <algorithm>

namespace boardlog {

Phases::Phases(const Record& record) {
  record.start.visit([&]<Game G>(G, [[maybe_unused]] typename G::State state) {
    if constexpr (Phased<G>) {
      phases_.reserve(record.moves.size());
      Phase reached = Phase::opening;
      for (const Move move : record.moves) {
        reached = std::max(reached, G::phase(state));
        phases_.push_back(reached);
        state = G::reduce(state, move);
      }
    }
  });
}

std::string_view Phases::of(const JudgedMove& move) const {
  return phases_.empty() ? "" : phase_names.at(static_cast<std::size_t>(phases_[move.number - 1]));
}

std::string_view clock_band_of(const JudgedMove& move) {
  if (!move.clock) return "";
  constexpr std::array<double, clock_band_names.size() - 1> ends{10, 30, 60, 180, 600};
  const auto band = std::ranges::upper_bound(ends, move.clock->count()) - ends.begin();
  return clock_band_names.at(static_cast<std::size_t>(band));
}

}  // namespace boardlog
