#pragma once

// How people slip in writing or reading a move. Throughout repair, a cost is minus the natural
// logarithm of a likelihood, so costs add, and one more means e times less likely.

#include <functional>
#include <string>
#include <string_view>

namespace boardlog {

namespace slip_cost {
inline constexpr double left_ambiguous = 2;  ///< Right, but it fits another move too.
inline constexpr double written_twice = 4;
inline constexpr double least_misspelling = 5;
inline constexpr double move_left_out = 8;
inline constexpr double pair_left_out = 13.5;
inline constexpr double shown_by_numbers = 2;  ///< Replaces the above where the numbering shows it.
inline constexpr double another_move = 13;     ///< Nothing like what was written.
inline constexpr double stray_word = 12;       ///< Written among the moves, but never one.
inline constexpr double stray_move = 17;
}  // namespace slip_cost

/// "??", or a move with so many "_" that it says as little.
bool is_wholly_unread(std::string_view text);

using MeaningVisitor = std::function<void(const std::string& text, double cost)>;

/// Visits what the text may have been meant to be, whether or not that is a move: each way to fill
/// its "_" at no cost, or if it has none, each change of one character.
void for_each_meaning(std::string_view written, const MeaningVisitor& visit);

}  // namespace boardlog
