#include "cli/console.hpp"
#include "cli/game_json.hpp"
#include "cli/game_table.hpp"
#include "cli/options.hpp"
#include "engine/text/csv.hpp"

namespace boardlog::cli {
namespace {

void write_row(const StoredGame& game, std::string& output) {
  const Tags& tags = game.record.tags;
  write_csv_row({std::to_string(number_of(game.id)), game.record.kind().name(),
                 std::to_string(game.record.moves.size()), std::to_string(number_of(game.version)),
                 tags["White"], tags["Black"], tags["Result"], tags["Date"], tags["Event"],
                 tags["Site"], tags["Round"], game.file},
                output);
}

class List : public Command {
 public:
  std::vector<Option> options() override {
    return with_filter(selection_, {format_option({"text", "json", "csv"}, format_)});
  }

  Exit run(const Context& context) override {
    Store store = context.open();
    std::string heading = format_ == "text" ? table_heading("Moves") : "";
    if (format_ == "csv")
      print("id,game,moves,version,white,black,result,date,event,site,round,file\n");
    const Omissions omissions = scan(
        store, selection_,
        [&](const StoredGame& game, std::string& output) {
          if (format_ == "text") output += table_row(game, game.record.moves.size());
          if (format_ == "json") output += summary_json(game);
          if (format_ == "csv") write_row(game, output);
          return true;
        },
        [&](const StoredGame&, std::string_view output) {
          print_styled(std::exchange(heading, {}));
          print(output);
        });
    if (!heading.empty()) tell("No game matches.");
    return tell(omissions);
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
