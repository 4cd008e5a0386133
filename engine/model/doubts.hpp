#pragma once

// What is allowed in a game's tags, but is likely to be a slip.

#include <optional>
#include <string>

#include "engine/model/record.hpp"

namespace boardlog {

/// A result, date or rating that filters will not understand.
std::optional<std::string> doubt_about(Tag tag, std::optional<GameKind> kind = std::nullopt);

/// A Result tag that contradicts the game's last position, as "1-0" does when White is mated.
std::optional<std::string> doubt_about_result(const Tags& tags, const Position& last);

/// A Result tag such as "*", which keeps a game unfinished that has ended on the board.
std::optional<std::string> doubt_about_open_result(const Tags& tags, const Position& last);

}  // namespace boardlog
