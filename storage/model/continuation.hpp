#pragma once

#include <array>
#include <cstdint>
#include <numeric>

#include "engine/core/move.hpp"
#include "engine/core/outcome.hpp"

namespace boardlog {

/// A move that was played from a position, and how those games ended.
struct Continuation {
  Move move{};
  std::array<std::int64_t, outcome_count> outcomes{};  ///< By `Outcome`.

  [[nodiscard]] std::int64_t games() const { return std::reduce(outcomes.begin(), outcomes.end()); }
  bool operator==(const Continuation&) const = default;
};

}  // namespace boardlog
