#include "engine/model/measures.hpp"

#include "engine/model/commands.hpp"
#include "engine/text/ascii.hpp"
#include "engine/text/breaks.hpp"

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

/// In hundredths, of a text such as "-0.31" or "12.5".
std::optional<int> take_plain_lead(std::string_view& text) {
  const int sign = skip(text, "-") ? -1 : 1;
  const std::string_view whole = take_while(text, is_digit);
  if (whole.empty() || whole.size() > 3 || !skip(text, ".")) return std::nullopt;
  const std::string_view part = take_while(text, is_digit);
  if (part.empty() || part.size() > 2) return std::nullopt;
  int size = 0;
  for (const std::string_view digits : {whole, part}) {
    for (const char digit : digits) size = 10 * size + (digit - '0');
  }
  return sign * (part.size() == 1 ? 10 * size : size);
}

/// Reads the comments of one move, and keeps the weightiest evaluation.
class MeasureReader {
 public:
  MeasureReader(const ClockReader& clocks, Side mover) : clocks_(clocks), mover_(mover) {}

  void read(std::string_view comment) {
    if (read_as_lichess_writes(comment)) return;
    if (const auto time = clocks_.read(comment, mover_)) clock_ = time;
    while (const auto command = take_command(comment)) {
      offer(evaluation_among_words(command->words_before, mover_), Authority::words);
      if (command->name == "eval")
        offer(read_evaluation(command->argument), authority_of_command(comment));
      if (command->name == "emt") elapsed_ = read_time(command->argument);
      if (command->name == "depth" && found_ && found_->depth == 0)
        found_->depth = parse_number<std::uint16_t>(command->argument).value_or(0);
    }
    offer(evaluation_among_words(comment, mover_), Authority::words);
  }
  [[nodiscard]] Measures found() const { return {clock_, found_, elapsed_}; }

 private:
  /// A short cut for "[%eval -0.31] [%clk 0:02:58]", or either alone, as nearly all comments are.
  bool read_as_lichess_writes(std::string_view comment) {
    std::optional<Evaluation> evaluation;
    if (skip(comment, "[%eval ")) {
      const auto lead = take_plain_lead(comment);
      if (!lead || !skip(comment, "]")) return false;
      evaluation = Evaluation{.centipawns = *lead};
      skip(comment, " ");
    }
    if (!comment.empty()) {
      const auto seconds = plain_clock_in(comment);
      if (!seconds) return false;
      clock_ = TimeLeft(*seconds);
    }
    offer(evaluation, Authority::command);
    return true;
  }

  void offer(std::optional<Evaluation> evaluation, Authority authority) {
    if (!evaluation || authority < authority_) return;
    found_ = std::move(evaluation);
    authority_ = authority;
  }

  const ClockReader& clocks_;
  Side mover_;
  std::optional<TimeLeft> clock_;
  std::optional<TimeLeft> elapsed_;
  std::optional<Evaluation> found_;
  Authority authority_ = Authority::analysis;
};

}  // namespace

Measures measures_of(const MoveTree::Step& step, const ClockReader& clocks) {
  if (step.node.annotations.empty()) return {};
  MeasureReader reader(clocks, step.before.turn().value_or(Turn{}).side);
  for (const Annotation& annotation : step.node.annotations) {
    if (annotation.kind == Annotation::Kind::comment) reader.read(annotation.text);
  }
  return reader.found();
}

std::string words_in(std::span<const Annotation> annotations) {
  std::string words;
  for (const Annotation& annotation : annotations) {
    if (annotation.kind != Annotation::Kind::comment) continue;
    const std::string comment = with_tidy_lines(without_commands(annotation.text), 2);
    if (!comment.empty()) words.append(words.empty() ? "" : " ").append(comment);
  }
  return words;
}

std::vector<Measures> main_line_measures(const Record& record) {
  if (record.notes.empty()) return {};
  const ClockReader clocks(record);
  const Turn first = record.start.turn().value_or(Turn{});
  std::vector<Measures> all(record.moves.size());
  auto note = record.notes.begin();
  for (std::size_t number = 0; number <= all.size(); ++number) {
    MeasureReader reader(clocks, opponent(first.after(number).side));
    for (int depth = 0; note != Notes::end() && note->after == number; ++note) {
      if (note->kind == Note::Kind::open) ++depth;
      if (note->kind == Note::Kind::close) --depth;
      if (note->kind == Note::Kind::comment && depth == 0) reader.read(note->text);
    }
    if (number > 0) all[number - 1] = reader.found();
  }
  return all;
}

}  // namespace boardlog
