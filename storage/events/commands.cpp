#include "storage/events/commands.hpp"

#include <ctime>

#include <fmt/core.h>

#include "engine/text/ascii.hpp"
#include "engine/text/unicode.hpp"
#include "storage/db/bytes.hpp"
#include "storage/db/migrations.hpp"

namespace boardlog {
namespace {

std::int64_t checksum_of_run(const Cause& cause, Seq first, Seq last, std::int64_t time) {
  const Parent parent = cause.parent.value_or(Parent{});
  return checksum_of({number_of(first), number_of(last), cause.change, time, number_of(parent.id),
                      number_of(parent.version)},
                     {cause.command, cause.details});
}

/// The query's row of `commands`; nothing if it fails its checksum.
std::optional<PastCommand> run_of(const Query& row) {
  if (row.columns() != 9) return std::nullopt;
  PastCommand run{{std::string(row.bytes(3)), std::string(row.bytes(4)), {}, row.number(2)},
                  row.number(5)};
  const auto [first, last] = run.runs.emplace_back(row.number<Seq>(0), row.number<Seq>(1));
  if (row.number(6) != 0) run.cause.parent = {row.number<GameId>(6), row.number<Version>(7)};
  run.events = number_of(last) - number_of(first) + 1;
  return checksum_of_run(run.cause, first, last, run.time) == row.number(8) ? std::optional(run)
                                                                            : std::nullopt;
}

/// The commands that the events up to `last` suggest. An unbroken run of games from one file is an
/// import, removals in one second are one command, and each other event is its own. Later commands
/// are numbered on from these, so this must never change.
std::vector<PastCommand> infer_commands(Database& database, Seq last) {
  Query events = database.query(
      "SELECT seq, iif(file IS NULL, 'new', 'import'), file, time FROM start_events JOIN origins "
      "ON origins.id = origin WHERE seq <= ?1 "
      "UNION ALL SELECT seq, CASE type WHEN 'played' THEN 'append' WHEN 'taken_back' THEN 'undo' "
      "WHEN 'tagged' THEN 'tag' "
      "ELSE 'remove' END, NULL, time FROM change_events WHERE seq <= ?1 ORDER BY 1");
  std::vector<PastCommand> commands;
  for (bool found = events.run(last); found; found = events.next()) {
    const auto seq = events.number<Seq>(0);
    const std::string_view name = events.bytes(1);
    const PastCommand* before =
        commands.empty() || commands.back().cause.command != name ? nullptr : &commands.back();
    const bool goes_on =
        before != nullptr && ((name == "import" && before->cause.details == events.bytes(2)) ||
                              (name == "remove" && before->time == events.number(3)));
    if (!goes_on)
      commands.push_back(
          {{std::string(name), std::string(events.bytes(2)), {}, std::ssize(commands) + 1},
           events.number(3),
           0,
           true,
           {{seq, seq}}});
    commands.back().runs.back().second = seq;
    ++commands.back().events;
  }
  return commands;
}

/// From the newest back, since a revert counts only if it has not been reverted itself.
void mark_undone(std::vector<PastCommand>& commands) {
  for (auto command = commands.rbegin(); command != commands.rend(); ++command) {
    if (const std::int64_t change = reverted_by(command->cause);
        change != 0 && command->undone_by == 0)
      commands.at(static_cast<std::size_t>(change - 1)).undone_by = command->cause.change;
  }
}

std::vector<PastCommand> as_shown(std::vector<PastCommand> commands, const Database& database) {
  for (PastCommand& command : commands) {
    if (database.hides_files() && command.cause.command == "import") command.cause.details.clear();
  }
  return commands;
}

[[noreturn]] void throw_command_is_damaged(Seq seq) {
  throw Damage(
      fmt::format("the command of event {} is missing or fails its checksum", number_of(seq)));
}

}  // namespace

Cause revert_of(std::int64_t change) { return {"revert", fmt::format("change {}", change)}; }

std::int64_t reverted_by(const Cause& cause) {
  std::string_view details = cause.details;
  if (cause.command != "revert" || !skip(details, "change ")) return 0;
  const std::int64_t change = parse_number<std::int64_t>(details).value_or(0);
  return change > 0 && change < cause.change ? change : 0;
}

void insert_command(Database& database, Cause& cause, Seq first, Seq last) {
  constexpr std::size_t longest_details = 300;
  if (cause.change == 0) {
    cause.change = database.number("SELECT max(change) FROM commands") + 1;
    if (cause.change == 1 && first > Seq{1})
      cause.change += std::ssize(infer_commands(database, first - 1));
    cause.details = trim(fit(cause.details, longest_details));
  }
  const std::int64_t time = std::time(nullptr);
  const Parent parent = cause.parent.value_or(Parent{});
  database
      .query("INSERT INTO commands VALUES (?, ?, ?, CAST(? AS TEXT), CAST(? AS TEXT), ?, ?, ?, ?)")
      .run(first, last, cause.change, cause.command, cause.details, time, parent.id, parent.version,
           checksum_of_run(cause, first, last, time));
}

std::vector<PastCommand> read_commands(Database& database, Extent extent) {
  const Transaction reading(database, Transaction::read);
  const auto first_noted =
      format_of(database) < 2 ? Seq{} : Seq{database.number("SELECT min(first_seq) FROM commands")};
  Seq last = first_noted == Seq{} ? extent.last_seq : std::min(first_noted - 1, extent.last_seq);
  std::vector<PastCommand> commands =
      last == Seq{} ? std::vector<PastCommand>() : infer_commands(database, last);
  if (first_noted == Seq{}) return as_shown(std::move(commands), database);
  Query rows = database.query("SELECT * FROM commands WHERE first_seq <= ?");
  for (bool found = rows.run(extent.last_seq); found; found = rows.next()) {
    auto run = run_of(rows);
    if (!run || run->runs[0].first != last + 1 || run->cause.change > std::ssize(commands) + 1)
      break;
    last = run->runs[0].second;
    if (run->cause.change > std::ssize(commands)) {
      commands.push_back(std::move(*run));
      continue;
    }
    PastCommand& command = commands.at(static_cast<std::size_t>(run->cause.change - 1));
    command.events += run->events;
    command.runs.push_back(run->runs[0]);
  }
  if (last < extent.last_seq) throw_command_is_damaged(last + 1);
  mark_undone(commands);
  return as_shown(std::move(commands), database);
}

std::optional<Cause> cause_of(Database& database, Seq seq) {
  if (format_of(database) < 2) return std::nullopt;
  Query row =
      database.query("SELECT * FROM commands WHERE first_seq <= ? ORDER BY first_seq DESC LIMIT 1");
  if (!row.run(seq)) return std::nullopt;
  const auto run = run_of(row);
  if (!run || run->runs[0].second < seq) throw_command_is_damaged(seq);
  return run->cause;
}

}  // namespace boardlog
