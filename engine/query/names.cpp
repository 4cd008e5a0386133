#include "engine/query/names.hpp"

#include <algorithm>
#include <numeric>

#include "engine/text/ascii.hpp"
#include "engine/text/unicode.hpp"

namespace boardlog {
namespace {

std::string_view initial_of(std::string_view word) {
  std::string_view rest = word.substr(1);
  take_while(rest, [](char byte) { return (static_cast<unsigned char>(byte) & 0xC0U) == 0x80U; });
  return word.substr(0, word.size() - rest.size());
}

bool is_initial(std::string_view word) { return initial_of(word) == word; }

}  // namespace

std::vector<std::string> words_of(std::string_view name) {
  const std::string folded = fold_accents(name);
  const auto is_wordy = [](char c) { return is_letter(c) || is_digit(c) || !is_ascii(c); };
  std::vector<std::string> words;
  for (std::string_view rest = folded; !rest.empty(); take_while(rest, std::not_fn(is_wordy))) {
    if (const auto word = take_while(rest, is_wordy); !word.empty()) words.emplace_back(word);
  }
  return words;
}

bool has_words(const std::vector<std::string>& name, const std::vector<std::string>& wanted) {
  std::vector<std::string_view> unused(name.begin(), name.end());
  std::vector<std::string_view> unmet(wanted.begin(), wanted.end());
  const auto pair_off = [&](auto agree) {
    return std::erase_if(unmet, [&](std::string_view word) {
      const auto found = std::ranges::find_if(unused, [&](auto own) { return agree(word, own); });
      return found != unused.end() && (unused.erase(found), true);
    });
  };
  if (pair_off([](auto word, auto own) { return word == own && !is_initial(word); }) > 0) {
    pair_off([](auto word, auto own) { return !is_initial(word) && own == initial_of(word); });
    pair_off([](auto word, auto own) { return word == initial_of(own); });
  } else {
    pair_off(std::equal_to());
  }
  return unmet.empty() && !wanted.empty();
}

std::size_t edit_distance(std::string_view one, std::string_view other) {
  std::vector<std::size_t> row(other.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  std::vector<std::size_t> above = row;
  std::vector<std::size_t> higher = row;
  for (std::size_t i = 1; i <= one.size(); ++i) {
    higher.swap(above);
    above.swap(row);
    row[0] = i;
    for (std::size_t j = 1; j <= other.size(); ++j) {
      row[j] = std::min(
          {above[j] + 1, row[j - 1] + 1, above[j - 1] + (one[i - 1] == other[j - 1] ? 0 : 1)});
      if (i > 1 && j > 1 && one[i - 1] == other[j - 2] && one[i - 2] == other[j - 1])
        row[j] = std::min(row[j], higher[j - 2] + 1);
    }
  }
  return row.back();
}

}  // namespace boardlog
