#include "cli/app/recording.hpp"
#include "cli/args/options.hpp"
#include "cli/terminal/change_report.hpp"

namespace boardlog::cli {
namespace {

class Remove : public Command {
 public:
  std::vector<Option> options() override {
    return {ids_argument("The games", request_.ids).required(), dry_run_option(request_.dry_run)};
  }

  Exit run(const Context& context) override {
    Store store = context.open();
    or_refuse(app::remove_games(store, request_));
    return request_.dry_run ? print_change(BulkChange{request_.ids}, "text") : Exit::done;
  }

 private:
  app::RemoveRequest request_;
};

}  // namespace

extern const CommandEntry remove_command{"remove", "Hide games, until `restore` brings them back",
                                         "boardlog remove 3 4", make_command<Remove>};

}  // namespace boardlog::cli
