#pragma once

#include "engine/query/comment_search.hpp"
#include "engine/query/filter.hpp"
#include "engine/query/group_key.hpp"
#include "engine/query/opening_search.hpp"
#include "engine/query/particulars.hpp"

namespace boardlog {

/// A filter made ready for many games. Any number of threads may give it records; one, columns.
class Matcher {
 public:
  enum class Answer : std::uint8_t { no, yes, needs_moves };

  /// The filter must outlive it.
  explicit Matcher(const Filter& filter);

  [[nodiscard]] bool matches(const Record& record) const {
    return judge(Header::of(record)) == Answer::yes;
  }
  /// Never `needs_moves` for the header of a record.
  [[nodiscard]] Answer judge(const Header& header) const;
  /// False if the tags of a game that has not been played yet rule it out.
  [[nodiscard]] bool may_match(const Tags& tags) const;

  [[nodiscard]] bool names_a_player() const { return !named_.empty(); }
  /// For a game that matches: whether the player that the filter names is not the `White` tag's.
  [[nodiscard]] bool is_named_as_black(const Header& header) const;
  /// The same as a side; nothing if no player is named.
  [[nodiscard]] std::optional<Side> side_of_named(const Record& record) const;

 private:
  /// Whether a player has the `White` tag, and the `Black`. A side that is not wanted has no test.
  struct Player {
    std::optional<TagReader<bool>> as_white;
    std::optional<TagReader<bool>> as_black;

    [[nodiscard]] bool has_white(const Header& header) const {
      return as_white && (*as_white)(header);
    }
    [[nodiscard]] bool has_black(const Header& header) const {
      return as_black && (*as_black)(header);
    }
  };

  /// A row of statistics. That of a player has a value for each spelling.
  struct WantedGroup {
    GroupKey key;
    std::vector<std::string> values;
  };

  [[nodiscard]] bool has_ratings(const Header& header) const;
  [[nodiscard]] bool has_outcome(const Header& header) const;
  [[nodiscard]] Answer has_groups(const Header& header) const;
  [[nodiscard]] bool has_tags(const Header& header) const;
  [[nodiscard]] bool has_tag(const Header& header, std::size_t n) const;
  [[nodiscard]] bool has_particulars(const Header& header) const;
  [[nodiscard]] bool has_players(const Header& header) const;
  [[nodiscard]] bool has_result(const Header& header) const;
  [[nodiscard]] Answer has_opening(const Header& header) const;
  [[nodiscard]] Answer has_positions(const Header& header) const;
  [[nodiscard]] Answer has_notes(const Header& header) const;
  [[nodiscard]] bool is_wanted_code(std::string_view eco) const;

  const Filter& filter_;
  std::vector<Player> named_;  ///< Those of `names` come first.
  std::vector<TagReader<std::string_view>> tags_;
  std::vector<WantedGroup> groups_;
  std::vector<Footprint> footprints_;
  OpeningTest is_wanted_opening_;
  std::optional<Points> wanted_points_;
  CommentTest has_words_;
  TagReader<bool> is_collected_;
  Particulars particulars_;
  TagReader<std::string_view> result_ = tag_text("Result");
  TagReader<std::optional<Speed>> speed_{"TimeControl", speed_of};
  TagReader<std::string_view> eco_ = tag_text("ECO");
  std::array<TagReader<std::string_view>, 3> opening_parts_{
      tag_text("Opening"), tag_text("Variation"), tag_text("SubVariation")};
};

}  // namespace boardlog
