#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "storage/model/types.hpp"

namespace boardlog {

enum class EventType : std::uint8_t { started, played, taken_back, tagged, removed };

/// The name under which the type is stored and printed.
std::string_view name_of(EventType type);

/// One thing that happened to a game.
struct Event {
  Seq seq{};
  GameId id{};
  Version version{};
  EventType type = EventType::started;
  std::int64_t time = 0;    ///< Seconds since 1970.
  std::size_t kept = 0;     ///< How many of the game's earlier moves remain.
  std::vector<Move> moves;  ///< Played after those.
  Tags tags;                ///< Set by this event.
  Position start;           ///< Of the game, which also tells its kind. Filled by `Store::events`.
};

/// The game after a change: the reducer of histories, as each game has one of positions.
void apply(const Event& change, StoredGame& game);

}  // namespace boardlog
