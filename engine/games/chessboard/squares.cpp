#include "engine/games/chessboard/squares.hpp"

namespace boardlog::chessboard {
namespace {

constexpr Bitboard offset(Square from, int files, int ranks) {
  const int file = file_of(from) + files;
  const int rank = rank_of(from) + ranks;
  return is_on_board(file, rank) ? bit(square_at(file, rank)) : 0;
}

constexpr void trace_line(Reach& tables, Square from, int files, int ranks) {
  Bitboard passed = 0;
  for (int steps = 1; offset(from, files * steps, ranks * steps) != 0; ++steps) {
    const Bitboard to = offset(from, files * steps, ranks * steps);
    tables.between[index_of(from)][index_of(first_of(to))] = passed;
    passed |= to;
  }
  if (files * ranks > 0) tables.rising[index_of(from)] |= passed;
  if (files * ranks < 0) tables.falling[index_of(from)] |= passed;
}

constexpr std::uint8_t trace_rank(int from, unsigned occupied) {
  unsigned reached = 0;
  for (const int step : {-1, 1}) {
    for (int file = from + step; is_on_board(file, 0); file += step) {
      reached |= 1U << file;
      if ((occupied & 1U << file) != 0) break;
    }
  }
  return static_cast<std::uint8_t>(reached);
}

constexpr Reach trace_reach() {
  Reach tables{};
  for (const Square from : Each{~Bitboard{0}}) {
    const unsigned at = index_of(from);
    for (int files = -2; files <= 2; ++files) {
      for (int ranks = -2; ranks <= 2; ++ranks) {
        const int squared_distance = files * files + ranks * ranks;
        if (squared_distance == 5) tables.knight[at] |= offset(from, files, ranks);
        if (squared_distance != 1 && squared_distance != 2) continue;
        tables.king[at] |= offset(from, files, ranks);
        trace_line(tables, from, files, ranks);
      }
    }
    for (unsigned file = 0; file < 8; ++file) {
      tables.along_rank[file][at] = trace_rank(static_cast<int>(file), at << 1U);
    }
    tables.pawn_capture[0][at] = offset(from, -1, 1) | offset(from, 1, 1);
    tables.pawn_capture[1][at] = offset(from, -1, -1) | offset(from, 1, -1);
  }
  return tables;
}

constexpr auto square_names = [] {
  std::array<std::array<char, 3>, 64> names{};
  for (const Square square : Each{~Bitboard{0}}) {
    names[index_of(square)] = {static_cast<char>('a' + file_of(square)),
                               static_cast<char>('1' + rank_of(square)), '\0'};
  }
  return names;
}();

}  // namespace

constinit const Reach reach = trace_reach();

const char* name_of(Square square) { return square_names[index_of(square)].data(); }

}  // namespace boardlog::chessboard
