#include "cli/app/editing.hpp"
#include "cli/args/options.hpp"
#include "cli/terminal/change_report.hpp"

namespace boardlog::cli {
namespace {

class Replace : public Command {
 public:
  std::vector<Option> options() override {
    return {id_argument(request_.target.id),
            move_option("The move to change", request_.move).required(),
            text_option("MOVE", "MOVE", "What was really played", request_.by).required(),
            expected_version_option(request_.target.expected)};
  }

  Exit run(const Context& context) override {
    Store store = context.open();
    return print_version(app::replace_move(store, request_));
  }

 private:
  app::ReplaceRequest request_;
};

}  // namespace

extern const CommandEntry replace_command{
    "replace", "Change one move, keep the rest, and print the new version",
    "boardlog replace 3 --move 12w Nf3", make_command<Replace>};

}  // namespace boardlog::cli
