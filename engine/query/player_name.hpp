#pragma once

// Who is meant by a name. Filters, crosstables, `names` and `duplicates` all ask here.
// docs/asking.md gives the rules.

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace boardlog {

class PlayerName {
 public:
  enum class Slips { none, allowed };

  /// One way to part the words into a surname and given names. Without a comma there are several.
  struct Reading {
    std::string surname;  ///< Its words run together, so that De Firmian is DeFirmian.
    std::span<const std::string> given;
    bool is_doubtful = false;  ///< The surname comes first, and no comma shows that.
  };

  explicit PlayerName(std::string_view text);

  /// False for "?", "NN", "BYE" and the like.
  [[nodiscard]] bool is_known() const { return !words_.empty() && !is_placeholder_; }
  /// Written in one piece, as names on a server are.
  [[nodiscard]] bool is_handle() const { return !handle_.empty(); }
  /// The same for names that differ only in letter case, accents, spacing and the order of words.
  [[nodiscard]] std::string key() const;
  [[nodiscard]] std::size_t letters() const;
  /// They point into this name.
  [[nodiscard]] std::vector<Reading> readings() const;

  /// Whether someone who types `asked` means this player.
  [[nodiscard]] bool is_called(const PlayerName& asked) const;
  /// Whether two records that have these names may be of one player.
  [[nodiscard]] bool may_be(const PlayerName& other, Slips slips = Slips::allowed) const;

 private:
  [[nodiscard]] bool has_word(const PlayerName& asked) const;
  [[nodiscard]] bool has_given_names(const Reading& own, const Reading& asked,
                                     bool is_surname_sure) const;
  [[nodiscard]] bool has_versions_of(const PlayerName& other) const;
  [[nodiscard]] bool is_written_short_as(const PlayerName& other) const;

  std::vector<std::string> words_;
  std::string handle_;
  std::size_t words_before_comma_ = 0;  ///< 0 unless there are words on both sides of one.
  bool has_joined_initials_ = false;    ///< Its first given name is such as "RJ".
  bool is_team_ = false;  ///< Such as "Anand,V / Fritz", whose games are not Anand's own.
  bool is_placeholder_ = false;
};

/// Whether a pairing's name stands for no opponent.
bool is_bye(std::string_view name);

/// Several spellings as one text: "Anand,V|=Anand, Viswanathan".
std::string join_spellings(std::span<const std::string> spellings);
std::vector<std::string> split_spellings(std::string_view text);

/// A NAME of a filter, made ready for many stored names. "=" before it asks for one spelling, or
/// for those that `join_spellings` has joined.
class NameTest {
 public:
  explicit NameTest(std::string_view wanted);
  bool operator()(std::string_view name) const;

 private:
  std::vector<std::string> spellings_;
  std::vector<PlayerName> wanted_;
  std::vector<std::string> clues_;  ///< A name in ASCII that has none of these is not wanted.
};

}  // namespace boardlog
