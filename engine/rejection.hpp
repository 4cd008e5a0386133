#pragma once

#include <array>
#include <string>
#include <string_view>
#include <utility>

#include <tl/expected.hpp>

#include "engine/move.hpp"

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

/// Why a request cannot be met, in words for the user.
struct Refusal {
  std::string message;
};

template <class T>
using Result = tl::expected<T, Refusal>;

inline tl::unexpected<Refusal> refuse(std::string message) {
  return tl::unexpected(Refusal{std::move(message)});
}

}  // namespace boardlog
