#include "engine/logs/pgn/plain_moves.hpp"

#include <bit>

#include "engine/core/limits.hpp"
#include "engine/logs/pgn/words.hpp"
#include "engine/text/ascii.hpp"
#include "engine/text/byte_marks.hpp"

namespace boardlog {
namespace {

/// The bytes of which ordinary moves are made.
constexpr auto is_move_byte = [] {
  std::array<bool, 256> table{};
  for (const char c : std::string_view("abcdefghx0123456789KQRBNO+#=-")) {
    table[static_cast<unsigned char>(c)] = true;
  }
  return table;
}();

/// The length of the number and its dots; 0 if it is not a plain one.
std::size_t take_plain_number(const char* at, MoveNumbers& numbers) {
  std::uint32_t number = 0;
  std::size_t length = 0;
  for (; length < 6 && is_digit(at[length]); ++length)
    number = number * 10 + static_cast<std::uint32_t>(at[length] - '0');
  if (at[length] != '.' || number <= 1) return 0;
  const bool has_more_dots = at[length + 1] == '.';
  if (has_more_dots && (at[length + 2] != '.' || at[length + 3] != ' ')) return 0;
  numbers = {number, number};
  return length + (has_more_dots ? 4 : 1);
}

/// 0 if it is not a plain one, or no space follows it.
std::size_t plain_move_length(const char* at) {
  unsigned ends = 1U << 7U;
  for (unsigned n = 0; n < 7; ++n)
    ends |= static_cast<unsigned>(!is_move_byte[static_cast<unsigned char>(at[n])]) << n;
  const auto length = static_cast<std::size_t>(std::countr_zero(ends));
  if (length < 2) return is_capital_square({at, 2}) && is_space(at[2]) ? 2 : 0;
  if (!is_letter(*at) || !is_space(at[length])) return 0;
  const char last = at[length - 1];
  const bool may_hold_more =
      last == '-' || last == '=' || last == 'N' || (at[length - 2] == '-' && last != 'O');
  return may_hold_more || (last == '+' && !is_digit(at[length - 2])) ? 0 : length;
}

/// The same for a move such as "11-15" or "9x18x27", with more to come. A shorter one may be a
/// result.
std::size_t numbered_move_length(const char* at) {
  std::size_t length = 0;
  const auto take_square = [&] {
    if (at[length] < '1' || at[length] > '9') return false;
    length += is_digit(at[length + 1]) ? 2 : 1;
    return true;
  };
  if (!take_square()) return 0;
  const char sign = at[length];
  for (int stops = sign == 'x' ? 4 : static_cast<int>(sign == '-'); stops > 0 && at[length] == sign;
       --stops) {
    ++length;
    if (!take_square()) return 0;
  }
  return length > 3 && is_space(at[length]) && is_digit(at[length + 1]) ? length : 0;
}

/// The length with its braces, if the comment is short and tidy, and could hide no tag; else 0.
/// "{ [%clk 0:01:00] }" is such a one.
std::size_t plain_comment_length(std::string_view text) {
  for (std::size_t at = 1; at < Notes::longest_tidy_comment && at + sizeof(Bytes) < text.size();
       at += sizeof(Bytes)) {
    const Bytes bytes = bytes_at(&text[at]);
    const Bytes next = bytes_at(&text[at + 1]);
    const std::uint32_t stops =
        marks_of((bytes == '}') | (bytes == '{') | (bytes < ' ') |
                 ((bytes == '[') & (next != '%')) | ((bytes == ' ') & (next == ' ')));
    if (stops == 0) continue;
    const std::size_t end = at + static_cast<std::size_t>(std::countr_zero(stops));
    return text[end] == '}' && end > 2 ? end + 1 : 0;
  }
  return 0;
}

}  // namespace

[[gnu::flatten]] std::size_t take_plain_moves(std::string_view text, std::string_view& rest,
                                              MoveNumbers& numbers, std::size_t most_comments,
                                              WrittenGame& game) {
  if (rest.size() < plain_moves_room) return 0;
  std::vector<WrittenMove>& moves = game.moves;
  std::size_t comments = 0;
  const char* at = rest.data();
  const char* const end = at + rest.size();
  const auto take_move = [&](std::size_t length) {
    moves.push_back({static_cast<std::uint32_t>(at - text.data()),
                     static_cast<std::uint32_t>(length), std::exchange(numbers.pending, 0)});
    at += length + 1;
  };
  const char first = moves.empty() ? ' ' : text[moves[0].offset];
  const bool moves_are_numbers = is_digit(first) && first != '0';
  while (at < end - plain_moves_room && moves.size() < limits::moves) {
    if (is_space(*at)) {
      ++at;
    } else if (is_digit(*at)) {
      const std::size_t length = take_plain_number(at, numbers);
      at += length;
      if (length > 0) continue;
      const std::size_t move_length = moves_are_numbers ? numbered_move_length(at) : 0;
      if (move_length == 0) break;
      take_move(move_length);
    } else if (*at != '{') {
      const std::size_t length = plain_move_length(at);
      if (length == 0) break;
      take_move(length);
    } else {
      // A brace that begins a line may open a game in JSON.
      if (comments == most_comments || moves.empty() || at[-1] != ' ') break;
      const std::size_t length = plain_comment_length({at, end});
      if (length == 0) break;
      game.notes.add_tidy_comment(moves.size(), trim({at + 1, length - 2}));
      ++comments;
      at += length;
    }
  }
  rest = {at, end};
  return comments;
}

}  // namespace boardlog
