#include <algorithm>
#include <map>

#include <fmt/core.h>

#include "cli/operations/operation.hpp"
#include "cli/views/cells.hpp"
#include "cli/views/change.hpp"
#include "cli/views/narrator.hpp"
#include "engine/text/counts.hpp"
#include "engine/text/unicode.hpp"

namespace boardlog::cli {

struct PastVersion {
  Version version{};
  EventType type = EventType::started;
  std::int64_t time = 0;
  std::string what = {};
  Cause cause = {};
};

struct VersionList {
  std::vector<PastVersion> versions;
};

struct ChangeList {
  std::size_t total = 0;
  std::vector<ListedChange> changes = {};
};

void describe(Fields& fields, const PastVersion& past) {
  fields.add("version", past.version);
  fields.add("type", name_of(past.type));
  fields.add("change", past.cause.change);
  fields.add("command", past.cause.command);
  fields.add("time", time_text(past.time));
  fields.add("what", past.what);
}

void describe(Fields& fields, const VersionList& list) {
  fields.title("Versions");
  fields.add_rows("versions", list.versions);
}

void describe(Fields& fields, const ChangeList& list) {
  fields.title("History");
  fields.add("total", list.total);
  fields.add_rows("changes", list.changes);
}

std::string text_of(const VersionList& list) {
  Grid rows{{"Version", "Change", "Time", "Command", "What"}};
  for (const PastVersion& past : list.versions)
    rows.push_back({number_of(past.version), past.cause.change, time_text(past.time),
                    past.cause.command, past.what});
  return aligned_table(rows);
}

std::string beginning_of(const Event& first, const StoredGame& game) {
  std::string text = "began with " + counted(first.moves.size(), "move");
  if (first.parent)
    text += fmt::format(", from game {} at version {}", number_of(first.parent->id),
                        number_of(first.parent->version));
  return game.file.empty() ? text
                           : fmt::format("{}, from {}:{}", text, printable(game.file), game.line);
}

struct Versions : Operation<VersionList> {
  GameId id{};
  Paging paging;

  Parameters parameters() override { return Parameters{id_parameter(id)} + paging.parameters(); }

  VersionList run(Context& context) override {
    Store& store = context.store();
    const std::vector<Event> events = or_refuse(events_of(store, id));
    Narrator narrator(events.front());
    std::vector<PastVersion> versions;
    std::map<Seq, std::size_t> places;
    for (const Event& event : events) {
      places[event.seq] = versions.size();
      versions.push_back({event.version, event.type, event.time,
                          versions.empty()
                              ? beginning_of(event, or_refuse(store.load(id, Version{1})))
                              : narrator.tell(event)});
    }
    for (const PastCommand& command : past_commands(store)) {
      for (const auto& [first, last] : command.runs) {
        for (auto place = places.lower_bound(first); place != places.end() && place->first <= last;
             ++place)
          versions[place->second].cause = command.cause;
      }
    }
    // Only the command knows which move of a tree it worked on.
    const std::string lead = fmt::format("game {}: ", number_of(id));
    for (PastVersion& past : versions) {
      if (past.cause.details.starts_with(lead)) past.what = past.cause.details.substr(lead.size());
    }
    return {paging.page_of<PastVersion>(versions, paging.limit)};
  }
};

template <>
Declaration declaration_of<Versions>() {
  return {.route = "GET /api/games/{id}/history",
          .summary = "A game's versions, the oldest first",
          .make = make<Versions>};
}

struct History : Operation<ChangeList> {
  Versions of_one_game;
  std::optional<GameId> id;
  Paging paging;

  Parameters parameters() override {
    return Parameters{parameter("id", "ID",
                                "The versions of this game; by default, each command that wrote",
                                id)
                          .argument()
                          .only(Front::terminal)} +
           paging.parameters();
  }

  void answer(Context& context) override {
    of_one_game.id = id.value_or(GameId());
    of_one_game.paging = paging;
    id ? of_one_game.answer(context) : Operation::answer(context);
  }

  ChangeList run(Context& context) override {
    std::vector<PastCommand> all = past_commands(context.store());
    // The newest are what a reader wants: at the foot of a terminal, but on the first page.
    if (context.front() == Front::api) std::ranges::reverse(all);
    ChangeList list{all.size()};
    for (PastCommand& past : paging.page_of<PastCommand>(all, context.page_size(paging.limit)))
      list.changes.push_back({std::move(past), &context.store()});
    return list;
  }

  void display(const ChangeList& list, Context& context) override {
    Grid rows{{"Change", "Time", "Games", "Command"}};
    for (const auto& [past, store] : list.changes)
      rows.push_back(
          {past.cause.change, time_text(past.time), past.events,
           past.cause.command + (past.is_inferred ? "? " : " ") + past.cause.details +
               (past.undone_by == 0 ? "" : fmt::format(" (undone by {})", past.undone_by))});
    print_styled(aligned_table(rows));
    if (std::ranges::any_of(list.changes, &PastCommand::is_inferred, &ListedChange::command))
      context.hint(
          "Format 1 did not record commands, so the first are inferred from their events. An "
          "import counts once for each file, and a fork as new.");
  }
};

template <>
Declaration declaration_of<History>() {
  return {.command = "history",
          .route = "GET /api/history",
          .summary = "List the commands that wrote, or a game's versions",
          .example = "history 3",
          .formats = "text json",
          .make = make<History>};
}

}  // namespace boardlog::cli
