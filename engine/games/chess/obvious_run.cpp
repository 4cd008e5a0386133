// The short cut on which the speed of import rests: `obvious_move` for a whole run of moves, on a
// board that is changed in place. It too only ever accepts.

#include "engine/core/processor.hpp"
#include "engine/games/chess/chess.hpp"
#include "engine/games/chess/usual_shapes.hpp"

namespace boardlog::chess {

using namespace chessboard;

namespace {

class ObviousRun {
 public:
  ObviousRun(Placement& placement, const State& start)
      : placement_(placement), occupied_(start.board.occupied()), quiet_(start.quiet_moves) {}

  /// False, with nothing changed, if the move is not obvious.
  template <Side side>
  bool play(std::string_view text, Move& move) {
    Chess::Written written;
    if (!read_usual(text, written)) return false;
    const Square to = first_of(written.to);
    const Letter victim = placement_.on(to);
    const bool takes = victim != Letter::none;
    Bitboard movers =
        origins[boardlog::index_of(side)][index_of(written.piece)][takes ? 1 : 0][index_of(to)] &
        placement_.of(side, written.piece) & written.from;
    if (has_several(movers)) movers = only_one_with_a_clear_way(movers, to);
    if (movers == 0 || index_of(victim) - index_of(letter_for(side, Piece::pawn)) < 6) return false;
    const Square from = first_of(movers);
    if ((between(from, to) & occupied_) != 0) return false;

    const Bitboard occupied_after = (occupied_ ^ movers) | written.to;
    const Bitboard king = placement_.of(side, Piece::king);
    const Bitboard king_after = king ^ ((movers | written.to) & when(movers == king));
    if (is_attacked<side>(first_of(king_after), occupied_after, written.to)) return false;
    placement_.shift(from, to);
    occupied_ = occupied_after;
    touched_ |= movers | written.to;
    quiet_ = (quiet_ + 1) &
             static_cast<std::uint32_t>(when(!takes) & when(written.piece != Piece::pawn));
    move = make_move(from, to);
    return true;
  }

  /// `moves` are those that it has played, and must be some.
  [[nodiscard]] State state_after(const State& start, std::span<const Move> moves) const {
    const Turn turn = Turn{start.pair, start.to_move}.after(moves.size());
    State state{placement_.board(), start.castling_rooks & ~touched_, 0, quiet_, turn.pair,
                turn.side};
    for (const Side side : {white, black}) {
      if ((start.board.of(side, Piece::king) & touched_) != 0)
        state.castling_rooks &= ~rank_squares(relative_rank(side, 0));
    }
    const Square to = to_of(moves.back());
    const Bitboard passed = between(from_of(moves.back()), to);
    if (has(placement_.of(opponent(turn.side), Piece::pawn), to) && passed != 0)
      state.en_passant = en_passant_target(state.board, turn.side, first_of(passed));
    return state;
  }

 private:
  [[nodiscard]] Bitboard only_one_with_a_clear_way(Bitboard movers, Square to) const {
    for (const Square from : Each{movers})
      movers ^= bit(from) & when((between(from, to) & occupied_) != 0);
    return movers & when(!has_several(movers));
  }

  /// Whether an enemy of the side, other than one that is `taken`, attacks the square.
  template <Side side>
  [[nodiscard]] bool is_attacked(Square square, Bitboard occupied, Bitboard taken) const {
    constexpr Bitboard last_square = Bitboard{1} << 63U;
    const auto enemy = [&](Piece piece) { return placement_.of(opponent(side), piece); };
    const auto lines = [&](Piece piece) {
      return origins[0][index_of(piece)][0][index_of(square)];
    };
    Bitboard attackers = (lines(Piece::knight) & enemy(Piece::knight)) |
                         (lines(Piece::king) & enemy(Piece::king)) |
                         (pawn_captures(side, square) & enemy(Piece::pawn));
    Bitboard in_line = ((lines(Piece::bishop) & (enemy(Piece::bishop) | enemy(Piece::queen))) |
                        (lines(Piece::rook) & (enemy(Piece::rook) | enemy(Piece::queen)))) &
                       ~taken;
    // Seldom is more than one in line. The first is looked at even if there is none, since no
    // processor could predict that.
    do {
      const Bitboard way = between(square, first_of(in_line | last_square));
      attackers |= in_line & when((way & occupied) == 0);
      in_line &= in_line - 1;
    } while (in_line != 0);
    return (attackers & ~taken) != 0;
  }

  Placement& placement_;
  Bitboard occupied_;
  Bitboard touched_ = 0;  ///< Each square that a piece has left or entered.
  std::uint32_t quiet_;
};

}  // namespace

std::size_t Chess::play_obvious(State& state, Placement& placement,
                                std::span<const std::string_view> texts, Move* moves) {
  return at_full_speed([&] {
    ObviousRun run(placement, state);
    std::size_t count = 0;
    const auto plays = [&]<Side side>() {
      if (count == texts.size() || !run.play<side>(texts[count], moves[count])) return false;
      ++count;
      return true;
    };
    if (state.to_move == white || plays.operator()<black>()) {
      while (plays.operator()<white>() && plays.operator()<black>()) {
      }
    }
    if (count > 0) state = run.state_after(state, {moves, count});
    return count;
  });
}

}  // namespace boardlog::chess
