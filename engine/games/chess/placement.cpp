#include "engine/games/chess/placement.hpp"

#include "engine/games/chess/castling.hpp"

namespace boardlog::chess {

using namespace chessboard;

constinit const Placement::StepTable Placement::unusual_steps = [] {
  const auto either_way = [](unsigned step) {
    return Bitboard{1} << step | Bitboard{1} << (64 - step);
  };
  StepTable table{};
  for (const Side side : {white, black}) {
    auto& of_pawn = table[index_of(letter_for(side, Piece::pawn))];
    auto& of_king = table[index_of(letter_for(side, Piece::king))];
    of_pawn[index_of(Letter::none)] = either_way(7) | either_way(9);
    of_king[index_of(Letter::none)] = either_way(2);
    of_king[index_of(letter_for(side, Piece::rook))] = ~Bitboard{0};
  }
  return table;
}();

constexpr void Placement::put(Square square, Letter letter) {
  sets_[index_of(std::exchange(letters_[index_of(square)], letter))] ^= bit(square);
  sets_[index_of(letter)] ^= bit(square);
}

constexpr Placement::Placement(const Board& board) {
  letters_.fill(Letter::none);
  for (const Square square : Each{board.occupied()})
    put(square, letter_for(board.side_on(square), board.piece_on(square)));
}

Placement::Placement(const State& state) {
  static constexpr Board usual_board = opening_array();
  static constexpr Placement usual(usual_board);
  *this = state.board == usual_board ? usual : Placement(state.board);
}

Board Placement::board() const {
  Board board;
  for (const Side side : {white, black}) {
    const auto all = [&](auto... kinds) { return (of(side, kinds) | ...); };
    board.planes[0] |= all(Piece::pawn, Piece::bishop, Piece::queen);
    board.planes[1] |= all(Piece::knight, Piece::bishop, Piece::king);
    board.planes[2] |= all(Piece::rook, Piece::queen, Piece::king);
    if (side == black)
      board.planes[3] =
          all(Piece::pawn, Piece::knight, Piece::bishop, Piece::rook, Piece::queen, Piece::king);
  }
  return board;
}

void Placement::play_unusual(Move move) {
  if (move == null_move) return;
  const Square from = from_of(move);
  const Square to = to_of(move);
  const Side side = on(from) < letter_for(black, Piece::pawn) ? white : black;
  const Letter rook = letter_for(side, Piece::rook);
  if (promotion_of(move) != Piece::none) {
    put(from, Letter::none);
    put(to, letter_for(side, promotion_of(move)));
  } else if (on(from) == letter_for(side, Piece::pawn)) {
    put(square_at(file_of(to), rank_of(from)), Letter::none);
    shift(from, to);
  } else {
    const Wing wing = to > from ? Wing::kingside : Wing::queenside;
    put(on(to) == rook ? to : rook_home(side, wing), Letter::none);
    put(from, Letter::none);
    put(castled_king(side, wing), letter_for(side, Piece::king));
    put(castled_rook(side, wing), rook);
  }
}

}  // namespace boardlog::chess
