#include "engine/games/draughts/captures.hpp"

#include <algorithm>
#include <stdexcept>
#include <tuple>
#include <utility>

namespace boardlog::draughts {
namespace {

/// The empty squares in line behind these, up to the first that is not.
Squares line_behind(Squares squares, int direction, Squares empty) {
  Squares line = 0;
  while ((squares = stepped(squares, direction) & empty) != 0) line |= squares;
  return line;
}

/// Those of the pieces that can take one of `prey`. It works back from the landing squares.
Squares able_to_take(Squares pieces, Squares kings, Squares prey, Squares empty) {
  Squares able = 0;
  for (const int back : directions) {
    const Squares open_prey = stepped(empty, back) & prey;
    able |= stepped(open_prey, back) & pieces;
    if (kings != 0) able |= stepped(line_behind(open_prey, back, empty), back) & kings;
  }
  return able;
}

/// Follows one piece's captures. Its victims stay on the board, where they block, until it stops.
class RouteFinder {
 public:
  RouteFinder(const Choices& kind, const State& state, Square from, std::vector<Route>& found)
      : kind_(kind),
        state_(state),
        empty_((kind.squares & ~state.occupied()) | bit(from)),
        found_(found) {
    go_on(from, has(state.kings, from));
  }

 private:
  void go_on(Square at, bool is_king) {
    route_.squares[route_.length++] = at;
    const bool is_on_far_row = has(kind_.crowning_rows[index_of(state_.to_move)], at);
    is_king = is_king || (is_on_far_row && kind_.crowns_in_passing);
    bool has_taken = false;
    for (const int direction : directions)
      has_taken = take_toward(at, direction, is_king) || has_taken;
    route_.ends_as_king = is_king || is_on_far_row;
    if (!has_taken && route_.victims != 0) keep();
    --route_.length;
  }

  bool take_toward(Square at, int direction, bool is_king) {
    const Squares passed = is_king ? line_behind(bit(at), direction, empty_) : 0;
    const Squares victim = stepped(bit(at) | passed, direction) & prey();
    Squares landings =
        is_king ? line_behind(victim, direction, empty_) : stepped(victim, direction) & empty_;
    if (landings == 0) return false;
    route_.victims |= victim;
    if (!std::has_single_bit(landings)) {
      const Squares onward = able_to_take(landings, landings, prey(), empty_);
      if (onward != 0) landings = onward;
    }
    for (; landings != 0; landings &= landings - 1) go_on(first_of(landings), is_king);
    route_.victims ^= victim;
    return true;
  }

  void keep() {
    if (kind_.must_take_most && !found_.empty()) {
      if (route_.length < found_.back().length) return;
      if (route_.length > found_.back().length) found_.clear();
    }
    found_.push_back(route_);
  }

  [[nodiscard]] Squares prey() const { return state_.enemies() & ~route_.victims; }

  const Choices& kind_;
  const State& state_;
  Squares empty_;
  std::vector<Route>& found_;
  Route route_;
};

}  // namespace

Squares capturers(const Choices& kind, const State& state) {
  return able_to_take(state.own(), state.own() & state.kings, state.enemies(),
                      kind.squares & ~state.occupied());
}

Captures::Captures(const Choices& kind, const State& state, Squares pieces) {
  for (; pieces != 0; pieces &= pieces - 1)
    const RouteFinder finder(kind, state, first_of(pieces), routes_);
  // Of two routes that make one move, one that crowns comes first.
  std::ranges::sort(routes_, {}, [](const Route& route) {
    return std::tuple(route.from(), route.to(), route.victims, !route.ends_as_king, route.squares);
  });
}

unsigned Captures::choice_of(const Route& route) const {
  unsigned moves = 0;
  unsigned choice = 0;
  Squares last_victims = 0;
  for (const Route& other : routes_) {
    if (other.from() != route.from() || other.to() != route.to()) continue;
    if (std::exchange(last_victims, other.victims) != other.victims) ++moves;
    if (other.victims == route.victims) choice = moves;
  }
  return moves > 1 ? choice : 0;
}

const Route& Captures::route_of(Ends ends) const {
  unsigned moves = 0;
  Squares last_victims = 0;
  for (const Route& route : routes_) {
    if (route.from() != ends.from || route.to() != ends.to) continue;
    if (std::exchange(last_victims, route.victims) != route.victims && ++moves >= ends.choice)
      return route;
  }
  throw std::invalid_argument("the capture is not legal");
}

}  // namespace boardlog::draughts
