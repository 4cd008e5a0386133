#include "storage/projections/facts.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "engine/query/column_sieve.hpp"
#include "engine/query/matcher.hpp"
#include "storage/db/derived_table.hpp"
#include "storage/events/walk.hpp"
#include "storage/model/sameness.hpp"
#include "storage/parallel/pipeline.hpp"
#include "storage/projections/new_game.hpp"

namespace boardlog {
namespace {

/// A block is made again once this many of its games have changed.
constexpr std::ptrdiff_t most_stale = 16;
/// Up to so many events after the head, a reader finds the changed games faster than a writer
/// could note them.
constexpr std::int64_t most_unnoted = 64;

std::size_t block_of(GameId id) {
  return static_cast<std::size_t>(number_of(id) - 1) / fact_block_size;
}
std::size_t row_of(GameId id) {
  return static_cast<std::size_t>(number_of(id) - 1) % fact_block_size;
}
GameId first_in(std::size_t block) { return static_cast<GameId>(block * fact_block_size + 1); }
GameId last_in(std::size_t block) { return first_in(block + 1) - 1; }
std::size_t whole_blocks(Extent extent) { return block_of(extent.last_game + 1); }

struct FactsHead {
  static constexpr std::int64_t key = 0;

  Seq seq{};
  std::vector<Seq> blocks;    ///< The last event that each reflects.
  std::vector<GameId> stale;  ///< Changed after their blocks, and up to `seq`; ascending.

  static FactsHead read(Database& database) {
    FactsHead head;
    const auto data = DerivedTable(database, "facts").get(key);
    if (data) Unpacker(*data).take(head.seq, head.blocks, head.stale);
    return head;
  }

  void add_later_changes(Database& database) {
    if (blocks.empty()) return;
    std::vector<GameId> all;
    std::ranges::set_union(stale, games_changed_after(database, seq), std::back_inserter(all));
    stale = std::move(all);
  }

  [[nodiscard]] std::span<const GameId> stale_in(std::size_t block) const {
    return {std::ranges::lower_bound(stale, first_in(block)),
            std::ranges::upper_bound(stale, last_in(block))};
  }
};

/// For each row, that of the game's version 1. These never change, so an `earlier` block will do.
std::vector<std::uint32_t> first_digests_of(std::span<const GameId> games, Edition& edition,
                                            unsigned threads, const FactBlock* earlier) {
  std::vector<std::uint32_t> digests(fact_block_size);
  IdSet unknown(edition.extent().last_game);
  for (const GameId id : games) {
    if (earlier != nullptr && earlier->has_header(row_of(id))) {
      digests[row_of(id)] = earlier->first_digest(row_of(id));
    } else {
      unknown.add(id);
    }
  }
  Walk{std::move(unknown), Edition::Depth::first_version, threads}.run(
      edition, {[](const StoredGame& game) { return std::optional(digest_of(game.record)); },
                [&](const StoredGame& game, std::uint32_t digest) {
                  digests[row_of(game.id)] = digest;
                  return true;
                }});
  return digests;
}

/// Reads the games that the builder lacks. False if some are damaged.
bool complete(FactBlockBuilder& builder, std::size_t block, Edition& edition, unsigned threads,
              const FactBlock* earlier = nullptr) {
  IdSet missing(edition.extent().last_game);
  const std::vector<GameId> changed =
      changed_between(edition.database(), first_in(block), last_in(block));
  for (const GameId id : changed) builder.forget(row_of(id));
  for (GameId id = first_in(block); id <= last_in(block); id = id + 1) {
    if (!builder.has(row_of(id))) missing.add(id);
  }
  const auto first_digests = first_digests_of(changed, edition, threads, earlier);
  const auto hold = [&](const StoredGame& game, const Summary& summary) {
    const Record& record = game.record;
    const std::size_t row = row_of(game.id);
    builder.set(row,
                {record.kind(), record.moves.size(), summary,
                 game.version == Version{1} ? summary.digest : first_digests[row], game.removed},
                record.tags.key_lines(), record.tags.value_lines());
    return true;
  };
  const Walk walk{.ids = std::move(missing), .threads = threads, .includes_removed = true};
  return walk
      .run(edition,
           {[](const StoredGame& game) { return std::optional(Summary::of(game.record)); }, hold})
      .damaged.empty();
}

/// Null unless it is sound, and the one that the head names.
std::unique_ptr<FactBlock> read_block(Database& database, const FactsHead& head,
                                      std::size_t block) try {
  auto data = DerivedTable(database, "facts").get(number_of(first_in(block)));
  auto facts = data ? std::make_unique<FactBlock>(std::move(*data)) : nullptr;
  return facts && facts->seq() == head.blocks[block] ? std::move(facts) : nullptr;
} catch (const Damage&) {
  return nullptr;
}

std::vector<std::size_t> blocks_worth_reading(const FactsHead& head, Extent extent,
                                              const IdSet& games) {
  // A block takes as long to read as this many games.
  constexpr std::size_t fewest = 12;
  std::vector<std::size_t> blocks;
  for (std::size_t block = 0; block < std::min(head.blocks.size(), whole_blocks(extent)); ++block) {
    const std::vector<GameId> few = games.after(first_in(block) - 1, fewest);
    if (few.size() == fewest && few.back() <= last_in(block) &&
        head.blocks[block] <= extent.last_seq)
      blocks.push_back(block);
  }
  return blocks;
}

struct JudgedBlock {
  std::size_t block = 0;
  std::unique_ptr<FactBlock> facts;
  /// For each row. One that was not asked for, or cannot be trusted, needs its moves.
  std::vector<Matcher::Answer> answers = {};

  void judge(const IdSet& games, std::span<const GameId> stale, const Filter& filter) {
    if (!facts) return;
    answers.assign(fact_block_size, Matcher::Answer::needs_moves);
    std::vector<std::uint16_t> rows;
    rows.reserve(fact_block_size);
    for (GameId id = first_in(block), last = last_in(block); id <= last; id = id + 1) {
      const std::size_t row = row_of(id);
      if (!stale.empty() && stale.front() == id) {
        stale = stale.subspan(1);
      } else if (games.has(id) && facts->has_header(row)) {
        answers[row] = Matcher::Answer::no;
        if (facts->is_removed(row) == filter.removed)
          rows.push_back(static_cast<std::uint16_t>(row));
      }
    }
    if (!filter.game && filter.asks_only_for_kind()) {
      for (const std::size_t row : rows) answers[row] = Matcher::Answer::yes;
      return;
    }
    ColumnSieve(filter).sift(*facts, rows);
    // Only one thread may give a matcher columns.
    const Matcher matcher(filter);
    for (const std::size_t row : rows) {
      Header header = facts->header(row);
      if (filter.looks_at_positions()) header.trace = facts->trace(row);
      answers[row] = matcher.judge(header);
    }
  }
};

}  // namespace

void FactTable::apply(const NewGame& game) {
  held_[block_of(game.row.id)].set(
      row_of(game.row.id),
      {game.kind, static_cast<std::size_t>(game.row.length), game.summary, game.summary.digest},
      game.tag_keys, game.row.tag_values);
}

void FactTable::finish(Extent extent) {
  if (whole_blocks(extent) == 0) return;
  FactsHead head = FactsHead::read(database());
  if (head.blocks.size() == whole_blocks(extent) && extent.last_seq - most_unnoted <= head.seq)
    return;
  head.add_later_changes(database());
  head.blocks.resize(whole_blocks(extent));
  Edition edition(database(), extent);
  std::vector<GameId> stale;
  for (std::size_t block = 0; block < head.blocks.size(); ++block) {
    const auto changed = head.stale_in(block);
    if (head.blocks[block] != Seq{} && std::ssize(changed) < most_stale) {
      stale.insert(stale.end(), changed.begin(), changed.end());
      continue;
    }
    const auto earlier = changed.empty() ? nullptr : read_block(database(), head, block);
    complete(held_[block], block, edition, options().threads, earlier.get());
    DerivedTable(database(), "facts")
        .put(number_of(first_in(block)), held_[block].encode(extent.last_seq));
    head.blocks[block] = extent.last_seq;
    held_.erase(block);
  }
  DerivedTable(database(), "facts")
      .put(FactsHead::key, packed(extent.last_seq, head.blocks, stale));
  held_.erase(held_.begin(), held_.lower_bound(head.blocks.size()));
}

void FactTable::rebuild() {
  Transaction transaction(database(), Transaction::write);
  clear_tables();
  finish(read_extent(database()));
  transaction.commit();
}

/// Makes each block again as of its own moment.
std::vector<std::string> FactTable::verify() {
  std::vector<std::string> faults;
  const FactsHead head = FactsHead::read(database());
  for (std::size_t block = 0; block < head.blocks.size(); ++block) {
    const Transaction reading(database(), Transaction::read);
    const auto stored = DerivedTable(database(), "facts").get(number_of(first_in(block)));
    if (!stored || !stored->starts_with(packed(head.blocks[block]))) continue;
    Edition then(database(), {last_in(block), head.blocks[block]});
    FactBlockBuilder builder;
    bool agrees = !complete(builder, block, then, options().threads) ||
                  builder.encode(head.blocks[block]) == *stored;
    Query changes = database().query(
        "SELECT game_id FROM change_events WHERE game_id BETWEEN ? AND ? AND +seq BETWEEN ? AND ?");
    for (bool found =
             changes.run(first_in(block), last_in(block), head.blocks[block] + 1, head.seq);
         found; found = changes.next())
      agrees = agrees && std::ranges::binary_search(head.stale, changes.number<GameId>(0));
    if (!agrees)
      faults.push_back(fmt::format("the facts are wrong from game {}", number_of(first_in(block))));
  }
  return faults;
}

IdSet visit_facts(Edition& edition, const IdSet& games, const Filter& filter, unsigned threads,
                  const FactsVisitor& visit) {
  // So that few blocks are under way, and they stay in the cache.
  constexpr std::size_t block_allowance = std::size_t{1} << 20U;
  Database& database = edition.database();
  FactsHead head = FactsHead::read(database);
  head.add_later_changes(database);
  const std::vector<std::size_t> blocks = blocks_worth_reading(head, edition.extent(), games);
  IdSet left = games;
  if (blocks.empty()) return left;

  std::vector<JudgedBlock> slots(pipeline_slots);
  auto next = blocks.begin();
  const auto read = [&](std::size_t slot) {
    slots[slot] = {*next, read_block(database, head, *next)};
    return Pipeline::Produced{block_allowance, ++next == blocks.end()};
  };
  const auto judge = [&](std::size_t slot) {
    slots[slot].judge(games, head.stale_in(slots[slot].block), filter);
  };
  const auto deliver = [&](std::size_t slot) {
    const JudgedBlock judged = std::move(slots[slot]);
    GameId id = first_in(judged.block);
    for (const Matcher::Answer answer : judged.answers) {
      if (answer == Matcher::Answer::no ||
          (answer == Matcher::Answer::yes && visit(id, *judged.facts, row_of(id))))
        left.remove(id);
      id = id + 1;
    }
    return true;
  };
  Pipeline{read, judge, deliver}.run(threads);
  return left;
}

}  // namespace boardlog
