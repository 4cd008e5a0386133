#pragma once

#include <optional>
#include <string>

#include "engine/model/time_control.hpp"
#include "engine/query/openings.hpp"
#include "engine/query/particulars.hpp"

namespace boardlog {

/// Something by which games are grouped, such as `year` or a tag. The rows of statistics and the
/// filter that selects one of them both ask here, so they cannot disagree.
class GroupKey {
 public:
  static constexpr std::string_view unknown = "?";

  /// The book may be null, and must outlive this. Threads may share it as they may a `TagReader`.
  GroupKey(const std::string& name, const OpeningBook* book);

  /// The game's value, for the player of the `Black` tag or of the `White`. Nothing if that takes
  /// the whole record, and the header has none.
  [[nodiscard]] std::optional<std::string> of(const Header& header, bool as_black) const;

  [[nodiscard]] bool needs_a_player() const;
  [[nodiscard]] bool needs_a_book() const;
  /// Whether its values are names, of which several may be one player's.
  [[nodiscard]] bool gives_names() const { return by_ == By::opponent || by_ == By::player; }
  /// Whether a game counts once for each of its players.
  [[nodiscard]] bool counts_both_sides() const { return by_ == By::player; }
  /// Whether a game that has the tag of this name has that as its value.
  [[nodiscard]] bool is_a_tag() const { return by_ == By::tag || by_ == By::eco; }

 private:
  enum class By : std::uint8_t {
    opening,
    family,
    eco,
    year,
    month,
    day,
    elo,
    opponent_elo,
    player,
    opponent,
    colour,
    speed,
    time_control,
    game,
    tag
  };

  static By named(std::string_view name);
  [[nodiscard]] std::optional<std::string> opening_of(const Header& header) const;
  [[nodiscard]] std::string period_of(const Header& header) const;

  By by_;
  const OpeningBook* book_;
  Particulars particulars_;
  TagReader<std::string_view> tag_;
  TagReader<std::string_view> white_ = tag_text("White");
  TagReader<std::string_view> black_ = tag_text("Black");
  TagReader<std::string_view> time_control_ = tag_text("TimeControl");
  TagReader<std::optional<Speed>> speed_{"TimeControl", speed_of};
  std::array<TagReader<std::string_view>, 3> opening_parts_{
      tag_text("Opening"), tag_text("Variation"), tag_text("SubVariation")};
};

}  // namespace boardlog
