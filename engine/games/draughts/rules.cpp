#include "engine/games/draughts/rules.hpp"

#include <algorithm>

namespace boardlog::draughts {
namespace {

const char* in_words(std::size_t count) {
  constexpr std::array words{"one",    "two",    "three",           "four", "five",
                             "six",    "seven",  "eight",           "nine", "ten",
                             "eleven", "twelve", "more than twelve"};
  return words[std::min(count, words.size()) - 1];
}

/// Where the piece could go without capturing.
Squares steps_from(const Choices& kind, const State& state, Square from) {
  const Squares empty = kind.squares & ~state.occupied();
  const bool is_king = has(state.kings, from);
  Squares steps = 0;
  for (const int direction : directions) {
    if (!is_king && !is_forward(direction, state.to_move)) continue;
    for (Squares to = stepped(bit(from), direction) & empty; to != 0;
         to = is_king ? stepped(to, direction) & empty : 0)
      steps |= to;
  }
  return steps;
}

/// Whether the route passes the written stops in their order.
bool passes(const Route& route, std::span<const Square> written) {
  std::size_t matched = 0;
  for (const Square stop : route.stops()) {
    if (matched < written.size() && stop == written[matched]) ++matched;
  }
  return matched == written.size();
}

bool follows(const Route& route, std::span<const Square> written) {
  return route.from() == written.front() && route.to() == written.back() && passes(route, written);
}

[[gnu::cold]] Decision reject_step(const Choices& kind, const State& state, Square from,
                                   Square to) {
  if (has(state.occupied(), to)) return reject(rules::occupied, kind.name_of(to));
  const bool is_adjacent = std::ranges::count(directions, to - from) > 0;
  if (is_adjacent) return reject(rules::backward, kind.name_of(from));
  return reject(rules::no_path, kind.name_of(from), kind.name_of(to));
}

/// Why the written move is none of the legal captures.
[[gnu::cold]] Decision reject_capture(const Choices& kind, const State& state,
                                      const Captures& legal, std::span<const Square> stops) {
  const Route& best = *std::ranges::max_element(legal.routes(), {}, &Route::length);
  const auto point_to_best = [&](const Rule& rule) {
    return reject(rule, in_words(best.length - 1U), kind.name_of(best.from()));
  };
  Choices lax = kind;
  lax.must_take_most = false;
  const Captures own(lax, state, bit(stops.front()));
  if (std::ranges::any_of(own.routes(), [&](const Route& route) { return follows(route, stops); }))
    return point_to_best(rules::must_take_most);
  for (const Route& route : own.routes()) {
    if (route.to() == stops.back() || stops.front() == stops.back() || !passes(route, stops))
      continue;
    const auto stop = std::ranges::find(route.stops(), stops.back());
    return reject(rules::unfinished, kind.name_of(stop[0]), kind.name_of(stop[1]));
  }
  return point_to_best(rules::must_capture);
}

Decision decide_capture(const Choices& kind, const State& state, const Written& written,
                        Squares able) {
  const std::span<const Square> stops = written.stops();
  const Captures legal(kind, state, able);
  const Route* found = nullptr;
  bool is_ambiguous = false;
  for (const Route& route : legal.routes()) {
    if (!follows(route, stops) || (written.choice != 0 && legal.choice_of(route) != written.choice))
      continue;
    // A route that is written in full is that one, though a longer one may pass the same squares.
    const bool is_in_full = route.length == written.length;
    is_ambiguous =
        !is_in_full && (is_ambiguous || (found != nullptr && found->victims != route.victims));
    found = &route;
    if (is_in_full) break;
  }
  if (found == nullptr) return reject_capture(kind, state, legal, stops);
  const Ends ends{found->from(), found->to(), true, legal.choice_of(*found)};
  if (!is_ambiguous && ends.choice <= last_choice(kind)) return encode(kind, ends);
  return reject(is_ambiguous ? rules::ambiguous : rules::too_many, kind.name_of(ends.from),
                kind.name_of(ends.to));
}

Decision decide_stops(const Choices& kind, const State& state, const Written& written) {
  if (written.is_off_board) return reject(rules::off_board, kind.grid.range());
  const Square from = written.stops().front();
  const Square to = written.stops().back();
  if (!has(state.occupied(), from)) return reject(rules::empty_square, kind.name_of(from));
  if (!has(state.own(), from))
    return reject(rules::wrong_side, name_of(state.to_move), kind.name_of(from));
  if (const Squares able = capturers(kind, state); able != 0)
    return decide_capture(kind, state, written, able);
  if (written.length > 2 || written.choice != 0)
    return reject(rules::no_path, kind.name_of(from), kind.name_of(to));
  if (!has(steps_from(kind, state, from), to)) return reject_step(kind, state, from, to);
  return encode(kind, {from, to});
}

/// The same move, from a square that is named in full.
Written leaving(Square from, Written written) {
  written.squares[0] = from;
  written.names_only_a_file = false;
  return written;
}

Decision decide_from_file(const Choices& kind, const State& state, const Written& written) {
  if (written.is_off_board) return reject(rules::off_board, kind.grid.range());
  Decision found = reject(rules::none_on_file, kind.name_of(written.stops().back()));
  std::optional<Square> mover;
  for (Squares pieces = state.own(); pieces != 0; pieces &= pieces - 1) {
    const Square from = first_of(pieces);
    if (column_of(from) != column_of(written.squares[0])) continue;
    const Decision move = decide_stops(kind, state, leaving(from, written));
    if (!move && !move.error().breaks(rules::ambiguous)) continue;
    if (mover) return reject(rules::two_on_file, kind.name_of(*mover), kind.name_of(from));
    mover = from;
    found = move;
  }
  return found;
}

}  // namespace

Decision decide(const Choices& kind, const State& state, const Written& written) {
  const Decision decision = written.names_only_a_file ? decide_from_file(kind, state, written)
                                                      : decide_stops(kind, state, written);
  if (!decision && !written.is_off_board && !can_move(kind, state))
    return reject(rules::game_over, name_of(state.to_move));
  return decision;
}

State reduce(const Choices& kind, State state, Move move) {
  const Ends ends = decode(kind, move);
  bool is_king =
      has(state.kings, ends.from) || has(kind.crowning_rows[index_of(state.to_move)], ends.to);
  Squares vacated = bit(ends.from);
  if (ends.captures) {
    const Captures captures(kind, state, bit(ends.from));
    const Route& route = captures.route_of(ends);
    vacated |= route.victims;
    is_king = route.ends_as_king;
  }
  for (Squares& pieces : state.pieces) pieces &= ~vacated;
  state.pieces[index_of(state.to_move)] |= bit(ends.to);
  state.kings = (state.kings & ~vacated) | (is_king ? bit(ends.to) : 0);
  state.to_move = opponent(state.to_move);
  return state;
}

std::vector<Move> legal_moves(const Choices& kind, const State& state) {
  std::vector<Move> moves;
  const Captures captures(kind, state, capturers(kind, state));
  for (const Route& route : captures.routes()) {
    const Ends ends{route.from(), route.to(), true, captures.choice_of(route)};
    if (ends.choice <= last_choice(kind) && (moves.empty() || moves.back() != encode(kind, ends)))
      moves.push_back(encode(kind, ends));
  }
  for (Squares pieces = moves.empty() ? state.own() : 0; pieces != 0; pieces &= pieces - 1) {
    const Square from = first_of(pieces);
    for (Squares steps = steps_from(kind, state, from); steps != 0; steps &= steps - 1)
      moves.push_back(encode(kind, {from, first_of(steps)}));
  }
  return moves;
}

bool can_move(const Choices& kind, const State& state) {
  for (Squares pieces = state.own(); pieces != 0; pieces &= pieces - 1) {
    if (steps_from(kind, state, first_of(pieces)) != 0) return true;
  }
  return capturers(kind, state) != 0;
}

bool fits(const Choices& kind, const State& state, const Written& written, Move move) {
  const Ends ends = decode(kind, move);
  if (written.names_only_a_file) {
    return column_of(ends.from) == column_of(written.squares[0]) &&
           fits(kind, state, leaving(ends.from, written), move);
  }
  if (written.is_off_board || ends.from != written.stops().front() ||
      ends.to != written.stops().back())
    return false;
  return (written.length == 2 && written.choice == 0) || decide(kind, state, written) == move;
}

std::vector<Move> all_moves(const Choices& kind) {
  std::vector<Move> moves;
  for (Squares origins = kind.squares; origins != 0; origins &= origins - 1) {
    const Square from = first_of(origins);
    const State lone_king{{bit(from), 0}, bit(from)};
    for (Squares steps = steps_from(kind, lone_king, from); steps != 0; steps &= steps - 1)
      moves.push_back(encode(kind, {from, first_of(steps)}));
  }
  const unsigned captures = (last_choice(kind) + 1) * kind.grid.places() * kind.grid.places();
  for (unsigned n = 0; n < captures; ++n) moves.push_back(move_from_code(first_capture_code + n));
  return moves;
}

}  // namespace boardlog::draughts
