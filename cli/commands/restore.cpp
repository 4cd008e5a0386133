#include "cli/app/editing.hpp"
#include "cli/args/options.hpp"
#include "cli/terminal/change_report.hpp"

namespace boardlog::cli {
namespace {

class Restore : public Command {
 public:
  std::vector<Option> options() override {
    return {id_argument(request_.target.id),
            version_option("Make this version the next one", request_.version),
            expected_version_option(request_.target.expected)};
  }

  Exit run(const Context& context) override {
    Store store = context.open();
    return print_version(app::restore_game(store, request_));
  }

 private:
  app::RestoreRequest request_;
};

}  // namespace

extern const CommandEntry restore_command{
    "restore", "Bring back a removed game or an old version, and print the new version",
    "boardlog restore 3 --version 2", make_command<Restore>};

}  // namespace boardlog::cli
