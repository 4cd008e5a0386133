#include "engine/games/chess/obvious_move.hpp"

namespace boardlog::chess {

using namespace chessboard;

namespace {

/// Whether the piece could go from one square to the other, were nothing in between.
constexpr bool is_in_line(Side side, Piece piece, bool takes, Square from, Square to) {
  const int ranks = relative_rank(side, rank_of(to)) - relative_rank(side, rank_of(from));
  const int files = file_of(to) - file_of(from);
  const int squared_distance = ranks * ranks + files * files;
  const bool is_diagonal = ranks * ranks == files * files;
  const bool is_straight = ranks == 0 || files == 0;
  switch (piece) {
    case Piece::pawn:
      if (relative_rank(side, rank_of(to)) == 7) return false;
      if (takes) return ranks == 1 && is_diagonal;
      return files == 0 && (ranks == 1 || (ranks == 2 && relative_rank(side, rank_of(from)) == 1));
    case Piece::knight:
      return squared_distance == 5;
    case Piece::bishop:
      return is_diagonal;
    case Piece::rook:
      return is_straight;
    case Piece::queen:
      return is_diagonal || is_straight;
    default:
      return piece == Piece::king && squared_distance <= 2;
  }
}

template <Side side, Piece piece>
constexpr auto origins_of = [] {
  std::array<std::array<Bitboard, 64>, 2> table{};
  for (const Square to : Each{~Bitboard{0}}) {
    for (const Square from : Each{~bit(to)}) {
      if (is_in_line(side, piece, false, from, to)) table[0][index_of(to)] |= bit(from);
      if (is_in_line(side, piece, true, from, to)) table[1][index_of(to)] |= bit(from);
    }
  }
  return table;
}();

template <Side side>
constexpr OriginTable::value_type origins_for{{{},
                                               origins_of<side, Piece::pawn>,
                                               origins_of<white, Piece::knight>,
                                               origins_of<white, Piece::bishop>,
                                               origins_of<white, Piece::rook>,
                                               origins_of<white, Piece::queen>,
                                               origins_of<white, Piece::king>}};

}  // namespace

constinit const OriginTable origins{origins_for<white>, origins_for<black>};

}  // namespace boardlog::chess
