#pragma once

// What the reader and the writer must agree on: points, and which property is what.

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/core/symmetry.hpp"

namespace boardlog::sgf {

inline constexpr unsigned usual_size = 19;
inline constexpr unsigned most_size = 25;

/// Our own properties, for what SGF has no place for: tags as "Key=Value", PGN's glyphs by their
/// numbers, and the point that a ko bans at the start.
inline constexpr std::string_view tags_property = "TAG";
inline constexpr std::string_view glyphs_property = "NAG";
inline constexpr std::string_view ko_property = "BAN";

/// The one property about a game whose line breaks count.
inline constexpr std::string_view game_comment_property = "GC";

/// Turns SGF's points into those that people write, and back: "pd" is "Q16".
struct Grid {
  unsigned size = usual_size;

  [[nodiscard]] std::optional<Spot> spot_at(std::string_view point) const {
    if (point.size() != 2) return std::nullopt;
    const Spot spot{static_cast<unsigned>(point[0] - 'a'), static_cast<unsigned>(point[1] - 'a')};
    return spot.x < size && spot.y < size ? std::optional(spot) : std::nullopt;
  }
  /// A point, or a rectangle such as "aa:cc". None if it is not on the board.
  [[nodiscard]] std::vector<Spot> spots_in(std::string_view value) const;
  [[nodiscard]] bool is_pass(std::string_view point) const;

  void add_name(Spot spot, std::string& out) const {
    constexpr unsigned skipped = 'I' - 'A';
    const unsigned number = size - spot.y;
    out += static_cast<char>('A' + spot.x + (spot.x >= skipped ? 1 : 0));
    if (number >= 10) out += static_cast<char>('0' + number / 10);
    out += static_cast<char>('0' + number % 10);
  }
  /// Takes a name such as "Q16" from the text, and gives its point; empty if there is none.
  [[nodiscard]] std::string take_point(std::string_view& text) const;
};

std::string point_of(Spot spot);

/// "Black" for "PB"; for most properties, their own name.
std::string_view tag_of_property(std::string_view name);
/// Empty if the tag must go in `tags_property`.
std::string_view property_of_tag(std::string_view key);

/// It says who played, when, and so on.
bool is_about_the_game(std::string_view name);
/// It is about one position or move, even in the first node.
bool is_about_a_node(std::string_view name);
/// It is a move, or sets up stones.
bool changes_the_board(std::string_view name);
/// It says how the text is to be read, and is written afresh.
bool is_about_the_file(std::string_view name);

}  // namespace boardlog::sgf
