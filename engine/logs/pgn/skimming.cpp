#include "engine/logs/pgn/skimming.hpp"

#include "engine/core/outcome.hpp"
#include "engine/logs/pgn/results.hpp"
#include "engine/logs/pgn/words.hpp"
#include "engine/logs/stream/text_window.hpp"
#include "engine/logs/written/line_kinds.hpp"
#include "engine/text/ascii.hpp"
#include "engine/text/unicode.hpp"

namespace boardlog {
namespace {

/// A game with no tags can begin where a line has the number 1.
bool may_begin_a_game(std::string_view line) {
  if (line.starts_with("1-") || line.starts_with("1/") || line.starts_with("0-")) return false;
  return line[0] <= ' ' || line[0] == '0' ||
         (line[0] == '1' && (line.size() == 1 || !is_digit(line[1])));
}

/// Up to an empty line or a tag.
std::optional<std::size_t> paragraph_length(std::string_view text) {
  for (std::size_t end = text.find('\n'); end < text.size() - 1; end = text.find('\n', end + 1)) {
    const std::string_view line = text.substr(end + 1);
    if (is_line_end(line[0]) || (line[0] == '[' && !line.starts_with("[%"))) return end;
    if (may_begin_a_game(line)) break;
  }
  return std::nullopt;
}

/// Whether a result, a tag or a lone CR may lie within the first `length` bytes, of which there
/// must be two more. It has no branch, so that the compiler takes many bytes at a time.
bool may_end_within(const char* text, std::size_t length) {
  const auto flag = [](bool condition) { return static_cast<std::uint8_t>(condition); };
  const auto below = [&](char c, char first, std::uint8_t count) {
    return flag(static_cast<std::uint8_t>(c - first) < count);
  };
  std::uint8_t found = 0;
  for (std::size_t at = 1; at < length; ++at) {
    const char before = text[at - 1];
    const char c = text[at];
    const char next = text[at + 1];
    const char then = text[at + 2];
    // As in "1-0" or "1 - 0", but not in "O-O", "11-15" or "[%eval -0.31]".
    const std::uint8_t is_fraction = flag(before == ' ') & flag(then == '.');
    const std::uint8_t ends_a_score =
        below(next, '0', 3) & flag((below(then, '0', 10) | is_fraction) == 0);
    const std::uint8_t joins_scores = flag(c == '-') &
                                      (below(before, '0', 10) | flag(before == ' ')) &
                                      (flag(next == ' ') | ends_a_score);
    const std::uint8_t is_odd_byte =
        flag(below(c, ' ', 95) == 0) & flag(c != '\n') & (flag(c != '\r') | flag(next != '\n'));
    const std::uint8_t may_open_a_tag = flag(c == '[') & flag(next != '%');
    found = static_cast<std::uint8_t>(found | joins_scores | is_odd_byte | may_open_a_tag |
                                      flag(c == '*') | flag(c == '/'));
  }
  return found != 0;
}

}  // namespace

bool is_unwanted(const WrittenGame& game, const std::function<bool(const Tags&)>& wants) {
  // A name in another encoding would miss its filter in silence.
  return wants && (!game.fault || game.fault->spares_earlier_moves) && !wants(game.tags) &&
         is_text(game.tags.value_lines());
}

std::optional<std::size_t> skim_moves(std::string_view text) {
  text = text.substr(0, lookahead);
  const auto length = text.starts_with("1.") ? paragraph_length(text) : std::nullopt;
  if (!length) return std::nullopt;
  std::string_view after = text.substr(*length);
  take_while(after, is_space);
  const std::string_view moves = trim(text.substr(0, *length));
  std::size_t last_word = moves.size();
  while (last_word > 0 && !is_space(moves[last_word - 1])) --last_word;
  const std::string_view result = moves.substr(last_word);
  // Records in capitals often end with no result, or with one of their own.
  const std::string_view first_move = trim(moves.substr(2, 4));
  const bool ends_plainly = result == "*" || outcome_of(result) != Outcome::unknown ||
                            (is_capital_square(first_move) &&
                             (is_capital_square(result) || is_own_result(result, first_move)));
  if (!ends_plainly || !opens_tag(after) || may_end_within(moves.data(), last_word))
    return std::nullopt;
  const bool ends_in_a_comment = contains(moves, '{') && moves[moves.find_last_of("{}")] == '{';
  return ends_in_a_comment ? std::nullopt : std::optional(moves.size());
}

}  // namespace boardlog
