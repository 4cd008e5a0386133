#include "cli/operations/positions.hpp"
#include "cli/terminal/commands.hpp"
#include "cli/terminal/session.hpp"
#include "cli/terminal/viewer.hpp"

namespace boardlog::cli {
namespace {

struct ViewGame : AnyOperation {
  GameId id{};
  std::string move;

  Parameters parameters() override {
    return {id_parameter(id), move_parameter("Begin after this many moves, by default all", move)};
  }

  void answer(Context& context) override {
    constexpr std::chrono::milliseconds time_between_looks{200};
    const StoredGame first = or_refuse(context.store().load(id));
    Viewer viewer({first}, move_in(first, move));
    Terminal terminal;
    for (Key key = Key::none; key != Key::quit; key = terminal.wait_for_key(time_between_looks)) {
      viewer.press(key);
      if (StoredGame now = or_refuse(context.store().load(id)); now.version != viewer.version())
        viewer.update({std::move(now)});
      terminal.show(viewer.screen(Terminal::size()));
    }
  }
};

}  // namespace

Declaration view_command() {
  return {.command = "view",
          .summary = "Step through a game in the terminal",
          .example = "view 3",
          .make = make<ViewGame>};
}

}  // namespace boardlog::cli
