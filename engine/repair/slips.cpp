#include "engine/repair/slips.hpp"

#include <algorithm>
#include <array>

#include "engine/text/ascii.hpp"
#include "engine/text/unicode.hpp"

namespace boardlog {
namespace {

constexpr std::string_view alphabet = "abcdefgh0123456789ABCDFKNOQRx-=+# ";
constexpr std::size_t longest_move = 32;

bool look_alike(char one, char other) {
  constexpr std::array<std::string_view, 16> groups{"ce", "ad",  "bh", "b6", "g9", "ag",
                                                    "17", "38",  "56", "68", "49", "1lI",
                                                    "5S", "B8R", "KR", "0OQ"};
  return std::ranges::any_of(
      groups, [&](auto group) { return contains(group, one) && contains(group, other); });
}

/// The next file or rank, or the one in its place when counted from the other side.
bool are_near_on_board(char one, char other) {
  const bool are_files = one >= 'a' && one <= 'h' && other >= 'a' && other <= 'h';
  const bool are_digits = is_digit(one) && is_digit(other);
  return (are_files || are_digits) &&
         (std::abs(one - other) == 1 || one + other == (are_files ? 'a' + 'h' : '1' + '8'));
}

double substitution_cost(char written, char meant) {
  if (look_alike(written, meant) || to_lower(written) == to_lower(meant))
    return slip_cost::least_misspelling;
  if (are_near_on_board(written, meant)) return slip_cost::least_misspelling + 0.3;
  const bool same_class = (is_digit(written) && is_digit(meant)) ||
                          (is_lower(written) && is_lower(meant)) ||
                          (is_upper(written) && is_upper(meant));
  return slip_cost::least_misspelling + (same_class ? 1.2 : 3);
}

void fill_blanks(std::string& text, const MeaningVisitor& visit) {
  const std::size_t at = text.find('_');
  if (at == std::string::npos) return visit(text, 0);
  for (const char c : alphabet) {
    // A space is a character of a move only inside it.
    if (c == ' ' && (at == 0 || at + 1 == text.size())) continue;
    text[at] = c;
    fill_blanks(text, visit);
  }
  text[at] = '_';
}

}  // namespace

bool is_wholly_unread(std::string_view text) {
  return text == "??" || std::ranges::count(text, '_') > 3;
}

void for_each_meaning(std::string_view written, const MeaningVisitor& visit) {
  constexpr double left_out = slip_cost::least_misspelling + 2.5;
  constexpr double put_in = slip_cost::least_misspelling + 3.5;
  constexpr double swapped = slip_cost::least_misspelling + 2;
  // A remark that has lost its braces and spaces, as in "8-11Redresigns".
  for (std::size_t length = 2; length < longest_move && length + 3 < written.size(); ++length) {
    if (is_digit(written[length - 1]) && is_letter(written[length]))
      visit(std::string(written.substr(0, length)), put_in);
  }
  if (written.size() > longest_move || is_wholly_unread(written)) return;
  std::string text = plain_notation(written);
  if (contains(text, '_')) return fill_blanks(text, visit);

  for (std::size_t at = 0; at <= text.size(); ++at) {
    for (const char c : alphabet) {
      visit(std::string(text).insert(at, 1, c), left_out);
      if (at < text.size() && c != text[at])
        visit(std::string(text).replace(at, 1, 1, c), substitution_cost(text[at], c));
    }
    if (at < text.size()) visit(std::string(text).erase(at, 1), put_in);
    if (at + 1 < text.size())
      visit(std::string(text).replace(at, 2, {text[at + 1], text[at]}), swapped);
  }
}

}  // namespace boardlog
