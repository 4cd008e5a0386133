#pragma once

#include "engine/model/record.hpp"

namespace boardlog {

/// Equal for games that are duplicates, and seldom otherwise.
std::uint32_t digest_of(const Record& record);

/// 128 bits in hexadecimal: enough to tell duplicates among billions of games, without the games.
std::string wide_digest_of(const Record& record);

/// Whether game, start, moves, tags and annotations are all equal. The order of tags and the breaks
/// in comments are no part of it.
bool are_duplicates(const Record& one, const Record& other);

}  // namespace boardlog
