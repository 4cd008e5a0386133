#include "cli/boards.hpp"
#include "cli/console.hpp"
#include "cli/options.hpp"

namespace boardlog::cli {
namespace {

class Show : public Command {
 public:
  std::vector<Option> options() override {
    return {
        id_argument(id_), move_option("The position after this many moves, by default all", move_),
        number_option<Version>("--version", "V", "The game as it stood at this version", version_),
        format_option(board_formats(), format_)};
  }

  Exit run(const Context& context) override {
    Store store = context.open();
    const StoredGame game = or_refuse(store.load(id_, version_));
    const std::size_t move = or_refuse(find_move(game.record, move_));
    print_styled(
        format_board(format_, {game, move, store.position(game, move == 0 ? 0 : move - 1)}));
    return Exit::done;
  }

 private:
  GameId id_{};
  std::string move_;
  std::optional<Version> version_;
  std::string format_;
};

}  // namespace

extern const CommandEntry show_command{"show", "Show the position at a move",
                                       "boardlog show 3 --move 20w", make_command<Show>};

}  // namespace boardlog::cli
