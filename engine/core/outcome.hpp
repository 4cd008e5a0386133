#pragma once

#include <cstdint>
#include <string_view>

namespace boardlog {

/// How a game ended. Wins are named by the score as it is written, which is all that a tag says.
enum class Outcome : std::uint8_t { one_nil, draw, nil_one, unknown };

/// Reads a result in any of its usual spellings: 1-0, 2-0, 1/2-1/2, ½-½, 1-1.
Outcome outcome_of(std::string_view result);

/// "1-0", "1/2-1/2", "0-1" or "*".
std::string_view spelling_of(Outcome outcome);

}  // namespace boardlog
