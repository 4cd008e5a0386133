#include "cli/app/judging.hpp"
#include "cli/args/options.hpp"

namespace boardlog::cli {
namespace {

class Judge : public Command {
 public:
  std::vector<Option> options() override {
    return {game_option("GAME", "The game", file_.game).required(),
            text_option("FILE", "FILE", "The log; by default standard input", file_.path),
            encoding_option(file_.encoding)};
  }

  Exit run(const Context& /*context*/) override {
    const app::ContestAnswer answer = or_refuse(app::judge_log(file_));
    if (answer.illegal_move) report(*answer.illegal_move);
    print(answer.text);
    return Exit::done;
  }

 private:
  app::LogFile file_;
};

}  // namespace

extern const CommandEntry judge_command{
    "judge", "Answer one contest log as the contest would, with no database",
    "boardlog judge GAME game.log", make_command<Judge>};

}  // namespace boardlog::cli
