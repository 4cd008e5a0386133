#pragma once

// When a game reaches a position. Two positions are the same when the game's `identity` says so,
// which leaves out move counters.

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "engine/model/record.hpp"

namespace boardlog {

bool are_same(const Position& one, const Position& other);

/// Bytes that are equal exactly for the same position of the same game.
std::string identity_of(const Position& position);

/// A hash of the identity. The position index stores these, so they are part of its format.
std::uint32_t hash_of(const Position& position);

/// The hash of each position of the game, from the start to the last.
std::vector<std::uint32_t> hashes_of(const Position& start, std::span<const Move> moves);

/// After how many moves the game first stands in the position.
std::optional<std::size_t> first_arrival(const Record& record, const Position& target);

}  // namespace boardlog
