#include <csignal>

#include "cli/app/importing.hpp"
#include "cli/app/json.hpp"
#include "cli/args/options.hpp"
#include "cli/terminal/import_report.hpp"
#include "cli/terminal/output_file.hpp"
#include "cli/terminal/progress.hpp"

namespace boardlog::cli {
namespace {

std::atomic<bool> interrupted{false};

/// The first signal asks the import to stop, and breaks any wait for input. A second ends it at
/// once.
void stop_on_signals() {
  struct sigaction action {};
  action.sa_handler = [](int) { interrupted = true; };
  action.sa_flags = static_cast<int>(SA_RESETHAND);
  for (const int number : {SIGINT, SIGTERM}) ::sigaction(number, &action, nullptr);
}

class Import : public Command {
 public:
  std::vector<Option> options() override {
    ImportOptions& options = request_.options;
    return {
        texts_argument("FILE", "Files or folders of logs, or another database; - is standard input",
                       request_.paths)
            .required(),
        game_option("--game", "Read every log as this game", options.game),
        encoding_option(options.encoding),
        pieces_option(options.piece_letters),
        flag_option("--json", "Print the counts as JSON", json_),
        flag_option("--partial", "Also store a refused game up to its first bad move",
                    options.partial),
        flag_option("--keep-duplicates", "Store games that are there already",
                    options.keep_duplicates),
        text_option("--rejects", "FILE", "Copy refused games to this file, verbatim",
                    rejects_name_)};
  }

  Exit run(const Context& context) override {
    Progress progress;
    app::ImportListener listener{[&](const Refusal& refusal) {
      progress.clear();
      report(refusal);
    }};
    std::optional<OutputFile> rejects;
    if (!rejects_name_.empty()) {
      rejects.emplace(rejects_name_, context.database, request_.paths);
      listener.on_refused_text = [&](std::string_view text) { rejects->write(text); };
    }
    request_.options.on_progress = [&](const ImportReport& counts) {
      progress.show(counts.games_read, "game",
                    counts.total_bytes == 0 ? 0
                                            : static_cast<double>(counts.bytes_read) /
                                                  static_cast<double>(counts.total_bytes));
    };
    request_.options.stop = &interrupted;
    stop_on_signals();
    const ImportReport counts =
        or_refuse(app::import_games(context.store_maker(), request_, listener));
    progress.clear();
    if (rejects && counts.games_read > 0)
      counts.was_stopped ? rejects->finish_unless_replacing() : rejects->finish();

    print(json_ ? app::to_json(counts) : counts_of(counts) + '\n');
    flush_output();
    tell_what_remains(counts);
    if (counts.was_stopped) return Exit::interrupted;
    return counts.refused > 0 ? Exit::refused : Exit::done;
  }

 private:
  app::ImportRequest request_;
  bool json_ = false;
  std::string rejects_name_;
};

}  // namespace

extern const CommandEntry import_command{
    "import", "Store the legal games of files and folders",
    "boardlog import club/ masters.pgn.zst --rejects refused.pgn", make_command<Import>};

}  // namespace boardlog::cli
