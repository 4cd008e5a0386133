#pragma once

#include <optional>
#include <span>

#include "engine/model/move_tree.hpp"

namespace boardlog {

/// The numbers that programs write into a move's comments, as [%clk 0:02:58] and [%eval -0.31].
struct Measures {
  std::optional<double> clock;  ///< Seconds left.
  std::optional<int> eval;      ///< Hundredths of a pawn, for White.
  std::optional<int> mate;      ///< In so many moves; negative if Black gives it.

  bool operator==(const Measures&) const = default;
};

Measures measures_in(std::span<const Annotation> annotations);

/// What people wrote in a comment: all but its commands, which are such as [%clk 0:02:58].
std::string without_commands(std::string_view comment);
/// The rest of it.
std::string commands_in(std::string_view comment);

}  // namespace boardlog
