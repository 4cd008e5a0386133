#include "engine/model/measures.hpp"

#include "engine/model/commands.hpp"
#include "engine/text/ascii.hpp"

namespace boardlog {
namespace {

/// Where an evaluation was found, from the least weighty.
enum class Authority : std::uint8_t { analysis, words, command, overruling_analysis };

Authority authority_of_command(std::string_view text_after) {
  const auto mark = AnalysisMark::claiming(text_after);
  if (!mark) return Authority::command;
  return mark->stance == AnalysisMark::Stance::overrules ? Authority::overruling_analysis
                                                         : Authority::analysis;
}

class WeightiestEvaluation {
 public:
  explicit WeightiestEvaluation(Side mover) : mover_(mover) {}

  void read(std::string_view comment) {
    while (const auto command = take_command(comment)) {
      offer(evaluation_among_words(command->words_before, mover_), Authority::words);
      if (command->name == "eval")
        offer(read_evaluation(command->argument), authority_of_command(comment));
      if (command->name == "depth" && found_ && found_->depth == 0)
        found_->depth = parse_number<std::uint16_t>(command->argument).value_or(0);
    }
    offer(evaluation_among_words(comment, mover_), Authority::words);
  }
  [[nodiscard]] const std::optional<Evaluation>& found() const { return found_; }

 private:
  void offer(std::optional<Evaluation> evaluation, Authority authority) {
    if (!evaluation || authority < authority_) return;
    found_ = std::move(evaluation);
    authority_ = authority;
  }

  Side mover_;
  std::optional<Evaluation> found_;
  Authority authority_ = Authority::analysis;
};

}  // namespace

Measures measures_of(const MoveTree::Step& step, const ClockReader& clocks) {
  if (step.node.annotations.empty()) return {};
  const Side mover = step.before.turn().value_or(Turn{}).side;
  std::optional<TimeLeft> clock;
  WeightiestEvaluation evaluation(mover);
  for (const Annotation& annotation : step.node.annotations) {
    if (annotation.kind != Annotation::Kind::comment) continue;
    if (const auto time = clocks.read(annotation.text, mover)) clock = time;
    evaluation.read(annotation.text);
  }
  return {clock, evaluation.found()};
}

}  // namespace boardlog
