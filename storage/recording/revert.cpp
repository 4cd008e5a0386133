#include <algorithm>
#include <set>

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

std::map<GameId, Span> games_touched(Edition& edition, const PastCommand& command,
                                     std::size_t most = SIZE_MAX) {
  std::map<GameId, Span> games;
  std::int64_t events = 0;
  for (const auto& [first, last] : command.runs) {
    for (GameId id = edition.first_game_after(first - 1), end = edition.first_game_after(last);
         id < end && games.size() < most; id = id + 1, ++events)
      games.emplace_hint(games.end(), id, Span{Version{}, Version{1}});
    Query rows = later_change_selector(edition.database());
    for (bool found = rows.run(first - 1);
         found && rows.number<Seq>(0) <= last && games.size() < most; found = rows.next()) {
      const auto row = change_row_of(rows);
      if (!row) continue;
      games.try_emplace(row->event.id, Span{row->event.version - 1}).first->second.after =
          row->event.version;
      ++events;
    }
  }
  if (events != command.events && games.size() < most)
    throw Damage(fmt::format("an event of change {} is missing or fails its checksum",
                             command.cause.change));
  return games;
}

bool are_alike(const StoredGame& one, const StoredGame& other) {
  return one.removed == other.removed && one.record == other.record;
}

/// Later changes that have all been taken back no longer stand.
bool has_changed_since(Edition& edition, const StoredGame& game, Span span) {
  return game.version != span.after && !are_alike(game, edition.load(game.id, span.after));
}

/// The commands behind the changes that came after `spans` and still stand, the newest first.
std::vector<PastCommand> commands_in_the_way(Edition& edition, const PastCommand& command,
                                             const std::map<GameId, Span>& spans) {
  std::map<GameId, bool> has_changed;
  std::set<Seq> later;
  Query rows = later_change_selector(edition.database());
  for (bool found = rows.run(command.runs.front().first);
       found && rows.number<Seq>(0) <= edition.extent().last_seq; found = rows.next()) {
    const auto span = spans.find(rows.number<GameId>(1));
    if (span == spans.end() || rows.number<Version>(2) <= span->second.after) continue;
    const auto [known, is_new] = has_changed.try_emplace(span->first);
    if (is_new) known->second = has_changed_since(edition, edition.load(span->first), span->second);
    if (known->second) later.insert(rows.number<Seq>(0));
  }
  const auto holds_a_later_event = [&](const std::pair<Seq, Seq>& run) {
    return later.lower_bound(run.first) != later.upper_bound(run.second);
  };
  std::vector<PastCommand> commands = read_commands(edition.database(), edition.extent());
  // A later change and its revert cancel out.
  std::erase_if(commands, [&](const PastCommand& other) {
    return other.undone_by != 0 || reverted_by(other.cause) > command.cause.change ||
           std::ranges::none_of(other.runs, holds_a_later_event);
  });
  std::ranges::reverse(commands);
  return commands;
}

Refusal later_changes_stand(std::int64_t change, std::span<const GameId> games,
                            std::span<const PastCommand> in_the_way) {
  constexpr std::size_t most_named = 20;
  std::vector<std::int64_t> named;
  for (const GameId id : games.first(std::min(games.size(), most_named)))
    named.push_back(number_of(id));
  std::vector<std::string> changes;
  for (const PastCommand& later : in_the_way.first(std::min(in_the_way.size(), most_named)))
    changes.push_back(fmt::format("change {} ({})", later.cause.change, later.cause.command));
  if (changes.empty() || in_the_way.size() > most_named)
    changes.emplace_back("more in the history");
  return {fmt::format("change {} cannot be reverted while later changes to {} still stand: game "
                      "{}{}; in the way: {}",
                      change, counted(games.size(), "game"), fmt::join(named, ", game "),
                      games.size() > most_named ? ", and more" : "", fmt::join(changes, ", ")),
          Code::version_conflict,
          {.id = named.front()}};
}

Result<PastCommand> command_of(Edition& edition, std::int64_t change) {
  std::vector<PastCommand> commands = read_commands(edition.database(), edition.extent());
  if (change < 1 || change > std::ssize(commands)) {
    return tl::unexpected(Refusal{fmt::format("there is no change {}: the history has {}", change,
                                              counted(commands.size(), "change")),
                                  Code::out_of_range,
                                  {.least = 1, .most = commands.size()}});
  }
  return std::move(commands[static_cast<std::size_t>(change - 1)]);
}

}  // namespace

Result<BulkChange> revert(Store& store, std::int64_t change, bool dry_run) {
  BulkWriter writer(store, revert_of(change), dry_run);
  Edition& edition = writer.edition();
  const Result<PastCommand> found = command_of(edition, change);
  if (!found) return tl::unexpected(found.error());
  const PastCommand& command = *found;
  const std::map<GameId, Span> spans = games_touched(edition, command);
  IdSet games(edition.extent().last_game);
  for (const auto& [id, span] : spans) games.add(id);

  std::vector<GameId> changed_since;
  const auto undo = [&](const StoredGame& game) -> std::optional<Event> {
    const Span span = spans.at(game.id);
    if (has_changed_since(edition, game, span)) changed_since.push_back(game.id);
    if (!changed_since.empty()) return std::nullopt;
    const auto before =
        span.before == Version{} ? std::nullopt : std::optional(edition.load(game.id, span.before));
    if (before && !before->removed) return difference(game, before->record);
    return Event{.type = EventType::removed};
  };
  if (const auto undone = writer.change_each(std::move(games), undo); !undone)
    return tl::unexpected(undone.error());
  if (!changed_since.empty())
    return tl::unexpected(
        later_changes_stand(change, changed_since, commands_in_the_way(edition, command, spans)));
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

std::vector<PastCommand> changes_in_the_way(Store& store, const PastCommand& command) {
  Edition edition(store.database());
  return commands_in_the_way(edition, command, games_touched(edition, command));
}

std::vector<GameId> games_changed_by(Store& store, const PastCommand& command, std::size_t most) {
  Edition edition(store.database());
  std::vector<GameId> ids;
  for (const auto& [id, span] : games_touched(edition, command, most)) ids.push_back(id);
  return ids;
}

Result<PastCommand> past_command(Store& store, std::int64_t change) {
  Edition edition(store.database());
  return command_of(edition, change);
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
