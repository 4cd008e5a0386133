#pragma once

#include <deque>
#include <unordered_map>

#include "storage/events/edition.hpp"
#include "storage/import/arrival.hpp"

namespace boardlog {

struct KnownGame {
  StoredGame game;
  /// By its tags as they are, and as they were at first if that is how it was found.
  std::vector<Identity> identities;

  // What the records of the present file say of it. Each of those is another game than the rest.
  std::size_t moves_claimed = 0;  ///< The most of its moves that one of them has.
  bool is_in_the_file = false;    ///< One of them has just its moves and result.
};

/// The stored games, removed ones too, that have the pairing or an address of some records. The
/// facts rule the others out, so few are read.
class KnownGames {
 public:
  KnownGames(Edition& edition, unsigned threads, std::span<const Arrival> arrivals);

  /// Each once, by rising ID.
  std::vector<KnownGame*> like(const Identity& identity);
  /// Whether games of different pairings have this address.
  [[nodiscard]] bool is_shared(const std::string& address) const;
  /// Learns of a new game, or of a known one's new tags.
  KnownGame& add(const StoredGame& game, const Tags& tags);

 private:
  std::deque<KnownGame> games_;
  std::unordered_map<GameId, KnownGame*> by_id_;
  std::unordered_map<std::string, std::vector<KnownGame*>> by_pairing_;
  std::unordered_map<std::string, std::vector<KnownGame*>> by_address_;
};

}  // namespace boardlog
