#pragma once

#include <span>
#include <vector>

#include <boost/dynamic_bitset/dynamic_bitset.hpp>

#include "storage/model/types.hpp"

namespace boardlog {

/// Some of a database's games, in a bit for each.
class IdSet {
 public:
  IdSet() = default;
  /// None of the games up to `last`. Later IDs that are added are ignored.
  explicit IdSet(GameId last) : bits_(place_of(last) + 1) {}

  IdSet& add(GameId first, GameId last);
  IdSet& add(std::span<const GameId> ids);
  void add(GameId id) { add(id, id); }
  /// These two take only IDs up to the last.
  [[nodiscard]] bool has(GameId id) const { return bits_.test(place_of(id)); }
  void remove(GameId id) { bits_.reset(place_of(id)); }
  /// The other set must be of the same database.
  void keep_only(const IdSet& other) { bits_ &= other.bits_; }
  void add(const IdSet& other) { bits_ |= other.bits_; }

  /// The first `most` IDs after `id`, ascending.
  [[nodiscard]] std::vector<GameId> after(GameId id, std::size_t most) const;

 private:
  static std::size_t place_of(GameId id) { return static_cast<std::size_t>(id); }

  boost::dynamic_bitset<> bits_;
};

}  // namespace boardlog
