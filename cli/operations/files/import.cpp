#include <filesystem>

#include <fmt/core.h>

#include "cli/operations/files/reading_logs.hpp"
#include "cli/operations/operation.hpp"
#include "engine/text/counts.hpp"

namespace boardlog::cli {

struct Import : Operation<ImportReport> {
  LogStream logs;
  bool prints_json = false;

  Parameters parameters() override {
    ImportOptions& options = logs.options;
    return logs.parameters(
               {parameter("game", "GAME", "Read every log as this game", options.game),
                flag("json", "Print the counts as JSON", prints_json).only(Front::terminal),
                flag("partial", "Also store a refused game up to its first bad move",
                     options.partial),
                flag("keep-duplicates", "Store games that are there already",
                     options.keep_duplicates)}) +
           logs.question.parameters({"game", "sort", "reverse", "removed"});
  }

  ImportReport run(Context& context) override {
    // The game says how a FEN or a pattern is read, but rules nothing out.
    logs.question.selection.filter.game = logs.options.game;
    logs.begin(context);
    logs.options.filter.game.reset();
    // Where the server has put a client's file is nobody's business.
    if (context.front() == Front::api)
      logs.options.hidden_prefix = std::filesystem::path(logs.paths[0]).remove_filename();
    ImportReport counts = import_files(context.open(true), logs.paths, logs.options);
    logs.finish(context, counts);
    return counts;
  }

  void display(const ImportReport& counts, Context& context) override {
    print(prints_json
              ? Fields::json_of(counts)
              : fmt::format("Imported {}; {}; {}\n", counted(counts.imported, "game"),
                            counted(counts.duplicates, "duplicate"), games_not_kept(counts)));
    logs.tell_what_remains(context, counts);
  }
};

template <>
Declaration declaration_of<Import>() {
  return {.command = "import",
          .route = "POST /api/import",
          .summary = "Store the legal games of files and folders",
          .example = "import club/ masters.pgn.zst --rejects refused.pgn",
          .delivery = Delivery::news,
          .make = make<Import>};
}

}  // namespace boardlog::cli
