#include "cli/console.hpp"
#include "cli/options.hpp"

namespace boardlog::cli {
namespace {

class Fork : public Command {
 public:
  std::vector<Option> options() override {
    return {id_argument(id_), move_option("Take this many moves, by default all", move_)};
  }

  Exit run(const Context& context) override {
    Store store = context.open();
    const StoredGame game = or_refuse(store.load(id_));
    return print_number(or_refuse(store.fork(game, or_refuse(find_move(game.record, move_)))));
  }

 private:
  GameId id_{};
  std::string move_;
};

}  // namespace

extern const CommandEntry fork_command{"fork",
                                       "Start a game from another's first moves, and print its ID",
                                       "boardlog fork 3 --move 20w", make_command<Fork>};

}  // namespace boardlog::cli
