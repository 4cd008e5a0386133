#pragma once

#include <deque>
#include <map>
#include <set>
#include <unordered_map>

#include "engine/query/matcher.hpp"

namespace boardlog {

/// Sorts games into the rows of a table, whatever it is that the table adds up. Which spellings
/// are one player shows only at the end. So each game goes into a numbered bin, the caller keeps a
/// sum for each bin, and a row is some of the bins. Only one thread may use it.
class Grouper {
 public:
  struct Row {
    std::string key;
    /// As the value of a pair in `Filter::groups`, it selects just the games of this row.
    std::string value;
    std::vector<std::string> spellings;  ///< Of a player who has several.
    std::vector<std::size_t> bins;
  };
  /// Is told the bin, and whether the game counts there for the player of the `Black` tag.
  using Counter = std::function<void(std::size_t bin, bool as_black)>;

  /// Refuses a key such as `opponent`, if the filter names no player.
  static Result<void> check(const std::string& key, const Filter& filter);

  /// The filter must outlive it.
  Grouper(const std::string& key, const Filter& filter);
  Grouper(const Grouper&) = delete;
  Grouper& operator=(const Grouper&) = delete;
  ~Grouper() = default;

  /// Counts a game that matches the filter: once, or by `player` for each side. False, with
  /// nothing counted, if it needs the record.
  bool place(const Header& header, const Counter& count);
  /// In no order.
  [[nodiscard]] std::vector<Row> rows() const;

  /// Whether each game is counted for a player: the one that is named, or that of the row.
  [[nodiscard]] bool is_personal() const {
    return counts_both_sides() || matcher_.names_a_player();
  }
  [[nodiscard]] bool counts_both_sides() const { return key_.counts_both_sides(); }

 private:
  struct Value {
    std::string text;
    std::size_t bin = 0;
    // Only for a name.
    std::int64_t games = 0;
    std::uint64_t words = 0;  ///< A bit for each, by its hash.
    std::set<std::string, std::less<>> fide_ids = {};
  };

  Value& value_of(const std::string& text);
  Value& name_of(const Header& header, bool of_black);
  void place_both(const Header& header, const Counter& count);
  [[nodiscard]] std::vector<Row> rows_of_players() const;

  GroupKey key_;
  Matcher matcher_;
  std::deque<Value> values_;
  std::unordered_map<std::string, Value*> by_text_;
  std::size_t bins_ = 0;
  /// Black's bins in the games between names that are alike. Such names are two players; but if
  /// they come to share a row after all, it must not count those games twice.
  std::map<std::pair<const Value*, const Value*>, std::size_t> between_alike_;
  TagReader<Value*> by_tag_;
  GroupKey player_{"player", nullptr};
  std::array<TagReader<std::string_view>, 2> fide_ids_{tag_text("WhiteFideId"),
                                                       tag_text("BlackFideId")};
};

}  // namespace boardlog
