#include "cli/app/past.hpp"

#include <fmt/chrono.h>
#include <fmt/format.h>

#include "cli/app/narrator.hpp"
#include "engine/text/counts.hpp"
#include "engine/text/unicode.hpp"

namespace boardlog::app {
namespace {

std::string beginning_of(const Event& first, const StoredGame& game) {
  std::string text = "began with " + counted(first.moves.size(), "move");
  if (first.parent)
    text += fmt::format(", from game {} at version {}", number_of(first.parent->id),
                        number_of(first.parent->version));
  return game.file.empty() ? text
                           : fmt::format("{}, from {}:{}", text, printable(game.file), game.line);
}

}  // namespace

Result<std::vector<VersionView>> game_history(Store& store, GameId id) {
  const auto events = events_of(store, id);
  if (!events) return tl::unexpected(events.error());
  const auto begun = store.load(id, Version{1});
  if (!begun) return tl::unexpected(begun.error());
  Narrator narrator(events->front());
  std::vector<VersionView> versions;
  std::map<Seq, std::size_t> places;
  for (const Event& event : *events) {
    places[event.seq] = versions.size();
    versions.push_back({event.version,
                        event.type,
                        event.time,
                        {},
                        versions.empty() ? beginning_of(event, *begun) : narrator.tell(event)});
  }
  for (const PastCommand& command : past_commands(store)) {
    for (const auto& [first, last] : command.runs) {
      for (auto place = places.lower_bound(first); place != places.end() && place->first <= last;
           ++place)
        versions[place->second].cause = command.cause;
    }
  }
  return versions;
}

Result<void> list_events(Store& store, EventsRequest& request,
                         const std::function<void(const Event&)>& take) {
  const auto give = [&](const Event& event) {
    if (event.seq <= request.after || request.limit == 0) return;
    take(event);
    request.after = event.seq;
    if (request.limit) --*request.limit;
  };
  if (request.id) {
    return events_of(store, *request.id).map([&](const std::vector<Event>& events) {
      std::ranges::for_each(events, give);
    });
  }
  while (request.limit != 0) {
    const std::vector<Event> events = store.events(request.after);
    if (events.empty()) break;
    std::ranges::for_each(events, give);
  }
  return {};
}

std::string time_text(std::int64_t time) {
  return fmt::format("{:%Y-%m-%dT%H:%M:%S}Z", fmt::gmtime(static_cast<std::time_t>(time)));
}

}  // namespace boardlog::app
