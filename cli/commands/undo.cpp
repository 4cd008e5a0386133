#include "cli/app/recording.hpp"
#include "cli/args/options.hpp"
#include "cli/terminal/change_report.hpp"

namespace boardlog::cli {
namespace {

class Undo : public Command {
 public:
  std::vector<Option> options() override {
    return {id_argument(request_.target.id),
            number_option<std::size_t>("N", "N", "How many; by default 1", request_.moves),
            expected_version_option(request_.target.expected)};
  }

  Exit run(const Context& context) override {
    Store store = context.open();
    return print_version(app::undo_moves(store, request_));
  }

 private:
  app::UndoRequest request_;
};

}  // namespace

extern const CommandEntry undo_command{"undo", "Take back moves, and print the game's new version",
                                       "boardlog undo 3 2", make_command<Undo>};

}  // namespace boardlog::cli
