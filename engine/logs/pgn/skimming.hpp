#pragma once

#include <functional>
#include <optional>
#include <string_view>

#include "engine/logs/written/written_game.hpp"

namespace boardlog {

/// Whether a game's tags could be read, and rule it out. An empty `wants` rules out none.
bool is_unwanted(const WrittenGame& game, const std::function<bool(const Tags&)>& wants);

/// The length of the moves that begin the text, found without reading them. Nothing unless they
/// are plainly of one game: a paragraph from "1." to a result, before the next game's tags.
std::optional<std::size_t> skim_moves(std::string_view text);

}  // namespace boardlog
