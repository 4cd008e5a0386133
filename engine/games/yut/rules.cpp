#include <bit>

#include "engine/games/yut/yut.hpp"

namespace boardlog::yut {
namespace {

Place destination(Place origin, unsigned steps) {
  Place place = origin;
  for (; steps > 0 && place != Place::home; --steps) place = next_on_route(origin, place);
  return place;
}

}  // namespace

Place next_on_route(Place origin, Place place) {
  using enum Place;
  const auto following = static_cast<Place>(index_of(place) + 1);
  switch (place) {
    case mo:
      return origin == mo ? mo_do : following;
    case duet_mo:
      return origin == duet_mo ? duet_modo : following;
    case bang:
      return origin == mo || origin == mo_do || origin == mo_gae ? sok_yut : saryeo;
    case sok_mo:
      return chi_mo;
    case duet_mogae:
      return bang;
    case anchi:
      return cham_meoki;
    default:
      return following;
  }
}

unsigned steps_of(Move move) {
  return sticks_of(move) == 0 ? 5 : static_cast<unsigned>(std::popcount(sticks_of(move)));
}

Decision Yut::decide(const State& state, Written written) {
  constexpr std::array names{"A", "B", "C", "D", "a", "b", "c", "d"};
  const unsigned piece = piece_of(written);
  if (state.places[piece] == Place::home) return reject(rules::piece_is_home, names[piece]);
  return written;
}

State Yut::reduce(State state, Move move) {
  const unsigned mover = piece_of(move);
  const Place from = state.places[mover];
  const Place to = destination(from, steps_of(move));
  for (unsigned piece = 0; piece < state.places.size(); ++piece) {
    Place& place = state.places[piece];
    if (team_of(piece) == team_of(mover)) {
      const bool is_carried = place == from && is_station(from);
      if (piece == mover || is_carried) place = to;
    } else if (place == to && is_station(to)) {
      place = Place::waiting;
    }
  }
  return state;
}

std::vector<Move> Yut::legal_moves(const State& state) {
  std::vector<Move> moves;
  for (unsigned piece = 0; piece < state.places.size(); ++piece) {
    if (state.places[piece] == Place::home) continue;
    for (unsigned sticks = 0; sticks < 16; ++sticks) moves.push_back(make_move(piece, sticks));
  }
  return moves;
}

}  // namespace boardlog::yut
