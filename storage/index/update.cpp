#include <algorithm>

#include "storage/derived/derived_table.hpp"
#include "storage/index/segment_builder.hpp"
#include "storage/search.hpp"

namespace boardlog {
namespace {

bool has_all_buckets(Database& database, const Segment& segment) {
  const std::string stamp = segment.stamp();
  std::uint32_t sound = 0;
  DerivedTable(database, "index_buckets")
      .for_each(segment.key_of(0), segment.key_of(~0U), [&](std::int64_t, auto data) {
        if (data && data->starts_with(stamp)) ++sound;
      });
  return sound == segment.bucket_count();
}

bool is_up_to_date(History& history, const Segment& segment) {
  const auto changed = games_changed_after(history.database(), segment.seq);
  return (segment.is_full || segment.last == history.extent().last_game) &&
         segment.unread.empty() &&
         std::ranges::none_of(changed, [&](GameId id) { return segment.covers(id); }) &&
         has_all_buckets(history.database(), segment);
}

void store_segment(Database& database, const SegmentBuilder& builder) {
  const Segment& segment = builder.segment();
  Transaction transaction(database, Transaction::write);
  DerivedTable(database, "index_segments").erase(number_of(segment.first), number_of(segment.last));
  const Segment following{.first = segment.last + 1};
  for (const std::string_view table : {"index_buckets", "index_tallies"}) {
    DerivedTable(database, table).erase(segment.key_of(0), following.key_of(0) - 1);
  }
  builder.write([&](std::string_view table, std::int64_t key, std::string_view data) {
    DerivedTable(database, table).put(key, data);
  });
  transaction.commit();
}

}  // namespace

IndexReport update_index(Store& store) {
  Database& database = store.database();
  History history(database);
  const std::vector<Segment> segments = read_segments(database, history.extent());
  IndexReport report{.games_covered = number_of(history.extent().last_game)};
  SegmentBuilder builder;
  for (GameId next{1}; history.has(next);) {
    const auto existing = std::ranges::find(segments, next, &Segment::first);
    if (existing != segments.end() && is_up_to_date(history, *existing)) {
      next = existing->last + 1;
      continue;
    }
    builder.read(history, store.options().threads, next, report.omissions.damaged);
    builder.arrange();
    store_segment(database, builder);
    report.games_read += number_of(builder.segment().last) - number_of(next) + 1;
    next = builder.segment().last + 1;
  }
  return report;
}

}  // namespace boardlog
