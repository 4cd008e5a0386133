#include "engine/model/commands.hpp"

#include <array>

#include "engine/text/ascii.hpp"

namespace boardlog {

bool CommentCommand::tells_time() const {
  return is_one_of(name, std::array{"clk", "clock", "emt", "egt", "mct", "timestamp"});
}

std::optional<CommentCommand> take_command(std::string_view& comment) {
  const std::size_t end = comment.find(']', comment.find("[%"));
  if (end == std::string_view::npos) return std::nullopt;
  // What follows a command that was never closed is words.
  const std::size_t begin = comment.rfind("[%", end);
  std::string_view inside = trim(comment.substr(begin + 2, end - begin - 2));
  const std::string_view name = take_while(inside, [](char c) { return is_letter(c) || c == '_'; });
  const CommentCommand command{comment.substr(0, begin), comment.substr(begin, end + 1 - begin),
                               name, trim(inside)};
  comment.remove_prefix(end + 1);
  return command;
}

std::string without_commands(std::string_view comment) {
  return std::string(trim(without_commands(comment, [](const CommentCommand&) { return true; })));
}

std::string commands_in(std::string_view comment) {
  std::string commands;
  while (const auto command = take_command(comment)) commands.append(command->text) += ' ';
  return std::string(trim(commands));
}

std::string_view field_in(std::string_view comment, std::string_view key) {
  for (auto at = comment.find(key); at != std::string_view::npos; at = comment.find(key, at + 1)) {
    if (at > 0 && !is_space(comment[at - 1]) && comment[at - 1] != ',') continue;
    comment.remove_prefix(at + key.size());
    return take_while(comment, [](char c) { return c != ',' && !is_space(c); });
  }
  return {};
}

std::optional<AnalysisMark> AnalysisMark::read(const CommentCommand& command) {
  if (command.name != "auto") return std::nullopt;
  AnalysisMark mark;
  std::string_view rest = command.argument;
  if (skip(rest, "$")) mark.glyph = take_while(rest, is_digit);
  rest = trim(rest);
  if (skip(rest, "overrules")) {
    mark.stance = Stance::overrules;
  } else if (skip(rest, "defers")) {
    mark.stance = Stance::defers;
  }
  return rest.empty() ? std::optional(mark) : std::nullopt;
}

std::optional<AnalysisMark> AnalysisMark::claiming(std::string_view after_evaluation) {
  const auto next = take_command(after_evaluation);
  const auto mark = next && trim(next->words_before).empty() ? read(*next) : std::nullopt;
  return mark && mark->stance != Stance::defers ? mark : std::nullopt;
}

std::string AnalysisMark::text() const {
  std::string command = "[%auto";
  if (!glyph.empty()) command.append(" $").append(glyph);
  if (stance != Stance::yields) command += stance == Stance::defers ? " defers" : " overrules";
  return command + ']';
}

}  // namespace boardlog
