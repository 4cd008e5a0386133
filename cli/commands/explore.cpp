#include "cli/app/json.hpp"
#include "cli/args/options.hpp"
#include "cli/terminal/explore_table.hpp"

namespace boardlog::cli {
namespace {

class Explore : public Command {
 public:
  std::vector<Option> options() override {
    return with_filter(
        request_.selection,
        {texts_argument("MOVE", "Moves that lead to the position", request_.moves),
         text_option("--fen", "FEN", "Begin here rather than at the start of --game", request_.fen),
         format_option({"text", "json"}, format_)});
  }

  Exit run(const Context& context) override {
    if (request_.fen.empty() && !request_.selection.filter.game)
      return report({"give the position with --game and any moves, or with --fen", Code::usage});
    Store store = context.open();
    const app::ExploreView view = or_refuse(app::explore_position(store, request_));
    if (format_ == "json") {
      for (const app::NextMove& move : view.moves) print_styled(app::to_json(move));
    } else if (view.moves.empty()) {
      tell("No game went on from this position.");
    } else {
      print_styled(explore_table(view));
    }
    return report(view.omissions.refusals);
  }

 private:
  app::ExploreRequest request_;
  std::string format_;
};

}  // namespace

extern const CommandEntry explore_command{
    "explore", "Count the moves played from a position, with their results",
    "boardlog explore --game GAME e4 c5 --since 2019", make_command<Explore>};

}  // namespace boardlog::cli
