#include <algorithm>

#include "engine/games/checkers/checkers.hpp"

namespace boardlog::checkers {
namespace {

bool may_go(const State& state, Square from, Direction direction) {
  return is_forward(direction, state.to_move) || has(state.kings, from);
}

/// Each square of the set, moved one step. Rows are staggered, so odd and even ones shift apart.
constexpr Squares stepped(Squares squares, Direction direction) {
  constexpr Squares even_rows = 0x0F0F0F0FU;
  const Squares even = squares & even_rows;
  const Squares odd = squares & ~even_rows;
  constexpr Squares off_right_edge = ~0x08080808U;
  constexpr Squares off_left_edge = ~0x10101010U;
  switch (direction) {
    case Direction::down_left:
      return even << 4U | (odd & off_left_edge) << 3U;
    case Direction::down_right:
      return (even & off_right_edge) << 5U | odd << 4U;
    case Direction::up_left:
      return even >> 4U | (odd & off_left_edge) >> 5U;
    default:
      return (even & off_right_edge) >> 3U | odd >> 4U;
  }
}

/// The pieces of the side to move that may go in this direction.
Squares movers_toward(const State& state, Direction direction) {
  return state.of(state.to_move) &
         (is_forward(direction, state.to_move) ? ~Squares{0} : state.kings);
}

bool must_jump(const State& state) {
  const Side side = state.to_move;
  Squares landings = 0;
  for (const Direction direction : all_directions) {
    const Squares movers = movers_toward(state, direction);
    landings |= stepped(stepped(movers, direction) & state.of(opponent(side)), direction);
  }
  return (landings & ~state.occupied()) != 0;
}

/// The jump that carries `path` on in this direction, if it is open. A man cannot jump on from
/// the far row, because it is not a king until the turn has ended.
std::optional<Move> jump_on(const State& state, const Path& path, Direction direction) {
  const unsigned code = path.jump[index_of(direction)];
  if (code == 0 || !may_go(state, path.from(), direction)) return std::nullopt;
  const Path& longer = path_of(move_from_code(code));
  const bool crosses_enemies = (longer.jumped & ~state.of(opponent(state.to_move))) == 0;
  const bool lands_free = !has(state.occupied() & ~bit(path.from()), longer.to());
  return crosses_enemies && lands_free ? std::optional(move_from_code(code)) : std::nullopt;
}

/// Calls `found` with each finished jump that begins as `begun`.
template <class Visitor>
void for_each_jump(const State& state, Move begun, Visitor&& found) {
  bool goes_on = false;
  for (const Direction direction : all_directions) {
    if (const auto longer = jump_on(state, path_of(begun), direction)) {
      goes_on = true;
      for_each_jump(state, *longer, found);
    }
  }
  if (!goes_on && path_of(begun).jumped != 0) found(begun);
}

/// Whether the path has the written ends, and the other written stops in their order.
bool passes(const Path& path, std::span<const Square> written) {
  if (path.to() != written.back()) return false;
  std::size_t matched = 0;
  for (const Square stop : path.stops()) {
    if (matched < written.size() && stop == written[matched]) ++matched;
  }
  return matched == written.size();
}

/// The first thing that stops the piece on its way along the path.
std::optional<Rejection> obstacle_on(const State& state, const Path& path) {
  const Side side = state.to_move;
  const Squares blocked = state.occupied() & ~bit(path.from());
  for (std::size_t n = 1; n < path.length; ++n) {
    const Square from = path.squares[n - 1];
    const Square to = path.squares[n];
    if ((row_of(to) > row_of(from)) != (side == black) && !has(state.kings, path.from())) {
      const bool was_crowned = has(crowning_row(side), from);
      return was_crowned ? reject(rules::crowning_ends_turn, name_of(from)).value()
                         : reject(rules::backward, name_of(path.from())).value();
    }
    if (has(blocked, to)) return reject(rules::occupied, name_of(to)).value();
  }
  const Squares not_enemies = path.jumped & ~state.of(opponent(side));
  if (not_enemies == 0) return std::nullopt;
  return reject(rules::nothing_to_jump, name_of(first_of(not_enemies))).value();
}

Decision decide_path(const State& state, Move move) {
  const Path& path = path_of(move);
  if (const auto obstacle = obstacle_on(state, path)) return tl::unexpected(*obstacle);
  if (path.jumped == 0) {
    if (!must_jump(state)) return move;
    const Path& jump = path_of(Checkers::legal_moves(state).front());
    return reject(rules::must_jump, name_of(jump.from()), name_of(jump.squares[1]));
  }
  for (const Direction direction : all_directions) {
    if (const auto longer = jump_on(state, path, direction)) {
      return reject(rules::unfinished_jump, name_of(path.to()), name_of(path_of(*longer).to()));
    }
  }
  return move;
}

Decision decide_squares(const State& state, std::span<const Square> stops) {
  if (std::ranges::count(stops, Square::none) > 0) return reject(rules::off_board);
  const Square from = stops.front();
  if (!has(state.occupied(), from)) return reject(rules::empty_square, name_of(from));
  if (!has(state.of(state.to_move), from)) {
    return reject(rules::wrong_side, name_of(state.to_move), name_of(from));
  }
  const auto exact = move_along(stops);
  const Decision as_written = exact ? decide_path(state, *exact)
                                    : reject(rules::no_path, name_of(from), name_of(stops.back()));
  if (as_written) return as_written;

  int fitting = 0;
  Move jump{};
  for_each_jump(state, standing_on(from), [&](Move found) {
    if (!passes(path_of(found), stops)) return;
    ++fitting;
    jump = found;
  });
  if (fitting > 1) return reject(rules::ambiguous, name_of(from), name_of(stops.back()));
  return fitting == 1 ? jump : as_written;
}

bool can_move(const State& state) {
  return must_jump(state) || std::ranges::any_of(all_directions, [&](Direction direction) {
           return (stepped(movers_toward(state, direction), direction) & ~state.occupied()) != 0;
         });
}

}  // namespace

Decision Checkers::decide(const State& state, const Written& written) {
  const Decision decision = decide_squares(state, written.stops());
  if (!decision && !can_move(state)) return reject(rules::game_over, name_of(state.to_move));
  return decision;
}

bool Checkers::fits(const State& /*state*/, const Written& written, Move move) {
  return path_of(move).from() == written.squares[0] && passes(path_of(move), written.stops());
}

std::vector<Move> Checkers::legal_moves(const State& state) {
  std::vector<Move> moves;
  const bool jumps = must_jump(state);
  for (Squares rest = state.of(state.to_move); rest != 0; rest &= rest - 1) {
    const Square from = first_of(rest);
    if (jumps) {
      for_each_jump(state, standing_on(from), [&](Move jump) { moves.push_back(jump); });
      continue;
    }
    for (const Direction direction : all_directions) {
      const Move step = move_from_code(path_of(standing_on(from)).step[index_of(direction)]);
      const bool is_open = code_of(step) != 0 && !has(state.occupied(), path_of(step).to());
      if (is_open && may_go(state, from, direction)) moves.push_back(step);
    }
  }
  return moves;
}

std::vector<Move> Checkers::all_moves() {
  std::vector<Move> moves;
  for (unsigned code = all_squares.size(); code < all_paths().size(); ++code) {
    moves.push_back(move_from_code(code));
  }
  return moves;
}

}  // namespace boardlog::checkers
