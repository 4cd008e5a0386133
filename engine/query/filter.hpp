#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "engine/model/record.hpp"
#include "engine/model/time_control.hpp"
#include "engine/query/every_line.hpp"
#include "engine/query/fate.hpp"
#include "engine/query/openings.hpp"
#include "engine/query/pattern.hpp"
#include "engine/review/move_filter.hpp"

namespace boardlog {

/// Both ends are included, and either may be left out.
template <class T>
struct Range {
  std::optional<T> least = {};
  std::optional<T> most = {};

  [[nodiscard]] bool is_set() const { return least || most; }
  [[nodiscard]] bool holds(const T& value) const {
    return (!least || value >= *least) && (!most || value <= *most);
  }
  bool operator==(const Range&) const = default;
};

/// Which games are wanted. A game must meet every condition that is set.
struct Filter {
  std::optional<GameKind> game;
  std::string player;  ///< Part of either name, in any letter case.
  std::vector<std::pair<std::string, std::string>> tags;
  std::optional<std::string> result;
  /// Days as in `DateRange`. A date that may or may not lie within them does not match.
  std::optional<int> since;
  std::optional<int> until;

  /// A player's name, as `NameTest` takes it.
  std::string white = {};
  std::string black = {};
  std::vector<std::string> names = {};  ///< With either colour; two must have played each other.
  Range<int> elo = {};                  ///< Of both players.
  Range<std::string> eco = {};          ///< An end such as "C6" takes in all codes that begin so.
  std::string opening = {};             ///< Words of its name, as `OpeningTest` takes them.
  Range<std::size_t> moves = {};
  std::vector<Sought> reached = {};
  std::optional<Pattern> pattern = {};
  bool removed = false;  ///< For a store: its removed games, instead of the others.

  /// Names the openings of games whose tags do not. It is no condition.
  std::shared_ptr<const OpeningBook> book = nullptr;

  bool variations = false;         ///< `reached` and `pattern` may be on any line.
  std::string text = {};           ///< Words of one comment, as `CommentTest` takes them.
  std::string collection = {};     ///< Its exact name.
  Range<std::size_t> length = {};  ///< In moves as players count them; see `length_in_play`.

  /// The game must have such a move, and by the named player if there is one.
  MoveFilter judged = {};
  bool unevaluated = false;  ///< It must have no judged move at all, or none by the named player.

  // These three are about the named player; with none, about the player of the `White` tag.
  std::optional<Fate> outcome = {};
  std::optional<bool> as_black = {};
  Range<int> opponent_elo = {};

  Range<int> white_elo = {};
  Range<int> black_elo = {};
  std::optional<Speed> speed = {};
  /// Each is the name of a `GroupKey`, and a value that the game must have for it.
  std::vector<std::pair<std::string, std::string>> groups = {};

  [[nodiscard]] Lines lines() const { return variations ? Lines::all : Lines::main; }
  [[nodiscard]] bool looks_at_positions() const { return !reached.empty() || pattern; }

  /// For many games, a `Matcher` is quicker.
  [[nodiscard]] bool matches(const Record& record) const;
  [[nodiscard]] bool looks_at_tags() const;
  /// Whether every game of its kind that is not removed matches.
  [[nodiscard]] bool asks_only_for_kind() const;
  bool operator==(const Filter&) const = default;
};

}  // namespace boardlog
