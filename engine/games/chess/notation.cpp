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
[[gnu::noinline]] std::string_view distinction(const State& state, Square from, Square to) {
  const Bitboard others = movers_to(state, state.board.piece_on(from), to) & ~bit(from);
  const Bitboard rivals = safe_movers(state, others, to);
  const std::string_view name = name_of(from);
  if (rivals == 0) return {};
  if ((rivals & file_squares(file_of(from))) == 0) return name.substr(0, 1);
  if ((rivals & rank_squares(rank_of(from))) == 0) return name.substr(1);
  return name;
}

/// A move's text. No processor could predict its shape, so each character is written, and then
/// kept or not without a branch.
class MoveText {
 public:
  void add(char c, bool is_kept = true) {
    letters_[size_] = c;
    size_ += is_kept ? 1 : 0;
  }
  void add(std::string_view text) {
    for (const char c : text) add(c);
  }
  [[nodiscard]] std::string text() const { return {letters_.data(), size_}; }

 private:
  std::array<char, 8> letters_{};
  std::size_t size_ = 0;
};

void add_plain_move(const State& state, Move move, MoveText& text) {
  const Square from = from_of(move);
  const Square to = to_of(move);
  const Piece piece = state.board.piece_on(from);
  const Bitboard is_pawn = when(piece == Piece::pawn);
  const bool takes = has(state.board.occupied() | (state.en_passant & is_pawn), to);
  text.add(letter_of(piece), is_pawn == 0);
  const Bitboard in_line = origins[0][index_of(piece)][0][index_of(to)] & ~bit(from) & ~is_pawn;
  if ((in_line & state.board.of(state.to_move, piece)) != 0) text.add(distinction(state, from, to));
  text.add(static_cast<char>('a' + file_of(from)), (is_pawn & when(takes)) != 0);
  text.add('x', takes);
  text.add(static_cast<char>('a' + file_of(to)));
  text.add(static_cast<char>('1' + rank_of(to)));
  if (promotion_of(move) == Piece::none) return;
  text.add('=');
  text.add(letter_of(promotion_of(move)));
}

/// False for most moves that give no check, without making them: the enemy king can see neither
/// where the piece arrives nor where it left. The move must not be castling.
bool may_give_check(const State& state, Move move) {
  const Board& board = state.board;
  const Square from = from_of(move);
  const Square to = to_of(move);
  const Side enemy = opponent(state.to_move);
  const Square king = first_of(board.of(enemy, Piece::king));
  const Bitboard others = board.occupied() & ~bit(from);
  const auto sees = [&](Piece piece, Square square) {
    return origins[0][index_of(piece)][1][index_of(king)] & bit(square) &
           when((between(king, square) & others) == 0);
  };
  const Bitboard doubts = sees(board.piece_on(from), to) | sees(Piece::queen, from) |
                          ((pawn_captures(enemy, king) | state.en_passant) & bit(to));
  return (doubts | index_of(promotion_of(move))) != 0;
}

/// Most checks are met by a step of the king, which is quicker to find than any move at all.
bool is_mate(const State& state) {
  const Bitboard own = state.board.of(state.to_move);
  const Square king = first_of(own & state.board.of(Piece::king));
  for (const Square to : Each{reach.king[index_of(king)] & ~own}) {
    if (checkers_after(state, king, to) == 0) return false;
  }
  return !can_move(state);
}

}  // namespace

std::string Chess::spell(Move move) {
  if (move == null_move) return "--";
  const char* from = name_of(from_of(move));
  const char* to = name_of(to_of(move));
  std::string text{from[0], from[1], to[0], to[1]};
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
  MoveText text;
  bool may_check = true;
  if (move == null_move) {
    text.add("--");
  } else if (const Wing wing = wing_of(state, move); wing != Wing::none) {
    text.add(wing == Wing::kingside ? "O-O" : "O-O-O");
  } else {
    add_plain_move(state, move, text);
    may_check = may_give_check(state, move);
  }
  if (may_check) {
    if (const State next = after_any_move(state, move); is_in_check(next))
      text.add(is_mate(next) ? '#' : '+');
  }
  return text.text();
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
