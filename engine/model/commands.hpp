#pragma once

// What programs write for each other inside a comment, such as [%clk 0:02:58].

#include <optional>
#include <string>
#include <string_view>

namespace boardlog {

struct CommentCommand {
  std::string_view words_before;
  std::string_view text;  ///< All of it, with its brackets.
  std::string_view name;
  std::string_view argument;

  [[nodiscard]] bool tells_time() const;
};

/// Takes a comment's text up to the end of its next command. With none left, it takes nothing.
std::optional<CommentCommand> take_command(std::string_view& comment);

/// The comment as it is, less the commands of which `is_dropped` holds.
template <class Test>
std::string without_commands(std::string_view comment, Test is_dropped) {
  std::string kept;
  while (const auto command = take_command(comment))
    kept.append(command->words_before).append(is_dropped(*command) ? "" : command->text);
  return kept.append(comment);
}
/// What people wrote in a comment: all but its commands.
std::string without_commands(std::string_view comment);
/// The rest of it.
std::string commands_in(std::string_view comment);

/// The value for a key such as "tl=" in TCEC's list "d=45, tl=1722058, wv=0.34,"; or empty.
std::string_view field_in(std::string_view comment, std::string_view key);

/// The command that follows what an analysis wrote, by which that is told from people's notes:
/// [%auto], [%auto $2] or [%auto $2 defers].
struct AnalysisMark {
  /// How the [%eval] just before the mark stands to one that the game came with.
  enum class Stance : char {
    yields,
    overrules,
    defers,  ///< The analysis wrote none, so that one is not its own.
  };

  std::string_view glyph = {};  ///< The number of the glyph that it put on the move, if any.
  Stance stance = Stance::yields;

  static std::optional<AnalysisMark> read(const CommentCommand& command);
  /// The mark that claims the [%eval] after which this text comes.
  static std::optional<AnalysisMark> claiming(std::string_view after_evaluation);
  [[nodiscard]] std::string text() const;
};

}  // namespace boardlog
