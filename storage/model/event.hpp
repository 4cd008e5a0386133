#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "storage/model/types.hpp"

namespace boardlog {

enum class EventType : std::uint8_t {
  started,
  played,
  taken_back,
  tagged,
  removed,
  edited,
  restored
};

/// The name under which the type is stored and printed.
std::string_view name_of(EventType type);

/// What an event does beyond moves and tags that are set. A game's first event has one too.
struct Amendment {
  std::size_t total = 0;  ///< The game's moves afterwards.
  std::vector<std::string> unset =
      {};  ///< Tags that are dropped first; any that are set again go last.

  /// So many notes, after the first `notes_at`, give way to `notes`.
  std::size_t notes_at = 0;
  std::size_t notes_dropped = 0;
  Notes notes = {};
  /// Where it is shorter, this stands in for `notes`, and makes them from those that are dropped.
  std::string patch = {};

  std::optional<std::string> start = {};  ///< A FEN, if it changes; empty for the normal start.
  bool start_is_inferred = false;
  bool sets_flaw = false;
  std::optional<Flaw> flaw = {};
};

/// The game and version from which another was forked.
struct Parent {
  GameId id{};
  Version version{};
};

/// One thing that happened to a game.
struct Event {
  Seq seq{};
  GameId id{};
  Version version{};
  EventType type = EventType::started;
  std::int64_t time = 0;  ///< Seconds since 1970.
  std::size_t kept = 0;   ///< How many of the game's earlier moves remain.
  /// Played after those. `edited` and `restored` write them over the old ones, and keep the rest.
  std::vector<Move> moves;
  Tags tags;  ///< Set by this event.
  Position
      start;  ///< Of the game as it began, which also tells its kind. Filled by `Store::events`.
  std::optional<Amendment> amendment = {};
  std::optional<Parent> parent = {};
};

/// The game after a change: the reducer of histories, as each game has one of positions.
void apply(const Event& change, StoredGame& game);

/// Puts the notes in place of a patch. `before` are those of the version before it.
void spell_out(Amendment& amendment, const Notes& before);

/// How many moves `apply` would leave a game that has `length` of them.
std::size_t length_after(const Event& change, std::size_t length);

/// The plainest event that turns the game into this record, and brings it back if it is removed.
Event difference(const StoredGame& game, const Record& wanted);

}  // namespace boardlog
