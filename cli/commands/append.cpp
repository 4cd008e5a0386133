#include "cli/app/recording.hpp"
#include "cli/args/options.hpp"
#include "cli/terminal/change_report.hpp"

namespace boardlog::cli {
namespace {

class Append : public Command {
 public:
  std::vector<Option> options() override {
    return {
        id_argument(request_.target.id),
        texts_argument("MOVE", "Moves in the game's notation, one to an argument", request_.moves)
            .required(),
        expected_version_option(request_.target.expected)};
  }

  Exit run(const Context& context) override {
    Store store = context.open();
    return print_version(app::append_moves(store, request_));
  }

 private:
  app::AppendRequest request_;
};

}  // namespace

extern const CommandEntry append_command{
    "append", "Add moves to a game, all or none, and print its new version",
    "boardlog append 3 e4 e5 Nf3 --expect-version 1", make_command<Append>};

}  // namespace boardlog::cli
