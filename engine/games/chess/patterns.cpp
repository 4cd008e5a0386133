#include <bit>

#include "engine/games/chess/chess.hpp"

namespace boardlog::chess {

Phase Chess::phase(const State& state) {
  const auto& board = state.board;
  const int pieces =
      std::popcount(board.occupied() & ~(board.of(Piece::pawn) | board.of(Piece::king)));
  const auto is_developed = [&](Side side) {
    return std::popcount(board.of(side) & rank_squares(relative_rank(side, 0))) < 4;
  };
  if (pieces <= 6) return Phase::endgame;
  return pieces <= 10 || is_developed(white) || is_developed(black) ? Phase::middlegame
                                                                    : Phase::opening;
}

std::vector<NamedPattern> Chess::patterns() {
  return {
      {"iqp", "P@d4 P@c,e=0 p@d=0", "An isolated queen's pawn on a half-open file"},
      {"hanging-pawns", "P@c4 P@d4 P@b,e=0 p@c,d=0",
       "Pawns on c4 and d4, alone on half-open files"},
      {"carlsbad", "P@d4 P@e3 P@c=0 p@d5 p@c6 p@e=0", "The pawns of the exchange Queen's Gambit"},
      {"maroczy-bind", "P@c4 P@e4 P@d=0 p@c=0 p@d6,d7", "Pawns on c4 and e4 hold d5"},
      {"hedgehog", "p@a6 p@b6 p@d6 p@e6 p@c=0 P@c4 P@d=0", "Black's pawns wait on the sixth rank"},
      {"stonewall", "P@d4 P@e3 P@f4 P@c3", "Pawns on c3, d4, e3 and f4"},
      {"french-chain", "P@e5 P@d4 p@d5 p@e6", "The locked centre of the advance French"},
      {"doubled-pawns", "P@a>1 or P@b>1 or P@c>1 or P@d>1 or P@e>1 or P@f>1 or P@g>1 or P@h>1",
       "Two pawns on one file"},
      {"fianchetto", "B@g2 P@g3 K@g1,h1", "A bishop on g2, before the castled king"},
      {"opposite-castling", "K@a1,b1,c1 k@g8,h8 Q q or K@g1,h1 k@a8,b8,c8 Q q",
       "Kings on opposite wings, with queens on"},
      {"bishop-pair", "B@light B@dark b<2", "Both bishops, against one or none"},
      {"opposite-bishops", "B=1 b=1 B@light b@dark or B=1 b=1 B@dark b@light",
       "A bishop each, on different colours"},
      {"rooks-on-seventh", "R@7>1", "Two rooks on the seventh rank"},
      {"pawn-ending", "QRBNqrbn=0 Pp", "Only kings and pawns"},
      {"rook-ending", "QBNqbn=0 R r", "Rooks on both sides, and no other pieces"},
      {"queen-ending", "RBNrbn=0 Q q", "Queens on both sides, and no other pieces"},
      {"knight-ending", "QRBqrb=0 N n", "Knights on both sides, and no other pieces"},
      {"bishop-ending", "QRNqrn=0 B b", "Bishops on both sides, and no other pieces"},
      {"bishop-against-knight", "QRNqrb=0 B=1 n=1",
       "A bishop against a knight, and no other pieces"},
      {"greek-gift", "next:Bxh7+ p@h7 k@g8 then next:Kxh7 then next:Ng5+",
       "The bishop's sacrifice on h7, and the knight's check"},
      {"double-bishop-sacrifice", "next:Bxh7+ B=2 p@h7 then next:Kxh7 then next:Bxg7 B=1 p@g7",
       "Bishops given on h7 and then g7"},
      {"exchange-sacrifice", "R<r BN>bn Q=q for 8",
       "A minor piece for a rook, for eight positions"},
      {"queen-sacrifice", "Q=0 q R<=r for 8", "Playing on without the queen, and no rook for it"},
      {"smothered-mate", "next:Nf7# k@h8 p@g7 p@h7",
       "The knight mates a king shut into its corner"},
  };
}

}  // namespace boardlog::chess
