#pragma once

#include "engine/query/openings.hpp"
#include "engine/review/quality.hpp"

namespace boardlog {

/// How well both sides played one game.
struct GameReview {
  struct Departure {
    std::size_t move = 0;  ///< Of single moves, from 1.
    Side side = Side::first;
  };

  std::array<Quality, 2> sides = {};
  /// The move after the last position that the book knows. Nothing if the game ends there, or if
  /// the book does not cover games from this start.
  std::optional<Departure> left_book = {};

  /// The book may be null.
  static GameReview of(const Record& record, const OpeningBook* book);
};

}  // namespace boardlog
