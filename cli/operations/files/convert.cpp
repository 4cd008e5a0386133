#include <fmt/core.h>

#include "cli/operations/files/reading_logs.hpp"
#include "cli/operations/files/writing_games.hpp"
#include "cli/operations/operation.hpp"
#include "cli/system/interruption.hpp"
#include "cli/system/output_file.hpp"
#include "engine/text/counts.hpp"
#include "storage/stream.hpp"

namespace boardlog::cli {

struct Convert : Operation<Done> {
  LogStream logs;
  Destination destination;

  Parameters parameters() override {
    return logs.parameters(destination.parameters()) +
           logs.question.parameters({"sort", "reverse", "removed"});
  }

  Done run(Context& context) override {
    const BookUse book_use = destination.check(context);
    if (!logs.rejects_name.empty() && are_one_output(logs.rejects_name, destination.name))
      misuse("‹rejects› must name another file than the output");
    // Before a long run rather than after it; and a limit might never reach the file.
    for (const std::string& path : logs.paths) or_refuse(check_is_there(path));
    logs.begin(context, book_use);
    const auto output = context.output(destination.name, logs.files_read());
    GameWriter writer(destination.format, logs.options.filter.book.get(),
                      [&](auto text) { output->write(text); });
    const auto work = [&](const StoredGame& game) {
      return std::optional(writer.prepare(game, number_of(game.id)));
    };
    const auto take = [&](const StoredGame& game, const GameWriter::Prepared& prepared) {
      writer.add(game, prepared);
      return true;
    };
    writer.begin_file();
    const ImportReport read =
        stream_games(logs.paths, logs.options, {work, take}, context.threads());
    writer.end_file();
    logs.finish(context, read);
    const bool is_whole = report_on(context, writer) && read.refused == read.refused_games;
    end_if_interrupted();
    if (read.met_damage)
      throw Refused(
          {"games from a damaged file may be altered, so the output must not be used, and no file "
           "was made of it",
           Code::unreadable_file});
    if (is_whole && (writer.games() > 0 || read.refused == 0)) {
      output->finish();
    } else if (writer.games() > 0) {
      output->finish_unless_replacing();
    }
    context.hint(
        fmt::format("Wrote {}; {}", counted(writer.games(), "game"), games_not_kept(read)));
    logs.tell_what_remains(context, read);
    return {};
  }
};

template <>
Declaration declaration_of<Convert>() {
  return {.command = "convert",
          .summary = "Check, filter and rewrite files of games as a stream, with no database",
          .example = "convert lichess.pgn.zst --elo 2400.. --format pgn -o strong.pgn",
          .make = make<Convert>};
}

}  // namespace boardlog::cli
