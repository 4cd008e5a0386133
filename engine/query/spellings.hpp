#pragma once

// Whether two names may be one player's.

#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace boardlog {

class Spelling {
 public:
  enum class Slips { none, allowed };

  explicit Spelling(std::string_view name);

  /// False for "?", "NN" and the like.
  [[nodiscard]] bool is_known() const { return !words_.empty(); }
  [[nodiscard]] const std::vector<std::string>& words() const { return words_; }
  /// The words that may be the surname: the first before a comma, or else the first and the last.
  [[nodiscard]] const std::vector<std::string>& surnames() const { return surnames_; }

  /// Whether it is the other, or a shorter form of it, but for any slips in long words.
  [[nodiscard]] bool abbreviates(const Spelling& other, Slips slips = Slips::allowed) const;
  [[nodiscard]] bool may_be(const Spelling& other, Slips slips = Slips::allowed) const {
    return abbreviates(other, slips) || other.abbreviates(*this, slips);
  }

 private:
  [[nodiscard]] std::vector<std::string> spelt_out(const std::string& word) const;

  std::vector<std::string> words_;
  std::vector<std::string> surnames_;
  bool is_handle_ = false;  ///< Written in one piece, as names on a server are.
};

/// Groups of names that seem one player's, each with the most used first. A short form that could
/// be either of two players is in both groups.
std::vector<std::vector<std::string>> like_names(
    const std::map<std::string, std::int64_t, std::less<>>& counts);

}  // namespace boardlog
