#include "cli/app/recording.hpp"
#include "cli/args/options.hpp"

namespace boardlog::cli {
namespace {

class Fork : public Command {
 public:
  std::vector<Option> options() override {
    return {id_argument(request_.id),
            move_option("Take this many moves, by default all", request_.move),
            version_option("Of the game as it stood at this version", request_.version)};
  }

  Exit run(const Context& context) override {
    Store store = context.open();
    return print_number(or_refuse(app::fork_game(store, request_)));
  }

 private:
  app::PositionRequest request_;
};

}  // namespace

extern const CommandEntry fork_command{"fork",
                                       "Start a game from another's first moves, and print its ID",
                                       "boardlog fork 3 --move 20w", make_command<Fork>};

}  // namespace boardlog::cli
