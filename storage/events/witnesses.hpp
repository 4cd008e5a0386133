#pragma once

// A second record of how far the events go. A checksum shows that a row has changed, but only
// this can show that the last row has vanished.

#include <array>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "storage/db/database.hpp"

namespace boardlog {

/// The last game and the last event.
struct Extent {
  GameId last_game{};
  Seq last_seq{};
  [[nodiscard]] bool has_changes() const { return number_of(last_seq) > number_of(last_game); }
  bool operator==(const Extent&) const = default;
};

/// The further of what the events and the ledger say.
Extent read_extent(Database& database);
void write_extent(Database& database, Extent extent);

/// The tables of the witnesses, which are `DerivedTable`s.
inline constexpr std::array<std::string_view, 2> witness_tables{"ledger", "heads"};
/// A writer must replace a lost ledger, and would so hide that nothing vouched for the events.
void note_if_ledger_is_lost(Database& database);
/// What is missing of the witnesses, or was missing at a write since the last `forget_losses`.
std::vector<std::string> witness_losses(Database& database);
/// Drops that note, and the rows that fail their checksums.
void forget_losses(Database& database);

/// The latest version of a game that has changed.
std::optional<Version> read_head(Database& database, GameId id);
void write_head(Database& database, GameId id, Version version);

/// The games from `first` to `last` that have changes, by the events or by their heads; ascending.
std::vector<GameId> changed_between(Database& database, GameId first, GameId last);
/// The same, each with its head if it has one.
std::map<GameId, std::optional<Version>> heads_between(Database& database, GameId first,
                                                       GameId last);
/// The games that have a change after `seq`; ascending.
std::vector<GameId> games_changed_after(Database& database, Seq seq);

}  // namespace boardlog
