#include "engine/text/breaks.hpp"

#include <array>

#include "engine/text/ascii.hpp"
#include "engine/text/lines.hpp"

namespace boardlog {
namespace {

bool is_a_word_and_no_move(std::string_view word) {
  return !word.empty() && !word.starts_with("O-O") && std::ranges::none_of(word, is_digit) &&
         (is_letter(word[0]) || !is_ascii(word[0]));
}

/// Whether the text ends in the name of a command such as [%clk 0:01:00], which must stay whole.
bool ends_in_open_command(std::string_view text) {
  text = trim(text);
  text.remove_prefix(text.find_last_of(" \t\n\v\f\r") + 1);
  return contains(text, "[%") && !contains(text, ']');
}

/// Counts no further than two.
int count_list_items(std::string_view text) {
  int items = 0;
  for (std::string_view line; !text.empty() && items < 2; line = take_line(text)) {
    take_while(text, is_space);
    if (opens_list_item(text) && !ends_in_open_command(line)) ++items;
  }
  return items;
}

}  // namespace

bool opens_list_item(std::string_view text) {
  constexpr std::size_t longest_mark = 4;
  std::size_t length = 0;
  while (length < text.size() && blank_length(text.substr(length)) == 0) {
    if (++length > longest_mark) return false;
  }
  std::string_view mark = text.substr(0, length);
  text = skip_blanks(text.substr(length));
  const std::string_view word = take_word(text);
  if (word.empty()) return false;
  if (is_one_of(mark, std::array{"-", "*", "+", "•", "·", "–", "—"})) return true;
  skip(mark, "(");
  const std::size_t digits = take_while(mark, is_digit).size();
  if (digits == 0) return mark.size() == 2 && is_letter(mark[0]) && mark[1] == ')';
  return digits <= 2 && (mark == ")" || (mark == "." && is_a_word_and_no_move(word)));
}

std::string unwrapped(std::string_view text) {
  text = trim(text);
  const bool has_list = count_list_items(text) > 1;
  std::string words;
  while (!text.empty()) {
    const std::string_view gap = take_while(text, is_space);
    const std::uint64_t line_ends =
        gap == " " || ends_in_open_command(words) ? 0 : count_line_ends(gap);
    // Wrapping can put a dash at the start of a line, so an item alone must follow a full stop.
    if (line_ends > 1) {
      words += "\n\n";
    } else if (line_ends == 1 && opens_list_item(text) &&
               (has_list || contains(":.!?", words.back()))) {
      words += '\n';
    } else if (!gap.empty()) {
      words += ' ';
    }
    words += take_word(text);
  }
  return words;
}

std::string with_tidy_lines(std::string_view text, std::uint64_t most_in_a_row) {
  text = trim(text);
  std::string words;
  while (!text.empty()) {
    const std::string_view gap = take_while(text, is_space);
    const std::uint64_t line_ends =
        gap == " " || ends_in_open_command(words) ? 0 : count_line_ends(gap);
    words.append(std::min(line_ends, most_in_a_row), '\n');
    if (line_ends == 0 && !gap.empty()) words += ' ';
    words += take_while(text, [](char c) { return !is_space(c); });
  }
  return words;
}

}  // namespace boardlog
