#pragma once

#include <array>
#include <cstdint>

#include "engine/core/move.hpp"
#include "engine/core/outcome.hpp"

namespace boardlog {

/// A move that was played from a position, and how those games ended.
struct Continuation {
  Move move{};
  std::array<std::int64_t, 4> outcomes{};  ///< By `Outcome`.

  [[nodiscard]] std::int64_t games() const {
    return outcomes[0] + outcomes[1] + outcomes[2] + outcomes[3];
  }
  bool operator==(const Continuation&) const = default;
};

}  // namespace boardlog
