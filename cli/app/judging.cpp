#include "cli/app/judging.hpp"

#include "engine/logs/validate.hpp"

namespace boardlog::app {

Result<ContestAnswer> judge_log(const LogFile& file) {
  std::string name;
  std::optional<WrittenGame> only;
  const auto read =
      for_each_log(file, {}, [&](const std::string& part, const WrittenGame& game) -> Result<void> {
        const Fault second{
            "second log",
            "a second log begins here, but this command takes one; `import` takes many"};
        if (only) return tl::unexpected(refusal_of(part, game, second));
        name = part;
        only = game;
        return {};
      });
  if (!read) return tl::unexpected(read.error());

  Record record;
  const Verdict verdict = validate(only.value(), record);
  if (!verdict.fault) return ContestAnswer{record.final_position().judge(record.start)};
  const Refusal refusal = refusal_of(name, *only, *verdict.fault);
  const std::string_view answer = verdict.breaks_a_rule ? only->kind.info().illegal_answer : "";
  if (answer.empty()) return tl::unexpected(refusal);
  return ContestAnswer{std::string(answer), refusal};
}

}  // namespace boardlog::app
