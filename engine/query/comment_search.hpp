#pragma once

#include <string>
#include <vector>

#include "engine/model/notes.hpp"

namespace boardlog {

/// Looks for whole words in comments, without regard to order, letter case or accents. Commands
/// such as [%clk 0:02:58] are no words. In a script without capitals, which may have no spaces
/// either, part of a word will do.
class CommentTest {
 public:
  explicit CommentTest(std::string_view text);

  [[nodiscard]] bool has_no_words() const { return words_.empty(); }
  /// Whether one comment, on any line, has all the words.
  [[nodiscard]] bool operator()(const Notes& notes) const;

 private:
  [[nodiscard]] bool is_met_by(std::string_view comment) const;

  std::vector<std::string> words_;
};

}  // namespace boardlog
