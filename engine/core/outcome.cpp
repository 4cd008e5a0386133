#include "engine/core/outcome.hpp"

#include <array>
#include <string>

#include "engine/text/ascii.hpp"
#include "engine/text/unicode.hpp"

namespace boardlog {

Outcome outcome_of(std::string_view result) {
  if (result == "1-0" || result == "2-0") return Outcome::one_nil;
  if (result == "0-1" || result == "0-2") return Outcome::nil_one;
  if (result == "1/2-1/2" || result == "1-1" || result == "1/2" || result == "0.5-0.5") {
    return Outcome::draw;
  }
  constexpr std::size_t longest_spelling = 16;
  if (result.size() > longest_spelling || (all_ascii(result) && !contains(result, ' '))) {
    return Outcome::unknown;
  }
  std::string plain = plain_notation(result);
  std::erase(plain, ' ');
  return all_ascii(plain) ? outcome_of(plain) : Outcome::unknown;
}

std::string_view spelling_of(Outcome outcome) {
  constexpr std::array<std::string_view, 4> spellings{"1-0", "1/2-1/2", "0-1", "*"};
  return spellings[static_cast<std::size_t>(outcome)];
}

}  // namespace boardlog
