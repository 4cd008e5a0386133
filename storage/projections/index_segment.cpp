#include "storage/projections/index_segment.hpp"

#include <algorithm>

#include "engine/model/arrivals.hpp"
#include "storage/db/bytes.hpp"
#include "storage/db/derived_table.hpp"

namespace boardlog {

void Tally::add(const Tally& other) {
  for (const auto& [move, figures] : other.figures_) add(move, figures);
}

std::vector<std::pair<Move, Figures>> Tally::by_frequency() const {
  std::vector<std::pair<Move, Figures>> moves(figures_.begin(), figures_.end());
  std::erase_if(moves, [](const auto& next) { return next.second.games() == 0; });
  std::ranges::stable_sort(moves, std::greater(),
                           [](const auto& next) { return next.second.games(); });
  return moves;
}

void Tally::put_in(std::string& out) const {
  std::string all;
  for (const auto& [move, f] : figures_) {
    put(all, move, f.points, f.rated, f.rating_sum, f.last, f.on_last);
    for (const std::int64_t games : f.outcomes) put(all, games);
  }
  put(out, all);
}

Tally Tally::from(std::string_view data) {
  Tally tally;
  for (Unpacker rest(data); !rest.rest().empty();) {
    Move move{};
    Figures f;
    rest.take(move, f.points, f.rated, f.rating_sum, f.last, f.on_last);
    for (std::int64_t& games : f.outcomes) rest.take(games);
    tally.add(move, f);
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
