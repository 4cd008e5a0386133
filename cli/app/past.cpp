#include "cli/app/past.hpp"

#include <fmt/chrono.h>
#include <fmt/format.h>

#include "engine/text/counts.hpp"
#include "engine/text/unicode.hpp"

namespace boardlog::app {
namespace {

/// "12. Nf3 d5 13. c4", or with "..." after the first few.
std::string moves_text(const Record& record, std::size_t first, std::size_t end) {
  constexpr std::size_t most = 6;
  std::string text = move_label(record.start, first);
  Position position = record.position_at(first);
  for (const Move move : std::span(record.moves).subspan(first, std::min(end - first, most))) {
    text += ' ' + position.notate(move);
    position = position.after(move);
  }
  return end - first > most ? text + " ..." : text;
}

void describe_moves(const Event& event, const Record& before, const Record& after,
                    std::vector<std::string>& parts) {
  const std::size_t end = event.kept + event.moves.size();
  const std::size_t old_end = std::min(end, before.moves.size());
  if (before.start != after.start) parts.push_back("start " + after.start.fen());
  if (event.kept < old_end) {
    parts.push_back(fmt::format("{} for {}", moves_text(after, event.kept, end),
                                moves_text(before, event.kept, old_end)));
  } else if (event.kept < end) {
    parts.push_back("played " + moves_text(after, event.kept, end));
  }
  if (after.moves.size() < before.moves.size())
    parts.push_back("took back " + moves_text(before, after.moves.size(), before.moves.size()));
}

void describe_tags(const Tags& before, const Tags& after, std::vector<std::string>& parts) {
  for (const Tag tag : after) {
    const auto old = before.find(tag.key);
    if (old != after.find(tag.key))
      parts.push_back(fmt::format("{} \"{}\"{}", excerpt(tag.key), excerpt(tag.value),
                                  old ? fmt::format(" for \"{}\"", excerpt(*old)) : ""));
  }
  for (const Tag tag : before) {
    if (!after.find(tag.key)) parts.push_back("no " + excerpt(tag.key));
  }
}

std::string what_changed(const Event& event, const StoredGame& before, const StoredGame& after) {
  if (event.type == EventType::started) {
    std::string text = "began with " + counted(event.moves.size(), "move");
    if (event.parent)
      text += fmt::format(", from game {} at version {}", number_of(event.parent->id),
                          number_of(event.parent->version));
    return after.file.empty()
               ? text
               : fmt::format("{}, from {}:{}", text, printable(after.file), after.line);
  }
  std::vector<std::string> parts;
  if (before.removed != after.removed) parts.emplace_back(name_of(event.type));
  describe_moves(event, before.record, after.record, parts);
  describe_tags(before.record.tags, after.record.tags, parts);
  if (const auto& more = event.amendment; more && before.record.notes != after.record.notes) {
    const std::vector<Note> old = before.record.notes.all();
    const std::vector<Note> added = more->notes.all();
    const std::span<const Note> notes =
        added.empty() ? std::span(old).subspan(more->notes_at, more->notes_dropped) : added;
    if (!notes.empty())
      parts.push_back(fmt::format("{} notes {} move {}", added.empty() ? "dropped" : "wrote",
                                  notes.front().after == notes.back().after ? "on" : "from",
                                  notes.front().after));
  }
  return parts.empty() ? "no change" : fmt::to_string(fmt::join(parts, "; "));
}

}  // namespace

Result<std::vector<VersionView>> game_history(Store& store, GameId id) {
  std::vector<VersionView> versions;
  std::map<Seq, std::size_t> places;
  const auto visited = visit_versions(
      store, id, [&](const Event& event, const StoredGame& before, const StoredGame& after) {
        places[event.seq] = versions.size();
        versions.push_back(
            {event.version, event.type, event.time, {}, what_changed(event, before, after)});
      });
  if (!visited) return tl::unexpected(visited.error());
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
  if (request.id)
    return visit_versions(
        store, *request.id,
        [&](const Event& event, const StoredGame&, const StoredGame&) { give(event); });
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
