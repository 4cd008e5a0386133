#include "cli/app/recording.hpp"
#include "cli/args/options.hpp"

namespace boardlog::cli {
namespace {

class Remove : public Command {
 public:
  std::vector<Option> options() override {
    return {ids_argument("The games", request_.ids).required()};
  }

  Exit run(const Context& context) override {
    Store store = context.open();
    or_refuse(app::remove_games(store, request_));
    return Exit::done;
  }

 private:
  app::RemoveRequest request_;
};

}  // namespace

extern const CommandEntry remove_command{"remove", "Hide games; their history stays",
                                         "boardlog remove 3 4", make_command<Remove>};

}  // namespace boardlog::cli
