#include <filesystem>

#include "cli/operations/files/reading_logs.hpp"
#include "cli/operations/files/watching.hpp"
#include "cli/operations/operation.hpp"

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
                     options.keep_duplicates),
                flag("update", "A record of a stored game becomes that game's next version",
                     options.update),
                flag("watch", "The same, again at every change of the files, until it is stopped",
                     logs.awaits_files)
                    .only(Front::terminal)}) +
           logs.question.parameters({"game", "sort", "reverse", "removed"});
  }

  void begin(Context& context) {
    if (logs.options.keep_duplicates && (logs.options.update || logs.awaits_files))
      misuse("‹keep-duplicates› does not go with ‹update› or ‹watch›");
    // The game says how a FEN or a pattern is read, but rules nothing out.
    logs.question.selection.filter.game = logs.options.game;
    logs.begin(context);
    logs.options.filter.game.reset();
  }

  void answer(Context& context) override {
    if (!logs.awaits_files) return Operation::answer(context);
    const Selection& wanted = logs.question.selection;
    if (!logs.rejects_name.empty() || wanted.limit || wanted.offset > 0)
      misuse("‹watch› does not go with ‹rejects›, ‹limit› or ‹offset›");
    begin(context);
    Watching watching(logs.paths, logs.options, context);
    const auto tell = [this](const ImportReport& counts) {
      print_counts(counts);
      flush_output();
    };
    tell(watching.begin());
    context.hint("Watching for changes. Ctrl-C stops it.");
    watching.follow(tell);
    context.end_with(Exit::done);
  }

  ImportReport run(Context& context) override {
    begin(context);
    // Where the server has put a client's file is nobody's business.
    if (context.front() == Front::api)
      logs.options.hidden_prefix = std::filesystem::path(logs.paths[0]).remove_filename();
    ImportReport counts = import_files(context.open(true), logs.paths, logs.options);
    logs.finish(context, counts);
    return counts;
  }

  void print_counts(const ImportReport& counts) const {
    print(prints_json ? Fields::json_of(counts) : summary_of(counts) + '\n');
  }

  void display(const ImportReport& counts, Context& context) override {
    print_counts(counts);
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
