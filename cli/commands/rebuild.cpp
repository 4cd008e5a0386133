#include "cli/app/upkeep.hpp"
#include "cli/args/options.hpp"

namespace boardlog::cli {
namespace {

class Rebuild : public Command {
 public:
  std::vector<Option> options() override { return {}; }

  Exit run(const Context& context) override {
    Store store = context.open();
    const Omissions omissions = app::rebuild(store);
    print_line("Rebuilt all derived data.");
    return report(omissions.refusals);
  }
};

}  // namespace

extern const CommandEntry rebuild_command{
    "rebuild", "Drop all that is derived, and make it again from the events", "boardlog rebuild",
    make_command<Rebuild>};

}  // namespace boardlog::cli
