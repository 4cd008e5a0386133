#pragma once

// Other languages' letters for the pieces. A set is five words in the order of K Q R B N.

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "engine/logs/written/written_game.hpp"

namespace boardlog {

struct Language {
  std::string_view code;
  std::string_view letters;
};

std::span<const Language> languages();

/// The set that "de" or "KDTLS" stands for; empty for English.
Result<std::string> piece_letters_of(std::string_view language_or_letters);

/// Gives a PGN game's moves their English letters. Its `text` stays as it was written.
void translate_moves(WrittenGame& game, std::string_view letters);

/// A move in standard notation, with the letters of the set.
std::string with_letters(std::string_view move, std::string_view letters);

}  // namespace boardlog
