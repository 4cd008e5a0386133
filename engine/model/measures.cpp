#include "engine/model/measures.hpp"

#include <cmath>

#include "engine/text/ascii.hpp"

namespace boardlog {
namespace {

/// The first argument of a command; a search depth may follow it after a comma.
std::string_view argument_of(std::string_view comment, std::string_view command) {
  const std::size_t at = comment.find(command);
  if (at == std::string_view::npos) return {};
  comment.remove_prefix(at + command.size());
  return trim(comment.substr(0, comment.find_first_of(",]")));
}

std::optional<double> modest_number(std::string_view text) {
  constexpr double greatest = 1e7;
  skip(text, "+");
  const auto number = parse_number<double>(text);
  return number && std::abs(*number) <= greatest ? number : std::nullopt;
}

/// "1:02:58", "2:58" or "0:00:07.4".
std::optional<double> seconds_of(std::string_view clock) {
  std::optional<double> seconds;
  for (int field = 0; !clock.empty(); ++field) {
    const auto number = modest_number(take_until(clock, ':'));
    if (!number || *number < 0 || field == 3) return std::nullopt;
    seconds = seconds.value_or(0) * 60 + *number;
  }
  return seconds;
}

/// The words of a comment. Each command among them goes to `take`.
template <class Take>
std::string words_among_commands(std::string_view comment, Take take) {
  std::string text;
  while (true) {
    const std::size_t begin = comment.find("[%");
    const std::size_t end = comment.find(']', begin);
    if (end == std::string_view::npos) return std::string(trim(text.append(comment)));
    text += comment.substr(0, begin);
    take(comment.substr(begin, end + 1 - begin));
    comment.remove_prefix(end + 1);
  }
}

}  // namespace

std::string without_commands(std::string_view comment) {
  return words_among_commands(comment, [](std::string_view) {});
}

std::string commands_in(std::string_view comment) {
  std::string commands;
  words_among_commands(comment, [&](std::string_view command) { commands.append(command) += ' '; });
  return std::string(trim(commands));
}

Measures measures_in(std::span<const Annotation> annotations) {
  Measures measures;
  for (const Annotation& annotation : annotations) {
    if (annotation.kind != Annotation::Kind::comment) continue;
    if (const auto seconds = seconds_of(argument_of(annotation.text, "[%clk ")))
      measures.clock = seconds;
    std::string_view eval = argument_of(annotation.text, "[%eval ");
    const bool is_mate = skip(eval, "#");
    if (const auto number = modest_number(eval))
      (is_mate ? measures.mate : measures.eval) = std::lround(*number * (is_mate ? 1 : 100));
  }
  return measures;
}

}  // namespace boardlog
