#include "cli/console.hpp"
#include "cli/log_input.hpp"
#include "cli/options.hpp"
#include "engine/logs/validate.hpp"

namespace boardlog::cli {
namespace {

class Judge : public Command {
 public:
  std::vector<Option> options() override {
    return {game_option("GAME", "The game", game_).required(),
            text_option("FILE", "FILE", "The log; by default standard input", path_),
            encoding_option(encoding_)};
  }

  Exit run(const Context& /*context*/) override {
    Exit status = Exit::done;
    with_only_game(path_, encoding_, {.game = game_},
                   [&](const std::string& file, const WrittenGame& game) {
                     Record record;
                     const Verdict verdict = validate(game, record);
                     if (!verdict.fault) return print(record.final_position().judge(record.start));
                     tell(diagnostic(file, game, *verdict.fault));
                     const std::string_view answer =
                         verdict.breaks_a_rule ? game.kind.info().illegal_answer : "";
                     print(answer);
                     if (answer.empty()) status = Exit::refused;
                   });
    return status;
  }

 private:
  std::optional<GameKind> game_;
  std::string path_ = "-";
  std::string encoding_;
};

}  // namespace

extern const CommandEntry judge_command{
    "judge", "Answer one contest log as the contest would, with no database",
    "boardlog judge GAME game.log", make_command<Judge>};

}  // namespace boardlog::cli
