#include "cli/console.hpp"
#include "cli/options.hpp"

namespace boardlog::cli {
namespace {

class Append : public Command {
 public:
  std::vector<Option> options() override {
    return {id_argument(id_),
            texts_argument("MOVE", "Moves in the game's notation, one to an argument", moves_)
                .required(),
            expected_version_option(expected_)};
  }

  Exit run(const Context& context) override {
    return print_number(or_refuse(context.open().append(id_, moves_, expected_)));
  }

 private:
  GameId id_{};
  std::vector<std::string> moves_;
  std::optional<Version> expected_;
};

}  // namespace

extern const CommandEntry append_command{
    "append", "Add moves to a game, all or none, and print its new version",
    "boardlog append 3 e4 e5 Nf3 --expect-version 1", make_command<Append>};

}  // namespace boardlog::cli
