#include "storage/projections/catalog.hpp"

#include <algorithm>
#include <unordered_map>

#include <fmt/core.h>

#include "engine/text/ascii.hpp"
#include "engine/text/unicode.hpp"
#include "storage/db/bytes.hpp"
#include "storage/db/derived_table.hpp"
#include "storage/projections/new_game.hpp"

namespace boardlog {
namespace {

constexpr std::int64_t block_size = 512;

/// A block is stored under the ID of its first game.
struct Block {
  std::string_view names;              ///< Each name once, folded, a line each.
  std::vector<std::uint16_t> players;  ///< Two for each game: lines of `names`.
  std::vector<std::uint32_t> digests;

  static Block of(std::string_view data) {
    Block block;
    Unpacker(data).take(block.names, block.players, block.digests);
    return block;
  }
};

template <class Entries>
std::string encode_block(const Entries& entries) {
  std::string names;
  Block block;
  std::unordered_map<std::string_view, std::uint16_t> lines(2 * block_size);
  for (const auto& entry : entries) {
    block.digests.push_back(entry.digest);
    for (const std::string_view name : entry.players) {
      const auto [line, is_new] = lines.try_emplace(name, static_cast<std::uint16_t>(lines.size()));
      if (is_new) names.append(fold_case(name)) += '\n';
      block.players.push_back(line->second);
    }
  }
  return packed(names, block.players, block.digests);
}

GameId block_start(GameId id) { return id - ((number_of(id) - 1) % block_size); }

std::vector<GameId> ids_from(GameId first, GameId last) {
  std::vector<GameId> ids;
  for (GameId id = first; id <= last; id = id + 1) ids.push_back(id);
  return ids;
}

/// Visits the first version of each of these games that can be read.
void for_each_first_version(History& history, std::span<const GameId> ids,
                            const std::function<void(const StoredGame&)>& visit) {
  for (GameBatch batch; !ids.empty();) {
    ids = ids.subspan(history.read_batch(ids, History::Depth::first_version, batch));
    for (const StoredGame& game : batch.used()) visit(game);
  }
}

void add_games_with_player(GameId first, std::string_view data, std::string_view part,
                           IdSet& games) {
  std::string_view names;
  Unpacker(data).take(names);
  if (!contains(names, part)) return;
  std::vector<bool> line_matches;
  while (!names.empty()) line_matches.push_back(contains(take_until(names, '\n'), part));
  const Block block = Block::of(data);
  for (std::size_t n = 0; n < block.digests.size(); ++n) {
    if (line_matches.at(block.players.at(2 * n)) || line_matches.at(block.players.at(2 * n + 1))) {
      const GameId id = first + static_cast<std::int64_t>(n);
      games.add(id, id);
    }
  }
}

std::vector<std::pair<std::string_view, std::string_view>> sorted_tags(const Tags& tags) {
  std::vector<std::pair<std::string_view, std::string_view>> sorted;
  for (const Tag tag : tags) sorted.emplace_back(tag.key, tag.value);
  std::ranges::sort(sorted);
  return sorted;
}

}  // namespace

std::uint32_t digest_of(const Record& record) {
  // A sum, so that the order of the tags does not count.
  std::uint64_t tags = 0;
  for (std::string_view values = record.tags.value_lines(); !values.empty();) {
    tags += hash_bytes(take_until(values, '\n'));
  }
  const std::uint64_t start = record.has_normal_start() ? 0 : hash_bytes(record.start.fen());
  const std::uint64_t flaw = record.flaw ? hash_bytes(record.flaw->rest) : 0;
  return static_cast<std::uint32_t>(hash_bytes(bytes_of(std::span(record.moves))) +
                                    hash_bytes(record.notes.lines(), tags + start + flaw));
}

bool are_duplicates(const Record& one, const Record& other) {
  return one.start == other.start && one.moves == other.moves && one.notes == other.notes &&
         one.flaw == other.flaw &&
         (one.tags == other.tags || sorted_tags(one.tags) == sorted_tags(other.tags));
}

CatalogEntry CatalogEntry::of(const Record& record) {
  return {digest_of(record), {player_of(record, Side::first), player_of(record, Side::second)}};
}

void Catalog::hold(GameId id, const CatalogEntry& entry) {
  const auto place = static_cast<std::size_t>((number_of(id) - 1) % block_size);
  if (place >= held_.size()) held_.resize(place + 1);
  // Games with names past all reason leave their block unwritten, and are read instead.
  constexpr std::size_t longest_names = 4096;
  if (entry.players[0].size() + entry.players[1].size() > longest_names) return;
  Held& held = held_[place];
  held.id = id;
  held.digest = entry.digest;
  std::ranges::copy(entry.players, held.players.begin());
}

std::optional<std::string> Catalog::block_ending_with(GameId last) {
  held_.resize(block_size);
  const GameId first = block_start(last);
  const auto is_held = [&](GameId game) {
    return held_[static_cast<std::size_t>(number_of(game) - number_of(first))].id == game;
  };
  std::vector<GameId> missing = ids_from(first, last);
  std::erase_if(missing, is_held);
  History history(database(), {last, Seq{}});
  for_each_first_version(history, missing, [&](const StoredGame& game) {
    hold(game.id, CatalogEntry::of(game.record));
  });
  return std::ranges::all_of(missing, is_held) ? std::optional(encode_block(held_)) : std::nullopt;
}

void Catalog::apply(const NewGame& game) {
  const GameId id = game.row.id;
  hold(id, game.entry);
  if (const auto block = number_of(id) % block_size == 0 ? block_ending_with(id) : std::nullopt)
    DerivedTable(database(), "catalog").put(number_of(block_start(id)), *block);
}

void Catalog::rebuild() {
  Transaction transaction(database(), Transaction::write);
  clear_tables();
  const History history(database());
  for (GameId last{block_size}; history.has(last); last = last + block_size) {
    if (const auto block = block_ending_with(last))
      DerivedTable(database(), "catalog").put(number_of(block_start(last)), *block);
  }
  transaction.commit();
}

std::vector<std::string> Catalog::verify() {
  std::vector<std::string> faults;
  const History history(database());
  for (GameId last{block_size}; history.has(last); last = last + block_size) {
    const std::int64_t first = number_of(block_start(last));
    const auto stored = DerivedTable(database(), "catalog").get(first);
    if (stored && block_ending_with(last).value_or(*stored) != *stored)
      faults.push_back(fmt::format("the catalog is wrong from game {}", first));
  }
  return faults;
}

void for_each_digest(History& history, GameId first,
                     const std::function<void(GameId, std::uint32_t)>& visit) {
  const DerivedTable table(history.database(), "catalog");
  for (GameId start = block_start(first); history.has(start); start = start + block_size) {
    const auto ids = ids_from(std::max(first, start),
                              std::min(start + (block_size - 1), history.extent().last_game));
    if (const auto data = ids.empty() ? std::nullopt : table.get(number_of(start))) {
      const Block block = Block::of(*data);
      for (const GameId id : ids)
        visit(id, block.digests.at(static_cast<std::size_t>(number_of(id) - number_of(start))));
    } else {
      for_each_first_version(
          history, ids, [&](const StoredGame& game) { visit(game.id, digest_of(game.record)); });
    }
  }
}

IdSet games_that_may_have_player(History& history, std::string_view part) {
  const Transaction reading(history.database(), Transaction::read);
  const GameId last = history.extent().last_game;
  IdSet games(last);
  GameId next{1};
  DerivedTable(history.database(), "catalog")
      .for_each(1, number_of(last) - block_size + 1, [&](std::int64_t key, auto data) {
        if (!data || GameId{key} < next) return;
        games.add(next, GameId{key} - 1);
        add_games_with_player(GameId{key}, *data, part, games);
        next = GameId{key} + block_size;
      });
  return games.add(next, last).add(history.changed_games());
}

}  // namespace boardlog
