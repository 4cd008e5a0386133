#include "cli/app/json.hpp"
#include "cli/args/filter_options.hpp"
#include "cli/terminal/figure_tables.hpp"
#include "engine/logs/archive_writer.hpp"

namespace boardlog::cli {
namespace {

class Explore : public Command {
 public:
  std::vector<Option> options() override {
    constexpr std::int64_t deepest = 200;
    return with_filter(
        request_.question,
        {texts_argument("MOVE", "Moves that lead to the position, with or without numbers",
                        request_.moves),
         text_option("--fen", "FEN", "Begin here rather than at the start of --game", request_.fen),
         number_option<std::size_t>("--depth", "N", "A tree this many single moves deep",
                                    request_.depth, 1, deepest),
         number_option<std::int64_t>("--min-games", "N", "Only moves of this many games or more",
                                     request_.min_games),
         format_option({"text", "json", "pgn", "pdn"}, format_)});
  }

  Exit run(const Context& context) override {
    or_refuse(app::check_usage(request_));
    Store store = context.open();
    const app::ExploreView view = or_refuse(app::explore_position(store, request_));
    report(view.asked.warnings);
    if (format_ == "json") {
      print_styled(app::to_json(view));
    } else if (format_ != "text") {
      print(as_archive(view));
    } else if (!view.moves.empty()) {
      print_styled(explore_table(view));
    }
    if (view.moves.empty()) explain(store, view);
    return report(view.omissions.refusals);
  }

 private:
  [[nodiscard]] std::string as_archive(const app::ExploreView& view) const {
    if (view.line.kind().info().archive_format != format_)
      throw Refused(
          {fmt::format("the format {} does not hold {}", format_, view.line.kind().name()),
           Code::wrong_format});
    std::string text;
    write_archive_game(app::as_game(view), text);
    return text;
  }

  void explain(Store& store, const app::ExploreView& view) const {
    Selection selection = view.asked.selection;
    selection.filter.reached.push_back(view.line.final_position());
    if (find_page(store, selection).ids.empty()) return explain_empty(store, selection);
    tell(request_.min_games > 1 ? "No move from this position has --min-games games."
                                : "No game went on from this position.");
  }

  app::ExploreRequest request_;
  std::string format_;
};

}  // namespace

extern const CommandEntry explore_command{
    "explore", "Count the moves played from a position, with their results",
    "boardlog explore '1. e4 c5' --since 2019 --depth 3 --min-games 100", make_command<Explore>};

}  // namespace boardlog::cli
