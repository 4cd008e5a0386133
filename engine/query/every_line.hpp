#pragma once

// A game's tree as whole lines, so that a question about a main line can be put to each of them.

#include <functional>
#include <optional>

#include "engine/model/paths.hpp"
#include "engine/query/pattern.hpp"
#include "engine/query/sought.hpp"

namespace boardlog {

/// Which lines of a game a question looks at.
enum class Lines : std::uint8_t { main, all };

/// What `Notes::lines` has wherever a variation opens.
inline constexpr std::string_view variation_mark = " (\n";
/// Quick, and false only for a game that has none.
bool may_have_variations(const Record& record);

struct WholeLine {
  LineId id = LineId::main;
  const Record& whole;  ///< From the game's start to the line's end, with the glyphs of its moves.
  const Record& own;    ///< From where it branches off.

  /// How many moves it has in common with the line from which it branches off.
  [[nodiscard]] std::size_t shared() const { return whole.moves.size() - own.moves.size(); }
};

/// The main line comes first. Each other begins with the `shared` moves of the one before it.
void for_each_line(const Record& record, const std::function<void(const WholeLine&)>& visit);

/// The moves that lead to the position, or to where the pattern occurs: those of the main line if
/// that has it, and otherwise the fewest.
std::optional<Path> find_path(const Record& record, const Sought& position, Lines lines);
std::optional<Path> find_path(const Record& record, const Pattern& pattern, Lines lines);

/// Gives a place on the line, as the number of moves from the game's start.
using FindOnLine = std::function<std::optional<std::size_t>(const WholeLine&)>;
/// The same for whatever `find` looks for.
std::optional<Path> find_path_by(const Record& record, Lines lines, const FindOnLine& find);

}  // namespace boardlog
