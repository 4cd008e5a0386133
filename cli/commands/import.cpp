#include "storage/import.hpp"

#include <algorithm>
#include <csignal>

#include <fmt/core.h>

#include "cli/console.hpp"
#include "cli/import_report.hpp"
#include "cli/options.hpp"
#include "cli/output_file.hpp"
#include "engine/text/encoding.hpp"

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
    return {
        texts_argument("FILE", "Files or folders of logs; - is standard input", paths_).required(),
        game_option("--game", "Read every log as this game", options_.game),
        encoding_option(options_.encoding),
        flag_option("--json", "Print the counts as JSON", json_),
        flag_option("--partial", "Also store a refused game up to its first bad move",
                    options_.partial),
        flag_option("--keep-duplicates", "Store games that are there already",
                    options_.keep_duplicates),
        text_option("--rejects", "FILE", "Copy refused games to this file, verbatim",
                    rejects_name_)};
  }

  Exit run(const Context& context) override {
    check_paths();
    std::optional<OutputFile> rejects;
    if (!rejects_name_.empty()) rejects.emplace(rejects_name_, context);
    Store store = context.open_or_create();
    ImportProgress progress;
    options_.stop = &interrupted;
    options_.on_progress = [&](const ImportReport& report) { progress.show(report); };
    options_.on_notice = [&](const ImportNotice& notice) {
      progress.clear();
      tell(notice.message);
      if (rejects && !notice.game_text.empty()) {
        rejects->write(
            encoded(notice.game_text + (is_line_end(notice.game_text.back()) ? "\n" : "\n\n"),
                    options_.encoding));
      }
    };
    stop_on_signals();
    const ImportReport report = import_files(store, paths_, options_);
    progress.clear();
    if (rejects) rejects->finish();

    print_line(json_ ? fmt::format(R"({{"imported":{},"duplicates":{},"refused":{}}})",
                                   report.imported, report.duplicates, report.refused)
                     : counts_of(report));
    flush_output();
    tell_what_remains(report);
    if (report.was_stopped) return Exit::interrupted;
    return report.refused > 0 ? Exit::refused : Exit::done;
  }

 private:
  void check_paths() const {
    std::error_code ignored;
    const auto is_rejects = [&](const std::string& path) {
      return std::filesystem::equivalent(path, rejects_name_, ignored);
    };
    if (std::ranges::any_of(paths_, is_rejects))
      throw UsageError("--rejects would overwrite " + rejects_name_ + ", which is being imported");
    // So that a mistyped name leaves no empty database behind.
    const auto exists = [&](const std::string& path) {
      return path == "-" || std::filesystem::exists(path, ignored);
    };
    if (std::ranges::none_of(paths_, exists))
      throw Refused(paths_.front() + ": no such file or folder");
  }

  std::vector<std::string> paths_;
  ImportOptions options_;
  bool json_ = false;
  std::string rejects_name_;
};

}  // namespace

extern const CommandEntry import_command{
    "import", "Store the legal games of files and folders",
    "boardlog import club/ masters.pgn.zst --rejects refused.pgn", make_command<Import>};

}  // namespace boardlog::cli
