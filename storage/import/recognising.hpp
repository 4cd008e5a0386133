#pragma once

// Which stored game a record is of, given the other records of its file.

#include "storage/import/known_games.hpp"

namespace boardlog {

/// Drops the addresses that several pairings of one file share.
void drop_shared_addresses(std::span<Arrival> file);
/// Settles the addresses whose form does not tell whether they are one game's.
void weigh_addresses(std::span<Arrival> file, const KnownGames& known);

/// Notes what one record says of a game, so that no other record of its file is taken for it.
void claim(KnownGame& known, const Record& record);

/// None for a new game. If there are several, any of them could be meant.
std::vector<KnownGame*> games_meant_by(const Arrival& arrival, KnownGames& known, Edition& edition);

}  // namespace boardlog
