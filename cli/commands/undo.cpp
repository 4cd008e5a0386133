#include "cli/console.hpp"
#include "cli/options.hpp"

namespace boardlog::cli {
namespace {

class Undo : public Command {
 public:
  std::vector<Option> options() override {
    return {id_argument(id_),
            number_option<std::size_t>("N", "N", "How many; by default 1", moves_),
            expected_version_option(expected_)};
  }

  Exit run(const Context& context) override {
    return print_number(or_refuse(context.open().undo(id_, moves_, expected_)));
  }

 private:
  GameId id_{};
  std::size_t moves_ = 1;
  std::optional<Version> expected_;
};

}  // namespace

extern const CommandEntry undo_command{"undo", "Take back moves, and print the game's new version",
                                       "boardlog undo 3 2", make_command<Undo>};

}  // namespace boardlog::cli
