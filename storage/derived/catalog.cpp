#include "storage/derived/catalog.hpp"

#include <algorithm>
#include <unordered_map>

#include "engine/text/ascii.hpp"
#include "engine/text/unicode.hpp"
#include "storage/db/bytes.hpp"
#include "storage/derived/derived_table.hpp"

namespace boardlog {
namespace {

constexpr std::int64_t block_size = CatalogWriter::block_size;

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
                           std::vector<GameId>& games) {
  std::string_view names;
  Unpacker(data).take(names);
  if (!contains(names, part)) return;
  std::vector<bool> line_matches;
  while (!names.empty()) line_matches.push_back(contains(take_until(names, '\n'), part));
  const Block block = Block::of(data);
  for (std::size_t n = 0; n < block.digests.size(); ++n) {
    if (line_matches.at(block.players.at(2 * n)) || line_matches.at(block.players.at(2 * n + 1))) {
      games.push_back(first + static_cast<std::int64_t>(n));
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

void CatalogWriter::hold(GameId id, const CatalogEntry& entry) {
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

void CatalogWriter::add(GameId id, const CatalogEntry& entry) {
  hold(id, entry);
  if (number_of(id) % block_size != 0) return;
  const GameId first = block_start(id);
  const auto is_held = [&](GameId game) {
    return held_[static_cast<std::size_t>(number_of(game) - number_of(first))].id == game;
  };
  std::vector<GameId> missing = ids_from(first, id);
  std::erase_if(missing, is_held);
  History history(database_, {id, Seq{}});
  for_each_first_version(history, missing, [&](const StoredGame& game) {
    hold(game.id, CatalogEntry::of(game.record));
  });
  if (std::ranges::all_of(missing, is_held))
    DerivedTable(database_, "catalog").put(number_of(first), encode_block(held_));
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

std::vector<GameId> games_that_may_have_player(History& history, std::string_view part) {
  const Transaction reading(history.database(), Transaction::read);
  const GameId last = history.extent().last_game;
  std::vector<GameId> games;
  GameId next{1};
  const auto add_uncatalogued_before = [&](GameId end) {
    for (; next < end; next = next + 1) games.push_back(next);
  };
  DerivedTable(history.database(), "catalog")
      .for_each(1, number_of(last) - block_size + 1, [&](std::int64_t key, auto data) {
        if (!data || GameId{key} < next) return;
        add_uncatalogued_before(GameId{key});
        add_games_with_player(next, *data, part, games);
        next = next + block_size;
      });
  add_uncatalogued_before(last + 1);
  std::vector<GameId> all;
  std::ranges::set_union(games, changed_games(history.database(), GameId{1}, last),
                         std::back_inserter(all));
  return all;
}

std::vector<GameId> wrong_catalog_blocks(History& history) {
  struct Entry {
    std::uint32_t digest;
    std::array<std::string, 2> players;
  };
  std::vector<GameId> wrong;
  for (GameId start{1}; history.has(start + (block_size - 1)); start = start + block_size) {
    const auto data = DerivedTable(history.database(), "catalog").get(number_of(start));
    if (!data) continue;
    std::vector<Entry> entries;
    for_each_first_version(
        history, ids_from(start, start + (block_size - 1)), [&](const StoredGame& game) {
          const CatalogEntry entry = CatalogEntry::of(game.record);
          entries.push_back(
              {entry.digest, {std::string(entry.players[0]), std::string(entry.players[1])}});
        });
    if (std::ssize(entries) == block_size && encode_block(entries) != *data) wrong.push_back(start);
  }
  return wrong;
}

}  // namespace boardlog
