#include "cli/app/converting.hpp"
#include "cli/args/filter_options.hpp"
#include "cli/args/output_options.hpp"
#include "cli/terminal/import_report.hpp"
#include "cli/terminal/import_watch.hpp"
#include "cli/terminal/interruption.hpp"

namespace boardlog::cli {
namespace {

class Convert : public Command {
 public:
  std::vector<Option> options() override {
    ImportOptions& options = request_.input.options;
    return with_stream_filter(
        question_,
        with_output(request_.output, output_name_,
                    {logs_argument(request_.input.paths), encoding_option(options.encoding),
                     pieces_option(options.piece_letters), rejects_option(rejects_name_)}));
  }

  Exit run(const Context& context) override {
    const app::BookUse book_use = check_output(request_.output, output_name_);
    if (!rejects_name_.empty() && are_one_output(rejects_name_, output_name_))
      throw Refused({"--rejects must name another file than the output", Code::usage});
    request_.input.choose(selection_of(nullptr, question_, book_use));
    request_.threads = context.threads;
    const auto inputs = files_read(question_, request_.input.options.filter, request_.input.paths);
    OutputFile output(output_name_, context.database, inputs);
    ImportWatch watch(request_.input, rejects_name_, context.database, inputs);
    const auto [read, written] = or_refuse(
        app::convert_games(request_, watch.listener(), [&](auto text) { output.write(text); }));
    watch.finish(read);
    flush_output();
    const Exit status = report(written.refusals);
    end_if_interrupted();
    if (read.met_damage) {
      return report(
          {"games from a damaged file may be altered, so the output must not be used, "
           "and no file was made of it",
           Code::unreadable_file});
    }
    const bool is_whole = status == Exit::done && read.refused == read.refused_games;
    if (is_whole && (written.games > 0 || read.refused == 0)) {
      output.finish();
    } else if (written.games > 0) {
      output.finish_unless_replacing();
    }
    tell(counts_of(read, written.games));
    explain_empty(read, request_.input.options.filter);
    tell_what_remains(read);
    return read.refused > 0 ? Exit::refused : status;
  }

 private:
  app::Question question_;
  app::ConvertRequest request_;
  std::string output_name_;
  std::string rejects_name_;
};

}  // namespace

extern const CommandEntry convert_command{
    "convert", "Check, filter and rewrite files of games as a stream, with no database",
    "boardlog convert lichess.pgn.zst --elo 2400.. --format pgn -o strong.pgn",
    make_command<Convert>};

}  // namespace boardlog::cli
