#include "engine/logs/pgn/plain_moves.hpp"

#include <bit>

#include "engine/core/limits.hpp"
#include "engine/logs/pgn/words.hpp"
#include "engine/text/ascii.hpp"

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

}  // namespace

void take_plain_moves(std::string_view text, std::string_view& rest, MoveNumbers& numbers,
                      std::vector<WrittenMove>& moves) {
  if (rest.size() < plain_moves_room) return;
  const char* at = rest.data();
  const char* const stop = at + rest.size() - plain_moves_room;
  while (at < stop && moves.size() < limits::moves) {
    if (is_space(*at)) {
      ++at;
    } else if (is_digit(*at)) {
      std::uint32_t number = 0;
      std::size_t length = 0;
      for (; length < 6 && is_digit(at[length]); ++length)
        number = number * 10 + static_cast<std::uint32_t>(at[length] - '0');
      if (at[length] != '.' || at[length + 1] == '.' || number <= 1) break;
      numbers = {number, number};
      at += length + 1;
    } else {
      unsigned ends = 1U << 7U;
      for (unsigned n = 0; n < 7; ++n)
        ends |= static_cast<unsigned>(!is_move_byte[static_cast<unsigned char>(at[n])]) << n;
      const auto length = is_capital_square({at, 2}) && is_space(at[2])
                              ? 2U
                              : static_cast<std::size_t>(std::countr_zero(ends));
      if (length < 2 || !is_letter(*at) || !is_space(at[length])) break;
      const char last = at[length - 1];
      const bool may_hold_more =
          last == '-' || last == '=' || last == 'N' || (at[length - 2] == '-' && last != 'O');
      if (may_hold_more || (last == '+' && !is_digit(at[length - 2]))) break;
      moves.push_back({static_cast<std::uint32_t>(at - text.data()),
                       static_cast<std::uint32_t>(length), std::exchange(numbers.pending, 0)});
      at += length + 1;
    }
  }
  rest.remove_prefix(static_cast<std::size_t>(at - rest.data()));
}

}  // namespace boardlog
