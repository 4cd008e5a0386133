#include "cli/args/filter_options.hpp"
#include "cli/terminal/boards.hpp"

namespace boardlog::cli {
namespace {

class Final : public Command {
 public:
  std::vector<Option> options() override {
    return with_filter(question_,
                       {ids_argument("The games; by default all", question_.selection.ids),
                        format_option(board_formats(), format_)});
  }

  Exit run(const Context& context) override {
    Store store = context.open();
    const auto render = [&](const app::Moment& moment) {
      const std::string board = format_board(format_, moment);
      return format_ == "fen" ? std::to_string(number_of(moment.game.id)) + '\t' + board : board;
    };
    const bool needs_gaps = format_ == "text" || format_ == "judge";
    bool is_first = true;
    const auto take = [&](std::string_view board) {
      if (!std::exchange(is_first, false) && needs_gaps) print_styled("\n");
      print_styled(board);
    };
    const Selection selection = selection_of(&store, question_);
    const Omissions omissions = app::final_positions(store, selection, {render, take});
    if (is_first) explain_empty(store, selection);
    return report(omissions.refusals);
  }

 private:
  app::Question question_;
  std::string format_;
};

}  // namespace

extern const CommandEntry final_command{"final", "Print final boards",
                                        "boardlog final --player tinsley --format fen",
                                        make_command<Final>};

}  // namespace boardlog::cli
