#include "cli/app/json.hpp"
#include "cli/args/filter_options.hpp"
#include "cli/terminal/game_table.hpp"

namespace boardlog::cli {
namespace {

class Search : public Command {
 public:
  std::vector<Option> options() override {
    return with_filter(
        request_.question,
        {text_option("--fen", "FEN", "The position; or give --line or --pattern", request_.fen),
         number_option<GameId>("--like", "ID", "The position of this game", request_.like),
         move_option("With --like, after this many moves, by default all", request_.move),
         format_option({"text", "json"}, format_)});
  }

  Exit run(const Context& context) override {
    or_refuse(app::check_usage(request_));
    Store store = context.open();
    const bool is_text = format_ == "text";
    const app::Search search = or_refuse(app::plan_search(store, request_));
    report(search.asked.warnings);
    const auto render = [&](const app::Arrival& arrival) {
      return is_text
                 ? table_row(arrival.game, arrival.move, search.asked.selection.filter.book.get())
                 : app::to_json(arrival);
    };
    bool has_rows = false;
    const auto take = [&](std::string_view row) {
      if (!std::exchange(has_rows, true) && is_text) print_styled(table_heading("Move"));
      print(row);
    };
    const Omissions omissions = app::search_games(store, search, {render, take});
    if (!has_rows) explain_empty(store, search.asked.selection);
    return report(omissions.refusals);
  }

 private:
  app::SearchRequest request_;
  std::string format_;
};

}  // namespace

extern const CommandEntry search_command{
    "search", "Find every game that reached a position or a pattern",
    "boardlog search --pattern 'R=1 r=1 QBNqbn=0 P>p' --either-side", make_command<Search>};

}  // namespace boardlog::cli
