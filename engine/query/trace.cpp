#include "engine/query/trace.hpp"

#include <algorithm>
#include <bit>

namespace boardlog {
namespace {

template <Game G>
std::uint64_t counts_of(const typename G::State& state) {
  std::uint64_t counts = 0;
  for (unsigned letter = 0; letter < G::piece_letters.size(); ++letter)
    counts |= static_cast<std::uint64_t>(std::min(std::popcount(G::pieces(state, letter)), 15))
              << (4 * letter);
  return counts;
}

std::uint64_t least_of_each(std::uint64_t one, std::uint64_t other) {
  std::uint64_t least = 0;
  for (std::uint64_t field = 15; field != 0; field <<= 4U)
    least |= std::min(one & field, other & field);
  return least;
}

template <Traced G>
Trace follow(const Record& record, const Position& last) {
  static_assert(G::piece_letters.size() <= Trace::most_letters);
  Trace trace{.least = counts_of<G>(last.state<G>())};
  unsigned held = 0xFFFF;
  unsigned shift = 0;
  const auto lift = [&](unsigned anchors) {
    for (unsigned lost = held & anchors; lost != 0; lost &= lost - 1, shift += 4)
      trace.order |= static_cast<std::uint64_t>(std::countr_zero(lost)) << shift;
    held &= ~anchors;
  };
  lift(~unsigned{G::anchors(record.start.state<G>())});
  Position position = record.start;
  for (std::size_t index = 0, played = 0; index < record.moves.size(); ++index) {
    lift(G::anchors_lifted(record.moves[index]));
    // A count can rise only here, so its least is found here or at the end.
    if (!G::promotes(record.moves[index])) continue;
    position = position.after(std::span(record.moves).subspan(played, index - played));
    played = index;
    trace.least = least_of_each(trace.least, counts_of<G>(position.state<G>()));
  }
  lift(held);
  trace.order &= (std::uint64_t{1} << (4U * Trace::anchors_in_order)) - 1;
  if constexpr (Landmarked<G>)
    trace.missed = ~G::landmarks_met(record.start.state<G>(), record.moves);
  return trace;
}

}  // namespace

Trace trace_of(const Record& record, const std::optional<Position>& last) {
  return record.kind().visit([&]<Game G>(G) {
    if constexpr (Traced<G>) return follow<G>(record, last ? *last : record.final_position());
    return Trace{};
  });
}

Footprint::Footprint(const Position& position) {
  position.visit([&]<Game G>(G, [[maybe_unused]] const auto& state) {
    if constexpr (Traced<G>) {
      counts_ = counts_of<G>(state);
      lost_ = static_cast<std::uint16_t>(~G::anchors(state));
      lost_count_ = std::min(std::popcount(lost_), Trace::anchors_in_order);
    }
  });
}

bool Footprint::fits(Trace trace) const {
  // Every second count gets a byte of its own, whose next bit survives only if nothing is borrowed.
  constexpr std::uint64_t counts = 0x0F0F0F0F0F0F0F0FU;
  constexpr std::uint64_t guards = 0x1010101010101010U;
  const auto guards_left = [&](unsigned shift) {
    return ((counts_ >> shift & counts) | guards) - (trace.least >> shift & counts);
  };
  if ((guards_left(0) & guards_left(4) & guards) != guards) return false;
  unsigned lost_first = 0;
  std::uint64_t order = trace.order;
  for (int n = 0; n < lost_count_; ++n, order >>= 4U) lost_first |= 1U << (order & 15U);
  return trace.order == 0 || (lost_first & ~unsigned{lost_}) == 0;
}

}  // namespace boardlog
