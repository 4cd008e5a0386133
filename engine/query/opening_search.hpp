#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace boardlog {

/// Whether an opening's name is what a filter asks for: all its words, in any order and any of
/// their usual spellings. "=" before it asks for one name.
class OpeningTest {
 public:
  explicit OpeningTest(std::string_view wanted);
  bool operator()(std::string_view name) const;

 private:
  struct Term {
    std::vector<std::string> words;  ///< One, or two that belong together, as in "King's Indian".
    bool names_a_family = false;     ///< "Defence", "Opening" or "Game" follows it.
  };

  static bool is_in(const Term& term, const std::vector<std::string>& name);

  std::string name_;
  std::vector<Term> terms_;
};

}  // namespace boardlog
