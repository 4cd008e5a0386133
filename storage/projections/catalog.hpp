#pragma once

// A few bytes about each game's first version, in blocks: a digest by which import finds
// duplicates, and the players' names. They spare both jobs from reading every game.

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "storage/events/id_set.hpp"
#include "storage/projections/projection.hpp"

namespace boardlog {

/// Equal for games that are duplicates, and seldom otherwise.
std::uint32_t digest_of(const Record& record);

/// Whether game, start, moves, tags and annotations are all equal. The order of tags is no part of
/// it.
bool are_duplicates(const Record& one, const Record& other);

struct CatalogEntry {
  std::uint32_t digest = 0;
  std::array<std::string_view, 2> players;

  static CatalogEntry of(const Record& record);
};

/// Collects entries as games are stored, and writes each block as its last game arrives.
class Catalog : public Projection {
 public:
  using Projection::apply;
  using Projection::Projection;

  [[nodiscard]] std::vector<std::string_view> tables() const override { return {"catalog"}; }
  void apply(const NewGame& game) override;
  void rebuild() override;
  std::vector<std::string> verify() override;

 private:
  struct Held {
    GameId id{};
    std::uint32_t digest = 0;
    std::array<std::string, 2> players;
  };
  void hold(GameId id, const CatalogEntry& entry);
  /// Games of the block that are not held are read back. Nothing if one cannot be.
  std::optional<std::string> block_ending_with(GameId last);

  std::vector<Held> held_;  ///< By place in the block.
};

/// Visits the digest of each game from `first` to the last. Damaged games have none.
void for_each_digest(History& history, GameId first,
                     const std::function<void(GameId, std::uint32_t)>& visit);

/// Includes every game with a player whose folded name contains `part`.
IdSet games_that_may_have_player(History& history, std::string_view part);

}  // namespace boardlog
