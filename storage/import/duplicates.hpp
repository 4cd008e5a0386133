#pragma once

#include <cstdint>

#include "storage/events/edition.hpp"
#include "storage/import/digest_index.hpp"
#include "storage/import/merged_away.hpp"
#include "storage/projections/new_game.hpp"

namespace boardlog {

/// The digests of the stored games. A digest only finds suspects: a game is
/// called a duplicate after it has been compared with the stored one.
class Duplicates {
 public:
  explicit Duplicates(Database& database) : database_(database), stored_(database, {}) {}

  /// Learns of the games that have been stored or changed since the last call.
  void catch_up(Extent extent);
  /// Learns of a game that this import has just stored.
  void add_own(Extent extent, std::uint32_t digest);
  bool has(const NewGame& game);

 private:
  void add(GameId id, std::uint32_t digest);
  bool is_copy_of(GameId id, const Record& record);

  Database& database_;
  Edition stored_;  ///< For first versions, which do not depend on the moment.
  Extent known_;
  std::optional<MergedAway> merged_away_;  ///< As of the last `catch_up` that found news.

  DigestIndex games_by_digest_;
  Record scratch_;
};

}  // namespace boardlog
