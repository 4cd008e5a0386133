

#include <algorithm>

#include <fmt/core.h>

#include "engine/games/chess/chess960.hpp"
#include "engine/text/ascii.hpp"
#include "engine/text/unicode.hpp"

namespace boardlog::chess {

using namespace chessboard;

namespace {

struct Right {
  char letter;
  Side side;
  Wing wing;
};
constexpr std::array<Right, 4> rights{{{'K', white, Wing::kingside},
                                       {'Q', white, Wing::queenside},
                                       {'k', black, Wing::kingside},
                                       {'q', black, Wing::queenside}}};

std::optional<std::string> placement_fault(const Board& board, Side to_move) {
  for (const Side side : {white, black}) {
    if (std::popcount(board.of(side, Piece::king)) != 1) {
      return fmt::format("{} must have exactly one king", name_of(side));
    }
  }
  if (const Bitboard pawns = board.of(Piece::pawn) & (rank_squares(0) | rank_squares(7));
      pawns != 0) {
    return fmt::format("a pawn cannot stand on {}", name_of(first_of(pawns)));
  }
  if (checkers_of(board, opponent(to_move)) != 0) {
    return fmt::format("{} is in check but not to move", name_of(opponent(to_move)));
  }
  return std::nullopt;
}

/// Set-up dialogs often leave "KQkq" on any position, so a right that cannot exist is dropped.
/// On a full back rank it means something else: the pieces were shuffled.
Result<Bitboard> read_castling_rights(std::string_view text, const Board& board) {
  Bitboard rooks = 0;
  if (text == "-") return rooks;
  for (const char letter : text) {
    const auto* right = std::ranges::find(rights, letter, &Right::letter);
    if (right == rights.end()) {
      const bool names_a_file = to_lower(letter) >= 'a' && to_lower(letter) <= 'h';
      return refuse(fmt::format("\"{}\" are not castling rights{}", excerpt(text),
                                names_a_file ? " of standard chess, but of chess960" : ""));
    }
    const Square rook = rook_home(right->side, right->wing);
    const Bitboard back_rank = rank_squares(rank_of(rook));
    if (has(board.of(right->side, Piece::rook), rook) &&
        has(board.of(right->side, Piece::king), home_square(right->side, king_file))) {
      rooks |= bit(rook);
    } else if ((board.of(right->side) & back_rank) == back_rank) {
      return refuse("castling from a shuffled back rank belongs to the game chess960");
    }
  }
  return rooks;
}

Bitboard rooks_on_wing(const Board& board, Right right) {
  return board.of(right.side, Piece::rook) & wing_squares(board, right.side, right.wing);
}

/// The rook that "K" or "Q" stands for: the outermost on that wing.
Bitboard outermost_rook(const Board& board, Right right) {
  const Bitboard rooks = rooks_on_wing(board, right);
  return right.wing == Wing::kingside ? std::bit_floor(rooks) : rooks & -rooks;
}

/// "KQkq", or the rooks' files, as in "HFhf".
Result<Bitboard> read_shuffled_rights(std::string_view text, const Board& board) {
  Bitboard rooks = 0;
  for (const char letter : text == "-" ? "" : text) {
    if (const auto* right = std::ranges::find(rights, letter, &Right::letter);
        right != rights.end()) {
      rooks |= outermost_rook(board, *right);
      continue;
    }
    const Side side = is_upper(letter) ? white : black;
    const int file = to_lower(letter) - 'a';
    const Bitboard wings =
        wing_squares(board, side, Wing::kingside) | wing_squares(board, side, Wing::queenside);
    if (!is_on_board(file, 0) || !has(board.of(side, Piece::rook) & wings, home_square(side, file)))
      return refuse(fmt::format("\"{}\" are not castling rights of this position", excerpt(text)));
    rooks |= bit(home_square(side, file));
  }
  for (const Right right : rights) {
    if (has_several(rooks & wing_squares(board, right.side, right.wing)))
      return refuse("two rooks cannot both castle on one side of their king");
  }
  return rooks;
}

bool read_en_passant(std::string_view text, State& state) {
  if (text.empty() || text == "-") return true;
  if (text.size() != 2 || !is_on_board(text[0] - 'a', text[1] - '1')) return false;
  const Square passed = square_at(text[0] - 'a', text[1] - '1');
  const Side mover = opponent(state.to_move);
  const Bitboard left_empty = bit(passed) | advanced(bit(passed), state.to_move);
  const bool pawn_has_passed =
      rank_of(passed) == relative_rank(mover, 2) && (state.board.occupied() & left_empty) == 0 &&
      (state.board.of(mover, Piece::pawn) & advanced(bit(passed), mover)) != 0;
  if (pawn_has_passed) state.en_passant = en_passant_target(state.board, state.to_move, passed);
  return true;
}

bool read_counter(std::string_view text, std::uint32_t& counter) {
  constexpr std::uint32_t highest = 100'000'000;
  if (text.empty() || text == "-") return true;
  counter = parse_number<std::uint32_t>(text).value_or(highest + 1);
  return counter <= highest;
}

Result<State> read_fen(std::string_view text, decltype(read_castling_rights) read_rights) {
  const auto board = read_placement(take_word(text), piece_set);
  if (!board) return tl::unexpected(board.error());
  const auto side = read_side(take_word(text));
  if (!side) return tl::unexpected(side.error());
  if (const auto fault = placement_fault(*board, *side)) return refuse(*fault);
  const std::string_view castling = take_word(text);
  if (castling.empty()) return refuse("the castling rights, or -, must follow the side to move");
  const auto rooks = read_rights(castling, *board);
  if (!rooks) return tl::unexpected(rooks.error());

  State state{.board = *board, .castling_rooks = *rooks, .to_move = *side};
  if (!read_en_passant(take_word(text), state)) return refuse("its en passant field is no square");
  if (!read_counter(take_word(text), state.quiet_moves) ||
      !read_counter(take_word(text), state.pair)) {
    return refuse("its move counters must be numbers");
  }
  if (!trim(text).empty()) return refuse("it has more than six fields");
  state.pair = std::max(state.pair, 1U);
  return state;
}

/// The rook that could have the right in standard chess.
Bitboard rook_at_home(const Board& board, Right right) {
  return read_castling_rights({&right.letter, 1}, board).value_or(0);
}

/// The squares on which a pawn could be taken, had it just passed over one.
Bitboard passable_squares(const State& state) {
  Bitboard squares = 0;
  for (const Square square : Each{rank_squares(relative_rank(opponent(state.to_move), 2))}) {
    State passed = state;
    read_en_passant(name_of(square), passed);
    squares |= passed.en_passant;
  }
  return squares;
}

std::vector<State> read_loosely(std::string_view text, decltype(read_castling_rights) read_rights,
                                decltype(rook_at_home) castlers) {
  int fields = 0;
  for (std::string_view rest = text; !take_word(rest).empty();) ++fields;
  const bool lacks_castling = fields == 2;
  const auto bare = read_fen(std::string(text) + (lacks_castling ? " -" : ""), read_rights);
  if (!bare) return {};
  std::vector<State> states{*bare};
  const auto allow_one_of = [&](Bitboard squares, Bitboard State::*held) {
    const std::vector<State> without = states;
    for (const Square square : Each{squares}) {
      for (const State& state : without) states.emplace_back(state).*held |= bit(square);
    }
  };
  if (lacks_castling) {
    for (const Right right : rights)
      allow_one_of(castlers(bare->board, right), &State::castling_rooks);
  }
  if (fields <= 3) allow_one_of(passable_squares(*bare), &State::en_passant);
  return states;
}

}  // namespace

std::string Chess::to_fen(const State& state) {
  std::string text = write_placement(state.board, piece_set);
  text += state.to_move == white ? " w " : " b ";
  for (const Right& right : rights) {
    const Bitboard rook =
        state.castling_rooks == 0
            ? 0
            : state.castling_rooks & wing_squares(state.board, right.side, right.wing);
    if (rook == 0) continue;
    const char file = name_of(first_of(rook))[0];
    const char named = right.side == white ? to_upper(file) : file;
    text += rook == outermost_rook(state.board, right) ? right.letter : named;
  }
  text += state.castling_rooks == 0 ? "- " : " ";
  text += state.en_passant == 0 ? "-" : name_of(first_of(state.en_passant));
  text.append(" ").append(std::to_string(state.quiet_moves));
  text.append(" ").append(std::to_string(state.pair));
  return text;
}

Result<State> Chess::from_fen(std::string_view text) {
  return read_fen(text, read_castling_rights);
}

Result<State> Chess960::from_fen(std::string_view text) {
  return read_fen(text, read_shuffled_rights);
}

std::vector<State> Chess::readings(std::string_view fen) {
  return read_loosely(fen, read_castling_rights, rook_at_home);
}

std::vector<State> Chess960::readings(std::string_view fen) {
  return read_loosely(fen, read_shuffled_rights, rooks_on_wing);
}

}  // namespace boardlog::chess
