#include "cli/app/json.hpp"
#include "cli/args/options.hpp"
#include "cli/terminal/game_table.hpp"

namespace boardlog::cli {
namespace {

class List : public Command {
 public:
  std::vector<Option> options() override {
    return with_filter(selection_, {format_option({"text", "json", "csv"}, format_)});
  }

  Exit run(const Context& context) override {
    Store store = context.open();
    std::string heading = format_ == "text" ? table_heading("Moves") : "";
    if (format_ == "csv") print(csv_table_heading);
    const auto render = [&](const StoredGame& game) {
      if (format_ == "text") return table_row(game, game.record.moves.size());
      return format_ == "json" ? app::to_json(game) : csv_table_row(game);
    };
    const auto take = [&](std::string_view row) {
      print_styled(std::exchange(heading, {}));
      print(row);
    };
    const Omissions omissions = app::list_games(store, selection_, {render, take});
    if (!heading.empty()) tell("No game matches.");
    return report(omissions.refusals);
  }

 private:
  Selection selection_;
  std::string format_;
};

}  // namespace

extern const CommandEntry list_command{"list", "List games, a row each",
                                       "boardlog list --player carlsen --since 2019 --limit 20",
                                       make_command<List>};

}  // namespace boardlog::cli
