#include "engine/games/othello/othello.hpp"

namespace boardlog::othello {

bool is_over(const State& state) {
  return ~(state.own | state.enemy) == 0 ||
         (playable(state.own, state.enemy) == 0 && playable(state.enemy, state.own) == 0);
}

bool Othello::must_pass(const State& state) {
  return playable(state.own, state.enemy) == 0 && playable(state.enemy, state.own) != 0;
}

Decision Othello::decide_without_turning(State state, Move move) {
  const char* mover = side_name(state.to_move);
  const Squares choices = playable(state.own, state.enemy);
  if (choices == 0) {
    if (playable(state.enemy, state.own) == 0) return reject(rules::game_over);
    return move == forced_pass ? Decision(move) : reject(rules::must_pass, mover);
  }
  if (move == forced_pass)
    return reject(rules::needless_pass, mover,
                  square_name(static_cast<Square>(std::countr_zero(choices))));
  const Square square = code_of(move);
  if (((state.own | state.enemy) & only(square)) != 0)
    return reject(rules::occupied, square_name(square));
  return reject(rules::turns_nothing, mover, square_name(square),
                side_name(opponent(state.to_move)));
}

std::vector<Move> Othello::legal_moves(const State& state) {
  std::vector<Move> moves;
  for (Squares rest = playable(state.own, state.enemy); rest != 0; rest &= rest - 1)
    moves.push_back(move_from_code(static_cast<Square>(std::countr_zero(rest))));
  if (moves.empty() && must_pass(state)) moves.push_back(forced_pass);
  return moves;
}

Outcome Othello::outcome(const State& state) {
  if (!is_over(state)) return Outcome::unknown;
  const unsigned black = count_cells(state.discs_of(Side::first));
  const unsigned white = count_cells(state.discs_of(Side::second));
  if (black == white) return Outcome::draw;
  return black > white ? Outcome::one_nil : Outcome::nil_one;
}

State Othello::image(const State& state, Symmetry symmetry) {
  const auto moved = [&](Squares discs) {
    Squares images = 0;
    for (; discs != 0; discs &= discs - 1) {
      const auto square = static_cast<Square>(std::countr_zero(discs));
      const Spot spot = symmetry({square % board_width, square / board_width}, board_width);
      images |= only(code_of(move_at(state, spot)));
    }
    return images;
  };
  return {moved(state.own), moved(state.enemy), state.to_move};
}

std::vector<NamedPattern> Othello::patterns() {
  return {
      {"first-corner", "w@a1,h1,a8,h8 b@a1,h1,a8,h8=0", "A corner, while the other side has none"},
      {"four-corners", "w@a1,h1,a8,h8=4", "All four corners"},
      {"wipeout", "w b=0", "Every disc on the board"}};
}

}  // namespace boardlog::othello
