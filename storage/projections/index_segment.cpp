#include "storage/projections/index_segment.hpp"

#include <algorithm>

#include "engine/model/arrivals.hpp"
#include "storage/db/bytes.hpp"
#include "storage/db/derived_table.hpp"

namespace boardlog {

void Tally::add(Move move, Outcome outcome, std::int64_t games) {
  outcomes_[move][static_cast<std::size_t>(outcome)] += games;
}

void Tally::add(const Tally& other) {
  for (const auto& [move, outcomes] : other.outcomes_) {
    std::ranges::transform(outcomes_[move], outcomes, outcomes_[move].begin(), std::plus());
  }
}

void Tally::add(const Record& record, std::size_t move, std::int64_t games) {
  if (move < record.moves.size()) add(record.moves[move], outcome_of(record), games);
}

std::vector<Continuation> Tally::by_frequency() const {
  std::vector<Continuation> moves;
  for (const auto& [move, outcomes] : outcomes_) {
    if (const Continuation next{move, outcomes}; next.games() > 0) moves.push_back(next);
  }
  std::ranges::stable_sort(moves, std::greater(), &Continuation::games);
  return moves;
}

void Tally::put_in(std::string& out) const {
  std::vector<std::uint32_t> numbers;
  for (const auto& [move, outcomes] : outcomes_) {
    numbers.push_back(code_of(move));
    for (const std::int64_t games : outcomes) numbers.push_back(static_cast<std::uint32_t>(games));
  }
  put(out, numbers);
}

Tally Tally::from(std::string_view data) {
  Tally tally;
  for (Unpacker rest(data); !rest.rest().empty();) {
    std::uint32_t code = 0;
    std::array<std::uint32_t, 4> outcomes{};
    rest.take(code, outcomes[0], outcomes[1], outcomes[2], outcomes[3]);
    std::ranges::copy(outcomes, tally.outcomes_[move_from_code(code)].begin());
  }
  return tally;
}

std::string Segment::encode() const { return packed(last, seq, bucket_bits, is_full, unread); }

std::string Segment::stamp() const {
  return packed(static_cast<std::uint32_t>(hash_bytes(encode())));
}

std::optional<std::vector<GameId>> Segment::candidates(Database& database,
                                                       std::uint32_t hash) const {
  const std::uint32_t slot = slot_of(hash);
  const auto data = DerivedTable(database, "index_buckets").get(key_of(slot >> 16U));
  if (!data || !data->starts_with(stamp())) return std::nullopt;
  std::vector<GameId> games = unread;
  for (Unpacker rest(std::string_view(*data).substr(stamp().size())); !rest.rest().empty();) {
    std::uint32_t entry = 0;
    rest.take(entry);
    if (entry >> 16U == (slot & 0xFFFFU)) games.push_back(first + (entry & 0xFFFFU));
  }
  if (!unread.empty()) std::ranges::sort(games);
  return games;
}

std::optional<Tally> Segment::tally(Database& database, const Position& position) const {
  const auto data =
      DerivedTable(database, "index_tallies").get(tally_key_of(slot_of(hash_of(position))));
  if (!unread.empty() || !data || !data->starts_with(stamp())) return std::nullopt;
  // The row has every position that shares the slot, so one that is not in it was never reached.
  const std::string wanted = identity_of(position);
  for (Unpacker rest(std::string_view(*data).substr(stamp().size())); !rest.rest().empty();) {
    std::string_view identity;
    std::string_view counts;
    rest.take(identity, counts);
    if (identity == wanted) return Tally::from(counts);
  }
  return Tally();
}

std::vector<Segment> read_segments(Database& database, Extent extent) {
  std::vector<Segment> segments;
  DerivedTable(database, "index_segments")
      .for_each(1, number_of(extent.last_game), [&](std::int64_t key, auto data) {
        if (!data) return;
        Segment segment{.first = GameId{key}};
        Unpacker(*data).take(segment.last, segment.seq, segment.bucket_bits, segment.is_full,
                             segment.unread);
        const bool overlaps = !segments.empty() && segment.first <= segments.back().last;
        if (!overlaps && segment.last <= extent.last_game && segment.seq <= extent.last_seq)
          segments.push_back(segment);
      });
  return segments;
}

}  // namespace boardlog
