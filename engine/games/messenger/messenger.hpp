#pragma once

// Messenger Chess. Messengers stand where bishops would; they never capture, and freeze the enemy
// pieces beside them. There is no check, castling, en passant or promotion. Capturing a king ends
// the game, so a position that lacks a king is a finished one.

#include "engine/core/game.hpp"
#include "engine/games/chessboard/diagram.hpp"

namespace boardlog::messenger {

using chessboard::Bitboard;
using chessboard::Board;
using chessboard::Piece;
using chessboard::Square;

namespace rules {
inline constexpr Rule game_over{"move after the end", "the game ended when {}'s king was taken"};
inline constexpr Rule off_board{off_the_board, "the move leaves the board, which is a1 to h8"};
inline constexpr Rule empty_square{"empty square", "there is no piece on {}"};
inline constexpr Rule wrong_side{"wrong side", "it is {}'s turn, and the {} on {} is not theirs"};
inline constexpr Rule same_square{"same square", "the {} on {} must move to another square"};
inline constexpr Rule frozen{"frozen piece", "the {} on {} is frozen by the messenger on {}"};
inline constexpr Rule own_piece{"own piece in the way", "{} already holds a friendly {}"};
inline constexpr Rule messenger_captures{"messenger captures",
                                         "a messenger never captures, and {} is occupied"};
inline constexpr Rule blocked{"path blocked", "the {} on {} is blocked by the piece on {}"};
inline constexpr Rule wrong_way{"not how the piece moves", "a {} cannot move from {} to {}"};
}  // namespace rules

inline constexpr Piece messenger_piece = Piece::bishop;
extern const chessboard::PieceSet piece_set;

struct State {
  Board board;
  Side to_move = chessboard::white;

  bool operator==(const State&) const = default;

  static constexpr int snapshot_version = 1;
  template <class Archive>
  void serialize(Archive& archive, unsigned /*version*/) {
    for (Bitboard& plane : board.planes) archive& plane;
    archive& to_move;
  }
};

/// The pieces of both sides that stand beside an enemy messenger.
Bitboard frozen_pieces(const Board& board);
/// The side whose king has been taken.
std::optional<Side> loser(const Board& board);

struct Messenger {
  using State = messenger::State;
  /// A square is missing when the text names one off the board.
  struct Written {
    std::optional<Square> from;
    std::optional<Square> to;
  };

  static constexpr GameInfo info{
      .name = "messenger",
      .title = "Messenger Chess",
      .sides = {"White", "Black"},
      .has_contest_log = true,
      .illegal_answer = "Error\n",
      .key =
          "Messengers stand where bishops would, and never capture.\n"
          "A piece beside an enemy messenger is frozen: it cannot move.\n"
          "There is no check. Taking the king ends the game."};

  static constexpr State start() { return {chessboard::opening_array()}; }
  static Decision decide(const State& state, const Written& written);
  static constexpr State reduce(State state, Move move) {
    state.board.move(chessboard::from_of(move), chessboard::to_of(move));
    state.to_move = opponent(state.to_move);
    return state;
  }
  static std::vector<Move> legal_moves(const State& state);
  static std::optional<Turn> turn(const State& state) { return Turn{1, state.to_move}; }
  static std::array<std::uint64_t, 5> identity(const State& state) {
    const auto& planes = state.board.planes;
    return {planes[0], planes[1], planes[2], planes[3], index_of(state.to_move)};
  }

  static OrRejection<Written> read(std::string_view text);
  static std::string spell(Move move);
  static std::vector<Move> all_moves() { return chessboard::all_plain_moves(); }
  static std::string notate(const State& state, Move move);
  static std::string describe(const State& state, Move move);
  static std::string to_fen(const State& state);
  static Result<State> from_fen(std::string_view text);

  static constexpr std::string_view piece_letters = "PNMRQKpnmrqk";
  static std::uint64_t pieces(const State& state, unsigned letter) {
    return pieces_of_letter(state.board, letter);
  }
  static unsigned bit_of_cell(unsigned cell) { return cell; }
  static bool fits(const State& /*state*/, const Written& written, Move move) {
    return written.from == chessboard::from_of(move) && written.to == chessboard::to_of(move);
  }

  static Picture draw(const State& state, std::optional<Move> last_move);
  static std::vector<std::size_t> touches(const State& state, Move move);
  static std::string arrange(const Arrangement& pieces);
  static std::string judge(const State& start, const State& state);
};

}  // namespace boardlog::messenger
