#pragma once

#include <cstdint>
#include <deque>
#include <set>
#include <vector>

#include "storage/import/batch.hpp"

namespace boardlog {

/// The digests of the stored games, in about 16 bytes each. A digest only finds suspects: a game is
/// called a duplicate after it has been compared with the stored one.
class Duplicates {
 public:
  explicit Duplicates(Database& database) : database_(database), stored_(database, {}) {}

  /// Learns of the games that have been stored or changed since the last call.
  void catch_up(Extent extent);
  /// Learns of a game that this import has just stored.
  void add_own(Extent extent, std::uint32_t digest);
  bool has(const ReadyGame& game);

 private:
  struct Entry {
    std::uint32_t digest;
    std::uint32_t game;
    std::uint32_t next;  ///< One more than the place of the next entry in its chain; 0 at the end.
  };

  void add(GameId id, std::uint32_t digest);
  bool is_copy_of(GameId id, const Record& record);

  Database& database_;
  History stored_;  ///< For first versions, which do not depend on the moment.
  Extent known_;
  std::set<GameId> changed_;
  std::vector<std::uint32_t> chains_ = std::vector<std::uint32_t>(1024);
  std::deque<Entry> entries_;
  Record scratch_;
};

}  // namespace boardlog
