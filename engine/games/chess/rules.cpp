#include <algorithm>

#include "engine/games/chess/chess.hpp"

namespace boardlog::chess {

using namespace chessboard;
using Written = Chess::Written;

namespace {

constexpr Bitboard last_ranks = rank_squares(0) | rank_squares(7);
constexpr std::array promotions{Piece::queen, Piece::rook, Piece::bishop, Piece::knight};

/// Castling written by squares: the king onto its rook, or two squares or more to where it ends.
Wing wing_by_squares(const State& state, Square king, Square to) {
  const Side side = state.to_move;
  for (const Wing wing : {Wing::kingside, Wing::queenside}) {
    const Bitboard squares = wing_squares(state.board, side, wing);
    if (has(squares & state.castling_rooks, to)) return wing;
    if (to == castled_king(side, wing) && has(squares, to) && between(king, to) != 0) return wing;
  }
  return Wing::none;
}

/// With castling as the king's move of two squares.
Move in_standard_code(const State& state, Move move) {
  const Wing wing = wing_of(state, move);
  return wing == Wing::none ? move : make_move(from_of(move), castled_king(state.to_move, wing));
}

/// Why none of the pieces that the text allows can go to `to`.
[[gnu::cold, gnu::noinline]] Decision reject_move(const State& state, Piece piece, Bitboard allowed,
                                                  Square to) {
  if (!can_move(state)) {
    return reject(rules::game_over, is_in_check(state) ? "checkmate" : "stalemate");
  }
  const char* side = name_of(state.to_move);
  const Bitboard movers = movers_to(state, piece, to);
  if (movers == 0) return reject(rules::no_mover, piece_set.name(piece), side, name_of(to));
  if ((movers & allowed) == 0) {
    return reject(rules::not_from_there, piece_set.name(piece), name_of(to),
                  name_of(first_of(movers)));
  }
  const Square checker = first_of(checkers_after(state, first_of(movers & allowed), to));
  return reject(rules::king_in_check, side, piece_set.name(state.board.piece_on(checker)),
                name_of(checker));
}

/// Works back from the target square, which is far cheaper than listing every move.
Decision decide_to(const State& state, const Written& written, Piece piece, Square to) {
  const Bitboard movers = safe_movers(state, movers_to(state, piece, to) & written.from, to);
  if (movers == 0) return reject_move(state, piece, written.from, to);
  if (has_several(movers)) {
    return reject(rules::ambiguous, piece_set.name(piece), name_of(first_of(movers)),
                  name_of(first_of(movers & (movers - 1))));
  }
  const bool promotes = has(last_ranks & when(piece == Piece::pawn), to);
  if (promotes != (written.promotion != Piece::none)) {
    return reject(promotes ? rules::must_promote : rules::cannot_promote, name_of(to));
  }
  return make_move(first_of(movers), to, written.promotion);
}

/// "exd": a pawn's capture that names no rank.
Decision decide_by_files(const State& state, const Written& written) {
  Bitboard targets = 0;
  Bitboard takers = 0;
  for (const Square to : Each{written.to}) {
    const Bitboard movers =
        safe_movers(state, movers_to(state, Piece::pawn, to) & written.from, to);
    takers |= movers;
    targets |= movers != 0 ? bit(to) : 0;
  }
  if (takers == 0) return reject(rules::no_mover, "pawn", name_of(state.to_move), "that file");
  if (has_several(takers)) {
    return reject(rules::ambiguous, "pawn", name_of(first_of(takers)),
                  name_of(first_of(takers & (takers - 1))));
  }
  return decide_to(state, written, Piece::pawn, first_of(targets));
}

/// Calls `stop_at(from, to)` for each legal move but castling, until it returns true.
template <class Visitor>
bool any_plain_move(const State& state, Visitor stop_at) {
  for (const Square from : Each{state.board.of(state.to_move)}) {
    Bitboard targets = destinations(state.board, from);
    if (state.board.piece_on(from) == Piece::pawn) {
      targets |= pawn_captures(state.to_move, from) & state.en_passant;
    }
    for (const Square to : Each{targets}) {
      if (checkers_after(state, from, to) == 0 && stop_at(from, to)) return true;
    }
  }
  return false;
}

void add_promotions(std::vector<Move>& moves, Square from, Square to) {
  for (const Piece piece : promotions) moves.push_back(make_move(from, to, piece));
}

}  // namespace

Bitboard en_passant_target(Board board, Side taker, Square passed) {
  const State offered{.board = board, .en_passant = bit(passed), .to_move = taker};
  const Bitboard takers = pawn_captures(opponent(taker), passed) & board.of(taker, Piece::pawn);
  return safe_movers(offered, takers, passed) != 0 ? bit(passed) : 0;
}

Decision Chess::decide_fully(const State& state, const Written& written) {
  return decide_any(state, written).map([&](Move move) { return in_standard_code(state, move); });
}

Decision Chess::decide_any(const State& state, const Written& written) {
  if (written.passes)
    return is_in_check(state) ? reject(rules::passes_in_check, name_of(state.to_move))
                              : Decision(null_move);
  if (written.castling != Wing::none) return decide_castling(state, written.castling);
  if (has_several(written.to)) return decide_by_files(state, written);

  Piece piece = written.piece;
  if (!has_several(written.from)) {
    const Square from = first_of(written.from);
    if (!has(state.board.of(state.to_move), from)) {
      return reject(rules::empty_square, name_of(state.to_move), name_of(from));
    }
    if (piece == Piece::none) piece = state.board.piece_on(from);
    const Wing wing =
        piece == Piece::king ? wing_by_squares(state, from, first_of(written.to)) : Wing::none;
    if (wing != Wing::none && written.promotion == Piece::none) return decide_castling(state, wing);
  }
  return decide_to(state, written, piece, first_of(written.to));
}

bool can_move(const State& state) {
  return any_plain_move(state, [](Square, Square) { return true; }) ||
         decide_castling(state, Wing::kingside) || decide_castling(state, Wing::queenside);
}

std::vector<Move> Chess::legal_moves(const State& state) {
  std::vector<Move> moves = any_legal_moves(state);
  // Castling comes last.
  for (Move& move : std::span(moves).last(std::min<std::size_t>(moves.size(), 2)))
    move = in_standard_code(state, move);
  return moves;
}

std::vector<Move> Chess::any_legal_moves(const State& state) {
  std::vector<Move> moves;
  moves.reserve(64);
  any_plain_move(state, [&](Square from, Square to) {
    if (has(last_ranks, to) && state.board.piece_on(from) == Piece::pawn) {
      add_promotions(moves, from, to);
    } else {
      moves.push_back(make_move(from, to));
    }
    return false;
  });
  for (const Wing wing : {Wing::kingside, Wing::queenside}) {
    if (const Decision castling = decide_castling(state, wing)) moves.push_back(*castling);
  }
  return moves;
}

Outcome Chess::outcome(const State& state) {
  if (can_move(state)) return Outcome::unknown;
  if (!is_in_check(state)) return Outcome::draw;
  return state.to_move == white ? Outcome::nil_one : Outcome::one_nil;
}

std::vector<Move> Chess::all_moves() {
  std::vector<Move> moves = all_plain_moves();
  moves.push_back(null_move);
  for (const Side side : {white, black}) {
    for (const Square from : Each{rank_squares(relative_rank(side, 6))}) {
      for (const Square to : Each{pawn_captures(side, from) | advanced(bit(from), side)}) {
        add_promotions(moves, from, to);
      }
    }
  }
  return moves;
}

}  // namespace boardlog::chess
