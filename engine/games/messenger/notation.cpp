#include <fmt/core.h>

#include "engine/games/messenger/messenger.hpp"
#include "engine/text/ascii.hpp"
#include "engine/text/unicode.hpp"

namespace boardlog::messenger {

using namespace chessboard;

namespace {

/// Takes a letter and a number. "e9" is read too: the rules call it illegal, not unreadable.
bool take_square(std::string_view& text, std::optional<Square>& square) {
  if (text.empty() || !is_letter(text[0])) return false;
  const int file = to_lower(text[0]) - 'a';
  text.remove_prefix(1);
  const std::string_view digits = take_while(text, is_digit);
  if (digits.empty() || digits.size() > 2) return false;
  const int rank = parse_number<int>(digits).value_or(0) - 1;
  if (is_on_board(file, rank)) square = square_at(file, rank);
  return true;
}

OrRejection<Messenger::Written> read_plain(std::string_view text) {
  Messenger::Written written;
  text = trim(text);
  if (take_square(text, written.from)) {
    take_while(text, is_blank);
    const bool x_is_a_sign = text.size() > 1 && to_lower(text[0]) == 'x' && !is_digit(text[1]);
    if (x_is_a_sign || text.starts_with('-') || text.starts_with(',')) text.remove_prefix(1);
    take_while(text, is_blank);
    if (take_square(text, written.to) && text.empty()) return written;
  }
  return reject(unreadable_move, "e2 e4");
}

std::string list_pieces(const Board& board, Bitboard squares) {
  std::string list;
  for (const Square square : Each{squares}) {
    list += fmt::format("{}the {} on {}", list.empty() ? "" : " and ",
                        piece_set.name(board.piece_on(square)), name_of(square));
  }
  return list;
}

}  // namespace

OrRejection<Messenger::Written> Messenger::read(std::string_view text) {
  return all_ascii(text) ? read_plain(text) : read_plain(plain_notation(text));
}

std::string Messenger::spell(Move move) {
  return std::string(name_of(from_of(move))) + name_of(to_of(move));
}

std::string Messenger::notate(const State& /*state*/, Move move) {
  return std::string(name_of(from_of(move))) + ' ' + name_of(to_of(move));
}

std::string Messenger::describe(const State& state, Move move) {
  const Board& before = state.board;
  const Board after = reduce(state, move).board;
  const Square to = to_of(move);
  std::string text = fmt::format("{} to {}", piece_set.name(after.piece_on(to)), name_of(to));
  if (has(before.occupied(), to)) {
    text += fmt::format(", took the {}", piece_set.name(before.piece_on(to)));
  }
  const Bitboard was_frozen = frozen_pieces(before) & ~bit(to);
  const Bitboard is_frozen = frozen_pieces(after);
  if (const Bitboard caught = is_frozen & ~was_frozen & ~bit(to); caught != 0) {
    text += ", froze " + list_pieces(after, caught);
  }
  if (const Bitboard freed = was_frozen & ~is_frozen; freed != 0) {
    text += ", freed " + list_pieces(after, freed);
  }
  if (has(is_frozen, to)) text += ", is frozen there";
  if (loser(after)) text += ", won the game";
  return text;
}

std::string Messenger::to_fen(const State& state) {
  return write_placement(state.board, piece_set) + (state.to_move == white ? " w" : " b");
}

Result<State> Messenger::from_fen(std::string_view text) {
  const auto board = read_placement(take_word(text), piece_set);
  if (!board) return tl::unexpected(board.error());
  const auto side = read_side(take_word(text));
  if (!side) return tl::unexpected(side.error());
  if (!trim(text).empty()) return refuse("it must end after the side to move");
  if (has_several(board->of(white, Piece::king)) || has_several(board->of(black, Piece::king))) {
    return refuse("a side has more than one king");
  }
  if (board->of(Piece::king) == 0) return refuse("neither side has a king");
  return State{*board, *side};
}

}  // namespace boardlog::messenger
