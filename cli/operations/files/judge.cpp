#include "cli/operations/log_input.hpp"
#include "cli/operations/operation.hpp"
#include "engine/logs/validate.hpp"

namespace boardlog::cli {

struct Judge : Operation<Done> {
  LogFile file;

  Parameters parameters() override {
    return {parameter("game", "GAME", "The game", file.game).argument().required(),
            parameter("file", "FILE", "The log; by default standard input", file.path).argument(),
            encoding_parameter(file.encoding)};
  }

  Done run(Context& context) override {
    std::string name;
    std::optional<WrittenGame> only;
    for_each_log(file, {}, [&](const std::string& part, const WrittenGame& game) {
      const Fault second{
          "second log",
          "a second log begins here, but this command takes one; `import` takes many"};
      if (only) throw Refused(refusal_of(part, game, second));
      name = part;
      only = game;
    });
    Record record;
    const Verdict verdict = validate(only.value(), record);
    if (!verdict.fault) return {record.final_position().judge(record.start)};
    const Refusal refusal = refusal_of(name, *only, *verdict.fault);
    const std::string_view answer = verdict.breaks_a_rule ? only->kind.info().illegal_answer : "";
    if (answer.empty()) throw Refused(refusal);
    context.report(refusal);
    context.end_with(Exit::done);
    return {std::string(answer)};
  }
};

template <>
Declaration declaration_of<Judge>() {
  return {.command = "judge",
          .summary = "Answer one contest log as the contest would, with no database",
          .example = "judge GAME game.log",
          .make = make<Judge>};
}

}  // namespace boardlog::cli
