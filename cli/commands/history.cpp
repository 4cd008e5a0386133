#include <algorithm>

#include "cli/app/json.hpp"
#include "cli/args/options.hpp"
#include "cli/terminal/tables.hpp"

namespace boardlog::cli {
namespace {

class ShowHistory : public Command {
 public:
  std::vector<Option> options() override {
    return {number_option<GameId>(
                "ID", "ID", "The versions of this game; by default, each command that wrote", id_),
            format_option({"text", "json"}, format_)};
  }

  Exit run(const Context& context) override {
    Store store = context.open();
    if (id_) {
      print_rows(or_refuse(app::game_history(store, *id_)),
                 {"Version", "Change", "Time", "Command", "What"},
                 [](const app::VersionView& view) {
                   return Row{number_of(view.version), view.cause.change, app::time_text(view.time),
                              view.cause.command, view.what};
                 });
      return Exit::done;
    }
    const std::vector<PastCommand> commands = app::past_commands(store);
    print_rows(commands, {"Change", "Time", "Games", "Command"}, [](const PastCommand& past) {
      return Row{past.cause.change, app::time_text(past.time), past.events,
                 past.cause.command + (past.is_inferred ? "? " : " ") + past.cause.details};
    });
    flush_output();
    if (std::ranges::any_of(commands, &PastCommand::is_inferred))
      tell(
          "Format 1 did not record commands, so the first are inferred from their events. An "
          "import counts once for each file, and a fork as new.");
    return Exit::done;
  }

 private:
  using Row = std::vector<app::Cell>;

  template <class View, class RowOf>
  void print_rows(const std::vector<View>& views, Row heading, RowOf row_of) const {
    std::vector<Row> rows{std::move(heading)};
    for (const View& view : views)
      format_ == "json" ? print_styled(app::to_json(view)) : rows.push_back(row_of(view));
    if (format_ == "text") print_styled(aligned_table(rows));
  }

  std::optional<GameId> id_;
  std::string format_;
};

}  // namespace

extern const CommandEntry history_command{"history",
                                          "List the commands that wrote, or a game's versions",
                                          "boardlog history 3", make_command<ShowHistory>};

}  // namespace boardlog::cli
