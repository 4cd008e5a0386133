#include <fmt/core.h>

#include "engine/games/chess/chess.hpp"
#include "engine/text/ascii.hpp"

namespace boardlog::chess {

using namespace chessboard;

namespace {

char letter_of(Piece piece) { return piece_set.letters[index_of(piece)]; }

bool takes_en_passant(const State& state, Move move) {
  return state.board.piece_on(from_of(move)) == Piece::pawn && has(state.en_passant, to_of(move));
}

/// As little of the origin as tells the move from those of like pieces.
std::string_view distinction(const State& state, Square from, Square to) {
  const Bitboard others = movers_to(state, state.board.piece_on(from), to) & ~bit(from);
  const Bitboard rivals = safe_movers(state, others, to);
  const std::string_view name = name_of(from);
  if (rivals == 0) return {};
  if ((rivals & file_squares(file_of(from))) == 0) return name.substr(0, 1);
  if ((rivals & rank_squares(rank_of(from))) == 0) return name.substr(1);
  return name;
}

std::string notate_without_check(const State& state, Move move) {
  if (move == null_move) return "--";
  if (const Wing wing = wing_of(state, move); wing != Wing::none) {
    return wing == Wing::kingside ? "O-O" : "O-O-O";
  }
  const Square from = from_of(move);
  const Square to = to_of(move);
  const Piece piece = state.board.piece_on(from);
  const bool takes = has(state.board.occupied(), to) || takes_en_passant(state, move);
  std::string text;
  if (piece != Piece::pawn) {
    text += letter_of(piece);
    text += distinction(state, from, to);
  } else if (takes) {
    text += name_of(from)[0];
  }
  if (takes) text += 'x';
  text += name_of(to);
  if (promotion_of(move) != Piece::none) text += {'=', letter_of(promotion_of(move))};
  return text;
}

}  // namespace

std::string Chess::spell(Move move) {
  if (move == null_move) return "--";
  std::string text = std::string(name_of(from_of(move))) + name_of(to_of(move));
  if (promotion_of(move) != Piece::none) text += to_lower(letter_of(promotion_of(move)));
  return text;
}

bool Chess::fits(const State& state, const Written& written, Move move) {
  if (written.passes || move == null_move) return written.passes && move == null_move;
  if (written.castling != Wing::none) return wing_of(state, move) == written.castling;
  if (!has(written.to, to_of(move)) || !has(written.from, from_of(move))) return false;
  const bool is_its_piece =
      written.piece == state.board.piece_on(from_of(move)) && wing_of(state, move) == Wing::none;
  return (is_its_piece || written.piece == Piece::none) &&
         (written.promotion == Piece::none || written.promotion == promotion_of(move));
}

std::string Chess::notate(const State& state, Move move) {
  std::string text = notate_without_check(state, move);
  if (const State next = after_any_move(state, move); is_in_check(next))
    text += can_move(next) ? '+' : '#';
  return text;
}

std::string Chess::describe(const State& state, Move move) {
  if (move == null_move) return "passed";
  const Square from = from_of(move);
  const Square to = to_of(move);
  std::string text = fmt::format("{} from {} to {}", piece_set.name(state.board.piece_on(from)),
                                 name_of(from), name_of(to));
  if (const Wing wing = wing_of(state, move); wing != Wing::none) {
    text = wing == Wing::kingside ? "castled kingside" : "castled queenside";
  } else if (has(state.board.occupied(), to)) {
    text += fmt::format(", took the {}", piece_set.name(state.board.piece_on(to)));
  }
  if (takes_en_passant(state, move)) text += ", took the pawn en passant";
  if (promotion_of(move) != Piece::none) {
    text += fmt::format(", promoted to a {}", piece_set.name(promotion_of(move)));
  }
  const State next = after_any_move(state, move);
  if (!can_move(next)) return text + (is_in_check(next) ? ", checkmate" : ", stalemate");
  return is_in_check(next) ? text + ", check" : text;
}

}  // namespace boardlog::chess
