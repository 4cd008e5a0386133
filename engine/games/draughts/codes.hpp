#pragma once

// A move's code. A step is  20 * from + 2 * (the row of to) + (1 if it goes right).  A capture is
// 1000 + (choice * N + from) * N + to  on a board of N places. Where several legal captures have
// the same ends, `choice` counts from 1 in the order of their sets of victims; otherwise it is 0.

#include "engine/games/draughts/board.hpp"

namespace boardlog::draughts {

struct Ends {
  Square from = 0;
  Square to = 0;
  bool captures = false;
  unsigned choice = 0;
};

inline constexpr unsigned first_capture_code = 1000;

/// The highest choice that has a code: 24 on 10 by 10, and 62 on 8 by 8.
constexpr unsigned last_choice(const Choices& kind) {
  return (0x10000 - first_capture_code) / (kind.grid.places() * kind.grid.places()) - 1;
}

constexpr Move encode(const Choices& kind, Ends ends) {
  const unsigned from = kind.place_of(ends.from);
  const unsigned places = kind.grid.places();
  if (ends.captures) {
    return move_from_code(first_capture_code + (ends.choice * places + from) * places +
                          kind.place_of(ends.to));
  }
  return move_from_code(20 * from + 2 * row_of(ends.to) +
                        (column_of(ends.to) > column_of(ends.from) ? 1 : 0));
}

constexpr Ends decode(const Choices& kind, Move move) {
  unsigned code = code_of(move);
  if (code >= first_capture_code) {
    const unsigned places = kind.grid.places();
    code -= first_capture_code;
    return {kind.square_of(code / places % places), kind.square_of(code % places), true,
            code / places / places};
  }
  const Square from = kind.square_of(code / 20);
  const unsigned row = code % 20 / 2;
  const unsigned distance = row > row_of(from) ? row - row_of(from) : row_of(from) - row;
  return {from,
          square_at(row, code % 2 == 1 ? column_of(from) + distance : column_of(from) - distance)};
}

}  // namespace boardlog::draughts
