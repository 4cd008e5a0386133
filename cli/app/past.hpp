#pragma once

// What has happened to games.

#include "storage/editing.hpp"

namespace boardlog::app {

using boardlog::past_commands;

struct VersionView {
  Version version{};
  EventType type = EventType::started;
  std::int64_t time = 0;
  Cause cause;
  std::string what;  ///< What changed, in words.
};

/// Oldest first; also of a removed game.
Result<std::vector<VersionView>> game_history(Store& store, GameId id);

struct EventsRequest {
  Seq after{};
  std::optional<GameId> id = {};
  std::optional<std::size_t> limit = {};
};

/// Gives the events that are due, and moves the request on past them.
Result<void> list_events(Store& store, EventsRequest& request,
                         const std::function<void(const Event&)>& take);

/// "2024-03-05T19:30:00Z".
std::string time_text(std::int64_t time);

}  // namespace boardlog::app
