#include "storage/projections/index_builder.hpp"

#include <algorithm>
#include <numeric>
#include <unordered_map>

#include "engine/core/limits.hpp"
#include "engine/model/arrivals.hpp"
#include "storage/db/bytes.hpp"
#include "storage/events/walk.hpp"

namespace boardlog {
namespace {

/// About six buckets then share a page, and little of it is left over.
constexpr std::size_t entries_per_bucket = 400;

/// Replaying this many games costs less than a millisecond, so fewer are not worth counting ahead.
constexpr std::uint32_t popular = 64;

/// The continuations from the positions that share one slot. Nearly always there is one position.
class SlotTallies {
 public:
  void count(const Position& position, std::uint32_t game, std::optional<Move> move,
             const Figures& figures) {
    auto found = std::ranges::find_if(
        counted_, [&](const Counted& other) { return are_same(other.position, position); });
    if (found == counted_.end()) found = counted_.insert(found, {position});
    if (std::exchange(found->last_game, game) != game && move) found->tally.add(*move, figures);
  }

  [[nodiscard]] std::string encode() const {
    std::string data;
    for (const Counted& counted : counted_) {
      put(data, identity_of(counted.position));
      counted.tally.put_in(data);
    }
    return data;
  }

 private:
  struct Counted {
    Position position;
    std::optional<std::uint32_t> last_game = std::nullopt;
    Tally tally = {};
  };
  std::vector<Counted> counted_;
};

}  // namespace

void SegmentBuilder::read(Edition& edition, unsigned threads, GameId first, Omissions& omissions) {
  const GameId furthest = first + (Segment::most_games - 1);
  segment_ = {.first = first,
              .last = std::min(furthest, edition.extent().last_game),
              .seq = edition.extent().last_seq};
  games_.clear();
  hashes_.clear();
  moves_.clear();
  // Pages that are reserved but never touched cost nothing, where growing would copy.
  hashes_.reserve(Segment::most_positions + limits::moves + 1);
  moves_.reserve(hashes_.capacity());

  struct Positions {
    Figures figures;
    std::vector<std::uint32_t> hashes;
  };
  const Scorer scorer;
  const auto hash_positions = [&](const StoredGame& game) {
    return std::optional(Positions{scorer.of(Header::of(game.record)),
                                   hashes_of(game.record.start, game.record.moves)});
  };
  const auto hold = [&](const StoredGame& game, const Positions& positions) {
    const auto& moves = game.record.moves;
    games_.push_back({game.record.start,
                      static_cast<std::uint32_t>(number_of(game.id) - number_of(first)),
                      static_cast<std::uint32_t>(hashes_.size()),
                      static_cast<std::uint32_t>(moves.size()), positions.figures});
    hashes_.insert(hashes_.end(), positions.hashes.begin(), positions.hashes.end());
    moves_.insert(moves_.end(), moves.begin(), moves.end());
    moves_.emplace_back();
    segment_.is_full = hashes_.size() >= Segment::most_positions;
    if (segment_.is_full) segment_.last = game.id;
    return !segment_.is_full;
  };
  const Walk walk{.ids = games_between(edition, first, segment_.last), .threads = threads};
  for (const Refusal& damage : walk.run(edition, {hash_positions, hold}).refusals) {
    const GameId id{damage.facts.id.value_or(0)};
    if (id > segment_.last) break;
    segment_.unread.push_back(id);
    omissions.add(damage);
  }
  segment_.is_full = segment_.is_full || segment_.last == furthest;
  while (segment_.bucket_bits < Segment::most_bucket_bits &&
         hashes_.size() >> segment_.bucket_bits > entries_per_bucket) {
    ++segment_.bucket_bits;
  }
}

void SegmentBuilder::fill_buckets() {
  std::vector<std::uint32_t> sizes(segment_.bucket_count());
  for (const std::uint32_t hash : hashes_) ++sizes[segment_.slot_of(hash) >> 16U];
  bucket_ends_.resize(sizes.size());
  std::exclusive_scan(sizes.begin(), sizes.end(), bucket_ends_.begin(), 0U);
  entries_.resize(hashes_.size());
  for (const HeldGame& game : games_) {
    for (const std::uint32_t hash : std::span(hashes_).subspan(game.begin, game.length + 1)) {
      const std::uint32_t slot = segment_.slot_of(hash);
      entries_[bucket_ends_[slot >> 16U]++] = slot << 16U | game.place;
    }
  }
}

std::vector<std::uint32_t> SegmentBuilder::popular_slots() const {
  std::vector<std::uint32_t> slots;
  std::vector<std::uint8_t> counts(1U << 16U);
  std::uint32_t begin = 0;
  for (std::uint32_t bucket = 0; bucket < bucket_ends_.size(); ++bucket) {
    const auto entries = std::span(entries_).subspan(begin, bucket_ends_[bucket] - begin);
    for (const std::uint32_t entry : entries) {
      std::uint8_t& count = counts[entry >> 16U];
      if (count < popular && ++count == popular) slots.push_back(bucket << 16U | entry >> 16U);
    }
    for (const std::uint32_t entry : entries) counts[entry >> 16U] = 0;
    begin = bucket_ends_[bucket];
  }
  return slots;
}

void SegmentBuilder::count_continuations() {
  // Most positions are not popular, and a table of bits says so without a lookup.
  constexpr std::uint32_t filter_size = 1U << 20U;
  std::vector<bool> may_be_popular(filter_size);
  std::unordered_map<std::uint32_t, SlotTallies> slots;
  for (const std::uint32_t slot : popular_slots()) {
    may_be_popular[slot % filter_size] = true;
    slots[slot];
  }
  for (const HeldGame& game : games_) {
    Position position = game.start;
    std::uint32_t played = 0;
    for (std::uint32_t move = 0; move <= game.length; ++move) {
      const std::uint32_t slot = segment_.slot_of(hashes_[game.begin + move]);
      const auto found = may_be_popular[slot % filter_size] ? slots.find(slot) : slots.end();
      if (found == slots.end()) continue;
      position = position.after(std::span(moves_).subspan(game.begin + played, move - played));
      played = move;
      const auto next =
          move < game.length ? std::optional(moves_[game.begin + move]) : std::nullopt;
      found->second.count(position, game.place, next, game.figures);
    }
  }
  tallies_.clear();
  for (const auto& [slot, tallies] : slots) tallies_[slot] = tallies.encode();
}

void SegmentBuilder::arrange() {
  fill_buckets();
  count_continuations();
}

void SegmentBuilder::write(const RowSink& sink) const {
  const std::string stamp = segment_.stamp();
  std::string data;
  std::uint32_t begin = 0;
  for (std::uint32_t bucket = 0; bucket < bucket_ends_.size(); ++bucket) {
    data.assign(stamp).append(
        bytes_of(std::span(entries_).subspan(begin, bucket_ends_[bucket] - begin)));
    sink("index_buckets", segment_.key_of(bucket), data);
    begin = bucket_ends_[bucket];
  }
  for (const auto& [slot, tallies] : tallies_)
    sink("index_tallies", segment_.tally_key_of(slot), stamp + tallies);
  sink("index_segments", number_of(segment_.first), segment_.encode());
}

}  // namespace boardlog
