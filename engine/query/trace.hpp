#pragma once

// A few bytes about a game that rule out most positions and endings without a replay.

#include <cstdint>

#include "engine/model/record.hpp"

namespace boardlog {

/// All zeros say nothing, and so allow everything.
struct Trace {
  static constexpr unsigned most_letters = 12;
  static constexpr int anchors_in_order = 12;

  std::uint64_t least = 0;   ///< Four bits for each piece letter: the fewest that there ever were.
  std::uint64_t order = 0;   ///< Four bits for each of the first anchors that were lost, in order.
  std::uint32_t missed = 0;  ///< A bit for each landmark that no position had.

  [[nodiscard]] unsigned least_of(unsigned letter) const { return (least >> (4 * letter)) & 15U; }
};

/// `last` is the game's last position, if that is at hand.
Trace trace_of(const Record& record, const std::optional<Position>& last = {});

/// What the trace of a game must be like, if the game reached a position with these pieces.
class Footprint {
 public:
  explicit Footprint(const Position& position);
  [[nodiscard]] bool fits(Trace trace) const;

 private:
  std::uint64_t counts_ = 0;
  std::uint16_t lost_ = 0;
  int lost_count_ = 0;
};

}  // namespace boardlog
