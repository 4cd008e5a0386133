#include "engine/logs/written/written_game.hpp"

#include <fmt/core.h>

#include "engine/text/lines.hpp"
#include "engine/text/unicode.hpp"

namespace boardlog {

void WrittenGame::reset(LogFormat next_format) {
  constexpr std::size_t unusual_size = std::size_t{16} << 10U;
  const std::size_t held = text.capacity() + decoded_moves.capacity() + decoded_text.capacity() +
                           moves.capacity() + notes.lines().capacity() +
                           tags.key_lines().capacity() + tags.value_lines().capacity();
  if (held > unusual_size) {
    const WrittenGame released = std::move(*this);
    *this = {};
  }
  format = next_format;
  text.clear();
  moves.clear();
  decoded_moves.clear();
  move_places.clear();
  decoded_text.clear();
  piece_letters.clear();
  kind_is_guessed = false;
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
  warnings.clear();
  forgives_last_move = false;
  has_variations = false;
  is_passed_over = false;
  unread_moves.reset();
}

std::string reason_of(const WrittenGame& game, const Fault& fault) {
  if (!fault.move) return fault.message;
  return fmt::format("move {} \"{}\": {}", fault.move_number(),
                     excerpt(game.move_as_written(*fault.move)), fault.message);
}

Refusal refusal_of(std::string_view file, const WrittenGame& game, const Fault& fault) {
  const auto line = game.line + count_line_ends(game.readable_text().substr(0, fault.offset));
  Refusal refusal{fmt::format("{}:{}: game {}{} {}", printable(file), line, game.number,
                              fault.move ? "," : ":", reason_of(game, fault)),
                  fault.code,
                  {.file = std::string(file), .line = line, .game = game.number}};
  refusal.facts.rule = fault.cause;
  if (fault.move) {
    refusal.facts.move = fault.move_number();
    refusal.facts.text = excerpt(game.move_as_written(*fault.move));
  }
  return refusal;
}

Warning warning_of(std::string_view file, const WrittenGame& game, const Fault& doubt) {
  Refusal whole = refusal_of(file, game, doubt);
  whole.message.resize(whole.message.size() - doubt.message.size());
  return {doubt.message, std::move(whole.message), std::move(whole.facts)};
}

Fault bad_start(std::string message, std::size_t offset) {
  return {.cause = "bad start position",
          .message = std::move(message),
          .offset = offset,
          .code = Code::bad_fen};
}

Fault other_variant(std::string_view name, std::size_t offset) {
  return {.cause = "another variant",
          .message = fmt::format("{} is not a game that is played here", name),
          .offset = offset,
          .code = Code::other_variant};
}

Fault over_limit(std::size_t limit, std::string_view what, std::size_t offset) {
  return {.cause = "past a limit",
          .message = fmt::format("it is past the limit of {} {}", limit, what),
          .offset = offset,
          .code = Code::past_limit};
}

}  // namespace boardlog
