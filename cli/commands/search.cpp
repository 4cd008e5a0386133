#include "cli/app/json.hpp"
#include "cli/args/options.hpp"
#include "cli/terminal/game_table.hpp"

namespace boardlog::cli {
namespace {

class Search : public Command {
 public:
  std::vector<Option> options() override {
    return with_filter(
        request_.selection,
        {text_option("--fen", "FEN", "The position", request_.fen),
         number_option<GameId>("--like", "ID", "The position of this game", request_.like),
         move_option("With --like, after this many moves, by default all", request_.move),
         format_option({"text", "json"}, format_)});
  }

  Exit run(const Context& context) override {
    if (request_.fen.empty() == !request_.like)
      return report({"give the position with either --fen or --like", Code::usage});
    if (!request_.move.empty() && !request_.like)
      return report({"--move goes with --like", Code::usage});
    Store store = context.open();
    std::string heading = format_ == "text" ? table_heading("Move") : "";
    const Omissions omissions =
        or_refuse(app::search_games(store, request_, [&](const app::Arrival& arrival) {
          print_styled(std::exchange(heading, {}));
          print(format_ == "text" ? table_row(arrival.game, arrival.move) : app::to_json(arrival));
        }));
    if (!heading.empty()) tell("No game reached this position.");
    return report(omissions.refusals);
  }

 private:
  app::SearchRequest request_;
  std::string format_;
};

}  // namespace

extern const CommandEntry search_command{"search", "Find every game that reached a position",
                                         "boardlog search --like 3 --move 12",
                                         make_command<Search>};

}  // namespace boardlog::cli
