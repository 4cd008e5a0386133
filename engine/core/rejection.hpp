#pragma once

#include <array>
#include <string>
#include <string_view>
#include <utility>

#include <tl/expected.hpp>

#include "engine/core/move.hpp"
#include "engine/core/refusal.hpp"

namespace boardlog {

/// A rule that a move can break. Each game lists its own.
struct Rule {
  std::string_view name;     ///< Short; refusals are counted under it.
  std::string_view wording;  ///< A sentence with a {} for each detail.
};

/// Why a move cannot be played. It allocates nothing, since a repair makes millions of them.
struct Rejection {
  const Rule* rule = nullptr;
  std::array<const char*, 3> details{};  ///< Static text: names of pieces, squares and moves.

  [[nodiscard]] bool breaks(const Rule& other) const { return rule == &other; }
  [[nodiscard]] std::string message() const;
};

template <class T>
using OrRejection = tl::expected<T, Rejection>;
using Decision = OrRejection<Move>;

inline tl::unexpected<Rejection> reject(const Rule& rule, const char* first = "",
                                        const char* second = "", const char* third = "") {
  return tl::unexpected(Rejection{&rule, {first, second, third}});
}

/// The one rule that all games share: the text must be a move in the game's notation.
inline constexpr Rule unreadable_move{"unreadable move", "this is not a move; one looks like {}"};
/// The name of each game's rule against squares that its board lacks.
inline constexpr std::string_view off_the_board = "off the board";
/// And of its rule against text that fits two moves.
inline constexpr std::string_view ambiguity = "ambiguous move";

/// `move 6 "d5 g2": the queen on d5 is frozen`, where `number` counts from 1.
Refusal illegal_move(std::size_t number, std::string_view text, const Rejection& rejection);

}  // namespace boardlog
