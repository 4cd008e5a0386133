#include "storage/projections/position_index.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "storage/db/derived_table.hpp"
#include "storage/projections/index_builder.hpp"

namespace boardlog {
namespace {

bool has_its_rows(Database& database, const Segment& segment) {
  const std::string stamp = segment.stamp();
  std::uint32_t sound = 0;
  DerivedTable(database, "index_buckets")
      .for_each(segment.key_of(0), segment.key_of(~0U), [&](std::int64_t, auto data) {
        if (data && data->starts_with(stamp)) ++sound;
      });
  bool has_old_tallies = false;
  DerivedTable(database, "index_tallies")
      .for_each(segment.key_of(0), segment.tally_key_of(0) - 1,
                [&](std::int64_t, auto) { has_old_tallies = true; });
  return sound == segment.bucket_count() && !has_old_tallies;
}

bool is_up_to_date(Edition& edition, const Segment& segment) {
  const auto changed = games_changed_after(edition.database(), segment.seq);
  // A search replays the changed games, which for so few costs less than a millisecond.
  const std::int64_t tolerated = (number_of(segment.last) - number_of(segment.first)) / 1024;
  return (segment.is_full || segment.last == edition.extent().last_game) &&
         segment.unread.empty() &&
         std::ranges::count_if(changed, [&](GameId id) { return segment.covers(id); }) <=
             tolerated &&
         has_its_rows(edition.database(), segment);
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

IndexReport PositionIndex::update() {
  Edition edition(database());
  const std::vector<Segment> segments = read_segments(database(), edition.extent());
  IndexReport report{.games_covered = number_of(edition.extent().last_game)};
  SegmentBuilder builder;
  for (GameId next{1}; edition.has(next);) {
    const auto existing = std::ranges::find(segments, next, &Segment::first);
    if (existing != segments.end() && is_up_to_date(edition, *existing)) {
      next = existing->last + 1;
      continue;
    }
    builder.read(edition, options().threads, next, report.omissions);
    builder.arrange();
    store_segment(database(), builder);
    report.games_read += number_of(builder.segment().last) - number_of(next) + 1;
    next = builder.segment().last + 1;
  }
  return report;
}

void PositionIndex::rebuild() {
  const bool had_index = database().number("SELECT count(*) FROM index_segments") > 0;
  Transaction transaction(database(), Transaction::write);
  clear_tables();
  transaction.commit();
  if (had_index) update();
}

/// Makes each segment again as of its own moment, and compares the rows that are there.
std::vector<std::string> PositionIndex::verify() {
  std::vector<std::string> faults;
  SegmentBuilder builder;
  for (const Segment& segment : read_segments(database(), Edition(database()).extent())) {
    Edition then(database(), {segment.last, segment.seq});
    Omissions omissions;
    builder.read(then, options().threads, segment.first, omissions);
    if (!omissions.damaged.empty()) continue;
    builder.arrange();
    const Transaction reading(database(), Transaction::read);
    const bool was_replaced =
        DerivedTable(database(), "index_segments").get(number_of(segment.first)) !=
        segment.encode();
    bool agrees = true;
    builder.write([&](std::string_view table, std::int64_t key, std::string_view data) {
      const auto stored = DerivedTable(database(), table).get(key);
      agrees = agrees && (!stored || *stored == data);
    });
    if (!agrees && !was_replaced) {
      faults.push_back(fmt::format("the position index is wrong for games {} to {}",
                                   number_of(segment.first), number_of(segment.last)));
    }
  }
  return faults;
}

}  // namespace boardlog
