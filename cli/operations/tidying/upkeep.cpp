// Looking after the database.

#include "storage/upkeep.hpp"

#include <fstream>

#include <fmt/core.h>

#include "cli/operations/operation.hpp"
#include "cli/system/interruption.hpp"
#include "cli/system/scratch_file.hpp"
#include "engine/text/counts.hpp"
#include "engine/text/unicode.hpp"
#include "storage/search.hpp"

namespace boardlog {

void describe(cli::Fields& fields, const CheckReport& report) {
  fields.title("Checked");
  fields.add("sound", report.is_sound());
  fields.add("games", report.games);
  fields.add("events", report.events);
  fields.add("damage", report.damage);
  fields.add("wrong_derived", report.wrong_derived);
}

void describe(cli::Fields& fields, const IndexReport& report) {
  fields.title("Indexed");
  fields.add("games_covered", report.games_covered);
  fields.add("games_read", report.games_read);
}

std::string text_of(const IndexReport& report) {
  return fmt::format("The index covers {}; {} had to be read.\n",
                     counted(static_cast<std::uint64_t>(report.games_covered), "game"),
                     with_commas(static_cast<std::uint64_t>(report.games_read)));
}

}  // namespace boardlog

namespace boardlog::cli {

struct Check : Operation<CheckReport> {
  CheckReport run(Context& context) override { return check(context.store()); }

  void display(const CheckReport& found, Context& context) override {
    for (const std::string& message : found.damage) print_line(printable(message));
    for (const std::string& message : found.wrong_derived) print_line("derived data: " + message);
    const std::string checked = counted(static_cast<std::uint64_t>(found.games), "game") + " and " +
                                counted(static_cast<std::uint64_t>(found.events), "event");
    if (found.is_sound()) return print_line("Checked " + checked + ": all is sound.");
    const std::string_view advice =
        found.damage.empty() ? "The stored events are sound; `boardlog rebuild` mends the rest."
                             : "If no game is named, try `boardlog rebuild`. Otherwise restore a "
                               "backup, or save the "
                               "undamaged games with `boardlog export --format jsonl`.";
    context.report(
        {fmt::format("checked {}, and found {}. {}", checked,
                     counted(found.damage.size() + found.wrong_derived.size(), "fault"), advice),
         Code::damaged});
  }
};

template <>
Declaration declaration_of<Check>() {
  return {.command = "check",
          .route = "POST /api/check",
          .summary = "Replay everything, and compare all that is derived",
          .example = "check",
          .is_query = true,
          .make = make<Check>};
}

struct Index : Operation<IndexReport> {
  IndexReport run(Context& context) override {
    IndexReport index = update_index(context.store());
    context.report(index.omissions);
    return index;
  }
};

template <>
Declaration declaration_of<Index>() {
  return {.command = "index",
          .route = "POST /api/index",
          .summary = "Build or extend the position index, which makes search and explore fast",
          .example = "index",
          .make = make<Index>};
}

struct Rebuild : Operation<Done> {
  Done run(Context& context) override {
    context.report(rebuild(context.store()));
    return {"Rebuilt all derived data.\n"};
  }
};

template <>
Declaration declaration_of<Rebuild>() {
  return {.command = "rebuild",
          .route = "POST /api/rebuild",
          .summary = "Drop all that is derived, and make it again from the events",
          .example = "rebuild",
          .make = make<Rebuild>};
}

struct Backup : Operation<Done> {
  std::string file;

  Parameters parameters() override {
    return {parameter("file", "FILE",
                      "The copy; only an earlier copy of this database is overwritten", file)
                .argument()
                .required()};
  }

  Done run(Context& context) override {
    if (file == "-") misuse("a backup needs a file; `export --format jsonl` writes to a pipe");
    if (file.empty()) return send_copy(context);
    remove_drafts_on_signals();
    or_refuse(backup(context.store(), file));
    return {};
  }

  static Done send_copy(Context& context) {
    const ScratchFile scratch("empty");
    const std::string copy = scratch.folder() + "boardlog.db";
    or_refuse(backup(context.store(), copy));
    const auto output = context.output("boardlog.db", {});
    std::ifstream bytes(copy, std::ios::binary);
    for (std::string part(1U << 16U, '\0'); bytes.read(part.data(), std::ssize(part)).gcount() > 0;)
      output->write(std::string_view(part).substr(0, static_cast<std::size_t>(bytes.gcount())));
    if (!bytes.eof()) throw StorageError("the copy cannot be read");
    output->finish();
    return {};
  }
};

template <>
Declaration declaration_of<Backup>() {
  return {.command = "backup",
          .route = "POST /api/backup",
          .summary = "Copy the database consistently, also while others write",
          .example = "backup copy.db",
          .delivery = Delivery::file,
          .make = make<Backup>};
}

}  // namespace boardlog::cli
