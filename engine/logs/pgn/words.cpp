#include "engine/logs/pgn/words.hpp"

#include "engine/core/outcome.hpp"
#include "engine/logs/written/line_kinds.hpp"
#include "engine/text/ascii.hpp"

namespace boardlog {
namespace {

bool ends_word(std::string_view text) {
  return text.empty() || blank_length(text) > 0 || contains("{}()[];$*,", text[0]);
}

/// Takes "11 - 16" or "5 x 14 x 21" as far as it goes.
void take_numbered_squares(std::string_view& text) {
  while (!take_while(text, is_digit).empty()) {
    std::string_view rest = text;
    take_while(rest, is_blank);
    constexpr std::array separators{"-", "x", "X", ":", "–", "×"};
    if (std::ranges::none_of(separators, [&](auto sign) { return skip(rest, sign); })) return;
    take_while(rest, is_blank);
    if (rest.empty() || !is_digit(rest[0])) return;
    text = rest;
  }
}

bool ends_with_result(std::string_view text) {
  text = trim(text.substr(text.size() - std::min(text.size(), lookahead)));
  const std::string_view word = text.substr(text.find_last_of(" \t\r\n") + 1);
  return word == "*" || outcome_of(word) != Outcome::unknown;
}

}  // namespace

std::size_t word_length(std::string_view text) {
  std::string_view rest = text;
  take_numbered_squares(rest);
  if (rest.size() == text.size()) rest.remove_prefix(1);
  const std::size_t length = text.size() - rest.size();
  if (rest.starts_with('%') && contains(text.substr(0, length), '-')) return length;
  while (!ends_word(rest)) rest.remove_prefix(1);
  const bool promotes_in_brackets =
      rest.size() >= 3 && rest[0] == '(' && is_upper(rest[1]) && rest[2] == ')';
  if (promotes_in_brackets) {
    rest.remove_prefix(3);
    while (!ends_word(rest)) rest.remove_prefix(1);
  }
  return text.size() - rest.size();
}

std::size_t glued_result_length(std::string_view word) {
  constexpr auto results =
      std::to_array<std::string_view>({"1/2-1/2", "½-½", "1-0", "0-1", "2-0", "0-2", "1-1"});
  // Few moves end as a result does.
  if (const char sign = word.size() < 5 ? ' ' : word[word.size() - 2];
      sign != '-' && sign != '/' && is_ascii(sign))
    return 0;
  for (const std::string_view result : results) {
    if (word.size() < result.size() + 2 || !word.ends_with(result)) continue;
    const std::string_view move = word.substr(0, word.size() - result.size());
    const char last = move.back();
    const char before = move[move.size() - 2];
    // No square has three digits, or is 0; but "5x10-1" may be a move.
    const bool ends_in_square =
        is_digit(last) && (is_lower(before) ? before != 'x' : is_digit(before));
    const bool is_move = is_letter(move[0]) || move.find_first_of("-x") != std::string_view::npos;
    if (is_move && (ends_in_square || contains("+#!?OQRBN", last) || move.ends_with("-0") ||
                    (is_digit(last) && result.ends_with("-0"))))
      return result.size();
  }
  return 0;
}

bool ends_with_novelty(std::string_view move) {
  if (move.size() < 3 || move.back() != 'N') return false;
  const char last = move[move.size() - 2];
  const bool is_of_a_piece = contains("KQRBN", move[0]) && is_lower(move[move.size() - 3]);
  return (is_digit(last) && (is_of_a_piece || (last != '1' && last != '8'))) ||
         contains("+#!?OQ", last);
}

std::size_t take_dots(std::string_view& text) {
  std::size_t dots = 0;
  while (true) {
    if (skip(text, ".")) {
      dots += 1;
    } else if (skip(text, "…")) {
      dots += 3;
    } else {
      return dots;
    }
  }
}

CommentEnd find_comment_end(std::string_view text) {
  CommentEnd end;
  bool quotes_tags = false;
  for (std::size_t at = 1; at < text.size(); ++at) {
    if (text[at] == '}') return {at + 1, true, end.has_open_brace};
    if (text[at] == '{') end.has_open_brace = true;
    if (text[at] != '[' || quotes_tags || text.substr(at).starts_with("[%")) continue;

    // A tag that begins a line is the next game's, unless the comment is soon closed after it.
    const std::string_view before = text.substr(0, at);
    const char last = before[before.find_last_not_of(" \t\xEF\xBB\xBF")];
    std::string_view ahead = text.substr(at, lookahead);
    std::string_view after_key = ahead.substr(1);
    take_while(after_key, is_tag_key_byte);
    const bool is_tag = after_key.starts_with(" \"") && opens_tag(ahead);
    if (!is_tag || (!is_line_end(last) && !ends_with_result(before))) continue;
    take_while(ahead, [](char c) { return c != '{' && c != '}'; });
    quotes_tags = ahead.starts_with('}') && !ends_with_result(before);
    if (!quotes_tags) return {at, false, end.has_open_brace};
  }
  return {text.size(), false, end.has_open_brace};
}

}  // namespace boardlog
