#include "storage/events/witnesses.hpp"

#include <algorithm>
#include <set>

#include <fmt/core.h>

#include "storage/db/bytes.hpp"
#include "storage/db/derived_table.hpp"
#include "storage/events/rows.hpp"

namespace boardlog {
namespace {

constexpr std::int64_t extent_key = 1;
constexpr std::int64_t loss_key = 2;

/// False if the last row of an event table cannot be believed.
bool extend_to_last_events(Database& database, Extent& extent) {
  if (const GameId last{database.number("SELECT max(game_id) FROM start_events")};
      last > extent.last_game) {
    Query selector = start_selector(database);
    const auto row = selector.run(last, last) ? start_row_of(selector) : std::nullopt;
    if (!row) return false;
    extent = {last, std::max(extent.last_seq, row->seq)};
  }
  if (const Seq last{database.number("SELECT max(seq) FROM change_events")};
      last > extent.last_seq) {
    Query selector = later_change_selector(database);
    if (!selector.run(last - 1) || !change_row_of(selector)) return false;
    extent.last_seq = last;
  }
  return true;
}

}  // namespace

Extent read_extent(Database& database) {
  Extent extent;
  const auto ledger = DerivedTable(database, "ledger").get(extent_key);
  if (ledger) Unpacker(*ledger).take(extent.last_game, extent.last_seq);
  try {
    if (!extend_to_last_events(database, extent))
      throw Damage("the last event is damaged, and so is the ledger");
  } catch (const Damage&) {
    if (!ledger) throw;
  }
  return extent;
}

void write_extent(Database& database, Extent extent) {
  DerivedTable(database, "ledger").put(extent_key, packed(extent.last_game, extent.last_seq));
}

void note_if_ledger_is_lost(Database& database) {
  const DerivedTable ledger(database, "ledger");
  if (!ledger.get(extent_key)) ledger.put(loss_key, "lost");
}

std::vector<std::string> witness_losses(Database& database) {
  const Transaction reading(database, Transaction::read);
  const Extent extent = read_extent(database);
  const DerivedTable ledger(database, "ledger");
  std::vector<std::string> losses;
  if (extent != Extent{} && (!ledger.get(extent_key) || ledger.get(loss_key)))
    losses.emplace_back("the ledger was lost, and only it could show that the last events are too");
  const auto headless = std::ranges::count_if(heads_between(database, GameId{1}, extent.last_game),
                                              [](const auto& game) { return !game.second; });
  if (headless > 0) {
    losses.push_back(fmt::format(
        "the heads of {} game(s) were lost, and only they could show that a last change is too",
        headless));
  }
  return losses;
}

void forget_losses(Database& database) {
  DerivedTable(database, "ledger").erase(loss_key, loss_key);
  for (const std::string_view name : witness_tables) {
    const DerivedTable table(database, name);
    std::vector<std::int64_t> unsound;
    table.for_each(-DerivedTable::highest_key, DerivedTable::highest_key,
                   [&](std::int64_t key, auto data) {
                     if (!data) unsound.push_back(key);
                   });
    for (const std::int64_t key : unsound) table.erase(key, key);
  }
}

std::optional<Version> read_head(Database& database, GameId id) {
  const auto head = DerivedTable(database, "heads").get(number_of(id));
  if (!head) return std::nullopt;
  Version version{};
  Unpacker(*head).take(version);
  return version;
}

void write_head(Database& database, GameId id, Version version) {
  DerivedTable(database, "heads").put(number_of(id), packed(version));
}

std::map<GameId, std::optional<Version>> heads_between(Database& database, GameId first,
                                                       GameId last) {
  std::map<GameId, std::optional<Version>> games;
  const bool heads_are_whole =
      DerivedTable(database, "heads")
          .for_each(number_of(first), number_of(last), [&](std::int64_t key, auto data) {
            if (data)
              Unpacker(*data).take(
                  games.emplace_hint(games.end(), GameId{key}, Version{})->second.value());
          });
  try {
    // It leaps over a game that has very many changes.
    constexpr std::int64_t most_stepped = 8;
    Query next = database.query(
        "SELECT game_id, version FROM change_events WHERE game_id BETWEEN ? AND ? ORDER BY "
        "game_id");
    for (bool found = first <= last && next.run(first, last); found;) {
      const GameId id = first = std::clamp(next.number<GameId>(0), first, last);
      games.try_emplace(id);
      found = next.number(1) <= most_stepped ? next.next()
                                             : (first = id + 1) <= last && next.run(first, last);
    }
  } catch (const Damage&) {
    if (!heads_are_whole) throw;
  }
  return games;
}

std::vector<GameId> changed_between(Database& database, GameId first, GameId last) {
  std::vector<GameId> games;
  for (const auto& [id, head] : heads_between(database, first, last)) games.push_back(id);
  return games;
}

std::vector<GameId> games_changed_after(Database& database, Seq seq) {
  std::set<GameId> games;
  try {
    Query rows = later_change_selector(database);
    for (bool found = rows.run(seq); found; found = rows.next()) {
      const auto row = change_row_of(rows);
      if (!row) throw Damage("a change fails its checksum");
      games.insert(row->event.id);
    }
  } catch (const Damage&) {
    // Which game the damaged event belongs to is not known, so any changed one may have changed
    // since.
    return changed_between(database, GameId{1}, GameId{DerivedTable::highest_key - 1});
  }
  return {games.begin(), games.end()};
}

}  // namespace boardlog
