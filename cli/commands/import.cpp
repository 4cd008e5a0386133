#include "cli/app/json.hpp"
#include "cli/args/filter_options.hpp"
#include "cli/terminal/import_report.hpp"
#include "cli/terminal/import_watch.hpp"

namespace boardlog::cli {
namespace {

class Import : public Command {
 public:
  std::vector<Option> options() override {
    ImportOptions& options = request_.options;
    return with_stream_filter(
        question_, {logs_argument(request_.paths),
                    game_option("--game", "Read every log as this game", options.game),
                    encoding_option(options.encoding), pieces_option(options.piece_letters),
                    flag_option("--json", "Print the counts as JSON", json_),
                    flag_option("--partial", "Also store a refused game up to its first bad move",
                                options.partial),
                    flag_option("--keep-duplicates", "Store games that are there already",
                                options.keep_duplicates),
                    rejects_option(rejects_name_)});
  }

  Exit run(const Context& context) override {
    // The game says how a FEN or a pattern is read, but rules nothing out.
    question_.selection.filter.game = request_.options.game;
    request_.choose(selection_of(nullptr, question_));
    request_.options.filter.game.reset();
    ImportWatch watch(request_, rejects_name_, context.database,
                      files_read(question_, request_.options.filter, request_.paths));
    const ImportReport counts =
        or_refuse(app::import_games(context.store_maker(), request_, watch.listener()));
    watch.finish(counts);

    print(json_ ? app::to_json(counts) : counts_of(counts) + '\n');
    flush_output();
    explain_empty(counts, request_.options.filter);
    tell_what_remains(counts);
    if (counts.was_stopped) return Exit::interrupted;
    return counts.refused > 0 ? Exit::refused : Exit::done;
  }

 private:
  app::Question question_;
  app::ImportRequest request_;
  bool json_ = false;
  std::string rejects_name_;
};

}  // namespace

extern const CommandEntry import_command{
    "import", "Store the legal games of files and folders",
    "boardlog import club/ masters.pgn.zst --rejects refused.pgn", make_command<Import>};

}  // namespace boardlog::cli
