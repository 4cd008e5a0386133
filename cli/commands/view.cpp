#include "cli/console.hpp"
#include "cli/options.hpp"
#include "cli/viewer.hpp"

namespace boardlog::cli {
namespace {

class View : public Command {
 public:
  std::vector<Option> options() override {
    return {id_argument(id_), move_option("Begin after this many moves, by default all", move_)};
  }

  Exit run(const Context& context) override {
    constexpr std::chrono::milliseconds time_between_looks{200};
    Store store = context.open();
    const StoredGame first = or_refuse(store.load(id_));
    Viewer viewer(first, or_refuse(find_move(first.record, move_)));
    Terminal terminal;
    for (Key key = Key::none; key != Key::quit; key = terminal.wait_for_key(time_between_looks)) {
      viewer.press(key);
      if (StoredGame game = or_refuse(store.load(id_)); game.version != viewer.version())
        viewer.update(std::move(game));
      terminal.show(viewer.screen(Terminal::size()));
    }
    return Exit::done;
  }

 private:
  GameId id_{};
  std::string move_;
};

}  // namespace

extern const CommandEntry view_command{"view", "Step through a game in the terminal",
                                       "boardlog view 3", make_command<View>};

}  // namespace boardlog::cli
