#pragma once

// Names of any kind, as words.

#include <string>
#include <string_view>
#include <vector>

namespace boardlog {

/// The words of a name, without letter case, accents or punctuation.
std::vector<std::string> words_of(std::string_view name);

/// Whether each of the `wanted` words is a word of the name. Once a whole word agrees, an initial
/// on either side stands for a word.
bool has_words(const std::vector<std::string>& name, const std::vector<std::string>& wanted);

/// How many letters must be added, dropped, changed or swapped to turn one into the other.
std::size_t edit_distance(std::string_view one, std::string_view other);

}  // namespace boardlog
