#include "cli/args/options.hpp"
#include "cli/terminal/viewer.hpp"

namespace boardlog::cli {
namespace {

class View : public Command {
 public:
  std::vector<Option> options() override {
    return {id_argument(request_.id),
            move_option("Begin after this many moves, by default all", request_.move)};
  }

  Exit run(const Context& context) override {
    constexpr std::chrono::milliseconds time_between_looks{200};
    Store store = context.open();
    const std::size_t move = or_refuse(app::show_position(store, request_)).move;
    Viewer viewer(or_refuse(app::game_log(store, request_.id)), move);
    Terminal terminal;
    for (Key key = Key::none; key != Key::quit; key = terminal.wait_for_key(time_between_looks)) {
      viewer.press(key);
      if (or_refuse(app::show_position(store, {request_.id})).game.version != viewer.version())
        viewer.update(or_refuse(app::game_log(store, request_.id)));
      terminal.show(viewer.screen(Terminal::size()));
    }
    return Exit::done;
  }

 private:
  app::PositionRequest request_;
};

}  // namespace

extern const CommandEntry view_command{"view", "Step through a game in the terminal",
                                       "boardlog view 3", make_command<View>};

}  // namespace boardlog::cli
