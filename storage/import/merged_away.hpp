#pragma once

#include <map>
#include <optional>
#include <vector>

#include "storage/events/edition.hpp"

namespace boardlog {

/// Tells the removed games that live on in another, because `duplicates --merge` joined them.
class MergedAway {
 public:
  MergedAway(Database& database, Extent extent) : edition_(database, extent) {}

  /// Of a removed game. Throws `Damage` if its past cannot be read.
  bool has(const StoredGame& game);

 private:
  struct Removal {
    Seq seq{};
    bool is_by_merge = false;
  };
  /// The moves of the games that were removed outright, each with the latest such event.
  using Lost = std::map<std::vector<Move>, Seq>;

  Removal removal_of(const StoredGame& game);
  Lost find_lost();

  Edition edition_;
  std::optional<Lost> lost_;
};

}  // namespace boardlog
