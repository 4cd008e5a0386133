#include "cli/app/recording.hpp"
#include "cli/args/options.hpp"

namespace boardlog::cli {
namespace {

class New : public Command {
 public:
  std::vector<Option> options() override {
    return {game_argument(request_.kind),
            text_option("--fen", "FEN", "Start from this position", request_.fen),
            tags_option("--tag", "Give it this tag", request_.tags)};
  }

  Exit run(const Context& context) override {
    const app::Recorded game = or_refuse(app::start_game(context.store_maker(), request_));
    report(game.warnings);
    return print_number(game.id);
  }

 private:
  app::NewGameRequest request_;
};

}  // namespace

extern const CommandEntry new_command{"new", "Start a game, and print its ID",
                                      "boardlog new GAME --tag White=Ann --tag Black=Ben",
                                      make_command<New>};

}  // namespace boardlog::cli
