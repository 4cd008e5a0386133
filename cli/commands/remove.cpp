#include "cli/console.hpp"
#include "cli/options.hpp"

namespace boardlog::cli {
namespace {

class Remove : public Command {
 public:
  std::vector<Option> options() override { return {ids_argument("The games", ids_).required()}; }

  Exit run(const Context& context) override {
    or_refuse(context.open().remove(ids_));
    return Exit::done;
  }

 private:
  std::vector<GameId> ids_;
};

}  // namespace

extern const CommandEntry remove_command{"remove", "Hide games; their history stays",
                                         "boardlog remove 3 4", make_command<Remove>};

}  // namespace boardlog::cli
