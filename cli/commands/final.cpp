#include "cli/boards.hpp"
#include "cli/console.hpp"
#include "cli/options.hpp"

namespace boardlog::cli {
namespace {

class Final : public Command {
 public:
  std::vector<Option> options() override {
    return with_filter(selection_, {ids_argument("The games; by default all", selection_.ids),
                                    format_option(board_formats(), format_)});
  }

  Exit run(const Context& context) override {
    Store store = context.open();
    const bool is_fen = format_ == "fen";
    const bool needs_gaps = format_ == "text" || format_ == "judge";
    bool is_first = true;
    return tell(scan(
        store, selection_,
        [&](const StoredGame& game, std::string& output) {
          const std::size_t last = game.record.moves.size();
          if (is_fen) output.append(std::to_string(number_of(game.id))) += '\t';
          output += format_board(format_,
                                 {game, last, game.record.position_at(last == 0 ? 0 : last - 1)});
          return true;
        },
        [&](const StoredGame&, std::string_view output) {
          if (!std::exchange(is_first, false) && needs_gaps) print_styled("\n");
          print_styled(output);
        }));
  }

 private:
  Selection selection_;
  std::string format_;
};

}  // namespace

extern const CommandEntry final_command{"final", "Print final boards",
                                        "boardlog final --player tinsley --format fen",
                                        make_command<Final>};

}  // namespace boardlog::cli
