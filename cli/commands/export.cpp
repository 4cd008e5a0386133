#include "cli/app/exporting.hpp"
#include "cli/args/filter_options.hpp"
#include "cli/args/output_options.hpp"
#include "cli/terminal/interruption.hpp"
#include "cli/terminal/output_file.hpp"
#include "cli/terminal/output_folder.hpp"

namespace boardlog::cli {
namespace {

class Export : public Command {
 public:
  std::vector<Option> options() override {
    constexpr std::int64_t highest_first_id = std::int64_t{1} << 62U;
    return with_filter(
        question_,
        with_output(request_.output, output_name_,
                    {ids_argument("The games; by default all", question_.selection.ids),
                     version_option("The one game as it stood at this version", request_.version),
                     flag_option("--by-month",
                                 "Write a table as a file for each month, in the folder of -o",
                                 is_by_month_),
                     number_option<std::int64_t>("--first-id", "N",
                                                 "Number a table's games afresh from this",
                                                 request_.first_id, 1, highest_first_id)}));
  }

  Exit run(const Context& context) override {
    if (is_by_month_ && (output_name_.empty() || output_name_ == "-"))
      throw Refused({"--by-month needs a folder; name one with -o", Code::usage});
    const app::BookUse book_use = check_output(request_.output, output_name_);
    Store store = context.open();
    request_.selection = selection_of(&store, question_, book_use);
    if (is_by_month_) return write_folder(store);
    OutputFile output(output_name_, context.database,
                      files_read(question_, request_.selection.filter));
    if (output.has_draft()) stop_on_signals();
    const app::ExportView view = or_refuse(app::export_games(store, request_, [&](auto text) {
      end_if_interrupted();
      output.write(text);
    }));
    end_if_interrupted();
    const Exit status = report_on(store, view);
    if (status == Exit::done) {
      output.finish();
    } else if (view.games > 0) {
      output.finish_unless_replacing();
    }
    return status;
  }

 private:
  Exit write_folder(Store& store) const {
    OutputFolder folder(output_name_);
    const Exit status =
        report_on(store, or_refuse(app::export_by_month(store, request_, folder.sink())));
    folder.finish();
    return status;
  }

  Exit report_on(Store& store, const app::ExportView& view) const {
    if (view.games == 0 && view.refusals.empty()) explain_empty(store, request_.selection);
    return report(view.refusals);
  }

  app::Question question_;
  app::ExportRequest request_;
  std::string output_name_;
  bool is_by_month_ = false;
};

}  // namespace

extern const CommandEntry export_command{
    "export", "Write games as PGN, PDN, contest logs, JSON Lines, a table or a web page",
    "boardlog export --player tal --format html -o tal.html", make_command<Export>};

}  // namespace boardlog::cli
