#include <fmt/format.h>

#include "engine/text/counts.hpp"
#include "storage/events/commands.hpp"
#include "storage/model/refusals.hpp"
#include "storage/recording/changing.hpp"

namespace boardlog {
namespace {

/// A game's versions before and after a command. It has none before the command that began it.
struct Span {
  Version before{};
  Version after{};
};

std::map<GameId, Span> games_touched(Edition& edition, const PastCommand& command) {
  std::map<GameId, Span> games;
  std::int64_t events = 0;
  for (const auto& [first, last] : command.runs) {
    for (GameId id = edition.first_game_after(first - 1), end = edition.first_game_after(last);
         id < end; id = id + 1, ++events)
      games.emplace_hint(games.end(), id, Span{Version{}, Version{1}});
    Query rows = later_change_selector(edition.database());
    for (bool found = rows.run(first - 1); found && rows.number<Seq>(0) <= last;
         found = rows.next()) {
      const auto row = change_row_of(rows);
      if (!row) continue;
      games.try_emplace(row->event.id, Span{row->event.version - 1}).first->second.after =
          row->event.version;
      ++events;
    }
  }
  if (events != command.events)
    throw Damage(fmt::format("an event of change {} is missing or fails its checksum",
                             command.cause.change));
  return games;
}

bool are_alike(const StoredGame& one, const StoredGame& other) {
  return one.removed == other.removed && one.record == other.record;
}

Refusal later_changes_stand(std::int64_t change, std::span<const GameId> games) {
  constexpr std::size_t most_named = 20;
  std::vector<std::int64_t> named;
  for (const GameId id : games.first(std::min(games.size(), most_named)))
    named.push_back(number_of(id));
  return {fmt::format("change {} cannot be reverted while later changes to {} still stand: game "
                      "{}{}; `boardlog history ID` shows them",
                      change, counted(games.size(), "game"), fmt::join(named, ", game "),
                      games.size() > most_named ? ", and more" : ""),
          Code::version_conflict,
          {.id = named.front()}};
}

}  // namespace

Result<BulkChange> revert(Store& store, std::int64_t change, bool dry_run) {
  BulkWriter writer(store, {"revert", fmt::format("change {}", change)}, dry_run);
  Edition& edition = writer.edition();
  const std::vector<PastCommand> commands = read_commands(edition.database(), edition.extent());
  if (change < 1 || change > std::ssize(commands)) {
    return tl::unexpected(Refusal{fmt::format("there is no change {}: the history has {}", change,
                                              counted(commands.size(), "change")),
                                  Code::out_of_range,
                                  {.least = 1, .most = commands.size()}});
  }
  const PastCommand& command = commands[static_cast<std::size_t>(change - 1)];
  const std::map<GameId, Span> spans = games_touched(edition, command);
  IdSet games(edition.extent().last_game);
  for (const auto& [id, span] : spans) games.add(id);

  std::vector<GameId> changed_since;
  const auto undo = [&](const StoredGame& game) -> std::optional<Event> {
    const Span span = spans.at(game.id);
    // Later changes that have all been taken back no longer stand.
    if (game.version != span.after && !are_alike(game, edition.load(game.id, span.after)))
      changed_since.push_back(game.id);
    if (!changed_since.empty()) return std::nullopt;
    const auto before =
        span.before == Version{} ? std::nullopt : std::optional(edition.load(game.id, span.before));
    if (before && !before->removed) return difference(game, before->record);
    return Event{.type = EventType::removed};
  };
  if (const auto undone = writer.change_each(std::move(games), undo); !undone)
    return tl::unexpected(undone.error());
  if (!changed_since.empty()) return tl::unexpected(later_changes_stand(change, changed_since));
  BulkChange done = writer.commit();
  if (command.is_inferred &&
      (command.cause.command == "import" || command.cause.command == "remove")) {
    done.warnings.push_back(
        {fmt::format("format 1 did not record commands, so change {} "
                     "is taken to be one unbroken run of like events",
                     change)});
  }
  return done;
}

std::vector<PastCommand> past_commands(Store& store) {
  return read_commands(store.database(), Edition(store.database()).extent());
}

Result<std::vector<Event>> events_of(Store& store, GameId id) {
  Edition edition(store.database());
  if (!edition.has(id)) return tl::unexpected(no_such_game(id, edition.extent().last_game));
  return edition.events_of(id);
}

}  // namespace boardlog
