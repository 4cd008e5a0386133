#include "cli/app/exporting.hpp"
#include "cli/args/filter_options.hpp"
#include "cli/terminal/output_file.hpp"

namespace boardlog::cli {
namespace {

class Export : public Command {
 public:
  std::vector<Option> options() override {
    return with_filter(
        question_, {ids_argument("The games; by default all", question_.selection.ids),
                    format_option(app::export_formats(), request_.format).required(),
                    version_option("The one game as it stood at this version", request_.version),
                    text_option("-o,--output", "FILE", "Write here rather than to standard output",
                                output_name_)});
  }

  Exit run(const Context& context) override {
    Store store = context.open();
    request_.selection = selection_of(&store, question_);
    OutputFile output(output_name_, context.database);
    const app::ExportView view =
        or_refuse(app::export_games(store, request_, [&](auto text) { output.write(text); }));
    if (view.games == 0 && view.refusals.empty()) explain_empty(store, request_.selection);
    const Exit status = report(view.refusals);
    if (status == Exit::done) {
      output.finish();
    } else if (view.games > 0) {
      output.finish_unless_replacing();
    }
    return status;
  }

 private:
  app::Question question_;
  app::ExportRequest request_;
  std::string output_name_;
};

}  // namespace

extern const CommandEntry export_command{
    "export", "Write games as PGN, PDN, contest logs, JSON Lines, CSV or a web page",
    "boardlog export --player tal --format html -o tal.html", make_command<Export>};

}  // namespace boardlog::cli
