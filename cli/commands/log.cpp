#include "cli/app/json.hpp"
#include "cli/args/options.hpp"
#include "cli/terminal/move_log.hpp"

namespace boardlog::cli {
namespace {

class Log : public Command {
 public:
  std::vector<Option> options() override {
    return {id_argument(id_), version_option("The game as it stood at this version", version_),
            format_option({"text", "json"}, format_)};
  }

  Exit run(const Context& context) override {
    Store store = context.open();
    const app::LogView log = or_refuse(app::game_log(store, id_, version_));
    if (format_ == "text") {
      print_log(log);
    } else {
      const ClockReader clocks(log.game.record);
      log.tree.for_each_step(LineId::main, [&](const MoveTree::Step& step) {
        print_styled(app::to_json(log.tree, step, clocks));
      });
    }
    return Exit::done;
  }

 private:
  GameId id_{};
  std::optional<Version> version_;
  std::string format_;
};

}  // namespace

extern const CommandEntry log_command{"log", "List a game's moves, and what each did",
                                      "boardlog log 3", make_command<Log>};

}  // namespace boardlog::cli
