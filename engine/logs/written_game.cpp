#include "engine/logs/written_game.hpp"

#include <fmt/core.h>

#include "engine/logs/lines.hpp"
#include "engine/text/unicode.hpp"

namespace boardlog {

void WrittenGame::reset(LogFormat next_format) {
  constexpr std::size_t unusual_size = std::size_t{8} << 10U;
  const std::size_t held = text.capacity() + moves.capacity() + notes.lines().capacity() +
                           tags.key_lines().capacity() + tags.value_lines().capacity();
  if (held > unusual_size) {
    const WrittenGame released = std::move(*this);
    *this = {};
  }
  format = next_format;
  text.clear();
  moves.clear();
  decoded_moves.clear();
  tags.clear();
  notes.clear();
  result.clear();
  opener.reset();
  count.reset();
  start.reset();
  start_is_inferred = false;
  flaw.reset();
  fault.reset();
  brace_in_comment.reset();
  has_variations = false;
}

std::string reason_of(const WrittenGame& game, const Fault& fault) {
  if (!fault.move) return fault.message;
  return fmt::format("move {} \"{}\": {}", *fault.move + 1, excerpt(game.move_text(*fault.move)),
                     fault.message);
}

std::string diagnostic(std::string_view file, const WrittenGame& game, const Fault& fault) {
  const auto line =
      game.line + count_line_ends(std::string_view(game.text).substr(0, fault.offset));
  return fmt::format("{}:{}: game {}{} {}", printable(file), line, game.number,
                     fault.move ? "," : ":", reason_of(game, fault));
}

Fault over_limit(std::size_t limit, std::string_view what, std::size_t offset) {
  return {"past a limit", fmt::format("it is past the limit of {} {}", limit, what), offset};
}

}  // namespace boardlog
