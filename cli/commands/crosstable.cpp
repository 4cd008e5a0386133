#include "cli/app/counting.hpp"
#include "cli/app/json.hpp"
#include "cli/args/filter_options.hpp"
#include "cli/terminal/tables.hpp"

namespace boardlog::cli {
namespace {

class ShowCrosstable : public Command {
 public:
  std::vector<Option> options() override {
    return with_filter(question_, {format_option({"text", "json", "csv", "html"}, format_)});
  }

  Exit run(const Context& context) override {
    Store store = context.open();
    const Selection selection = selection_of(&store, question_);
    const Crosstable table = or_refuse(app::crosstable(store, selection));
    if (table.standings.empty()) {
      explain_empty(store, selection);
    } else {
      print_styled(written(table.standings));
    }
    return report(table.omissions.refusals);
  }

 private:
  [[nodiscard]] std::string written(const std::vector<Standing>& standings) const {
    if (format_ == "json") return app::to_json(standings);
    if (format_ == "html") return app::crosstable_page(standings);
    if (format_ == "text") return aligned_table(app::grid_of(standings, app::Scale::of_the_game));
    std::string text;
    for (const std::vector<app::Cell>& row : app::grid_of(standings, app::Scale::one_for_a_win))
      app::write_csv_cells(row, text);
    return text;
  }

  app::Question question_;
  std::string format_;
};

}  // namespace

extern const CommandEntry crosstable_command{
    "crosstable", "Show an event's standings, and who scored what against whom",
    "boardlog crosstable --tag 'Event=Club championship'", make_command<ShowCrosstable>};

}  // namespace boardlog::cli
