#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "engine/core/move.hpp"

namespace boardlog {

inline constexpr unsigned widest_narrow_code = 0xFFF;

/// Packs codes as hex digits, high digit first, so that SQL can cut them out with `hex` and
/// `substr`. Each takes three digits if all of several fit in that, as they nearly always do, and
/// otherwise four. The number of moves and the size tell which.
void pack_moves(std::span<const Move> moves, std::string& bytes);

/// Appends `count` moves. Throws `Damage` if the size does not fit the count.
void unpack_moves(std::string_view bytes, std::size_t count, std::vector<Move>& moves);

}  // namespace boardlog
