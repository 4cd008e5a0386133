#include "engine/games/go/go.hpp"

namespace boardlog::go {
namespace {

bool touches_an_empty_point(const State& state, Point point) {
  const unsigned row = row_of(point);
  const std::uint32_t near =
      beside(state.empty_in(row)) | state.empty_in(row - 1) | state.empty_in(row + 1);
  return (near >> column_of(point) & 1U) != 0;
}

bool is_lone_suicide(State state, Move move) {
  constexpr unsigned put_and_lifted = 2;
  return play(state, move) == put_and_lifted && !state.is_occupied(code_of(move));
}

}  // namespace

[[gnu::flatten]] Decision Go::decide(const State& state, Move move) {
  if (move == pass) return move;
  const Point point = code_of(move);
  if (!state.is_on_board(point))
    return reject(rules::off_board, name_of(point),
                  name_of(point_at(state.width - 1U, state.width - 1U)));
  if (state.is_occupied(point)) return reject(rules::occupied, name_of(point));
  if (point == state.ko) return reject(rules::ko, name_of(point));
  if (!touches_an_empty_point(state, point) && is_lone_suicide(state, move))
    return reject(rules::suicide, name_of(point));
  return move;
}

std::vector<Move> Go::legal_moves(const State& state) {
  std::vector<Move> moves;
  for (unsigned row = 0; row < state.width; ++row) {
    for (unsigned column = 0; column < state.width; ++column) {
      const Move move = move_from_code(point_at(column, row));
      if (decide(state, move)) moves.push_back(move);
    }
  }
  moves.push_back(pass);
  return moves;
}

bool can_be_ko(const State& state, Point point) {
  if (!state.is_on_board(point) || state.is_occupied(point) || touches_an_empty_point(state, point))
    return false;
  State taken_back = state;
  play(taken_back, move_from_code(point));
  return taken_back.ko != no_point;
}

State Go::image(const State& state, Symmetry symmetry) {
  const auto turned = [&](Point point) {
    const auto spot = spot_of(state, move_from_code(point));
    return spot ? code_of(move_at(state, symmetry(*spot, state.width))) : no_point;
  };
  State image{.ko = static_cast<std::uint16_t>(turned(state.ko)),
              .width = state.width,
              .to_move = state.to_move};
  for (const unsigned side : {0U, 1U})
    for_each_point(state.stones[side], [&](Point point) { image.stones[side].add(turned(point)); });
  return image;
}

}  // namespace boardlog::go
