#pragma once

// Standard chess, by the FIDE rules of movement. A record may go on past a draw that could have
// been claimed. Marks for capture and check are read but not held against a move.

#include "engine/core/game.hpp"
#include "engine/games/chess/castling.hpp"
#include "engine/games/chess/obvious_move.hpp"
#include "engine/games/chess/placement.hpp"
#include "engine/games/chess/state.hpp"
#include "engine/games/chessboard/diagram.hpp"

namespace boardlog::chess {

namespace rules {
inline constexpr Rule game_over{"move after the end", "the game has ended in {}"};
inline constexpr Rule no_mover{"no piece can make the move", "no {} of {}'s can move to {}"};
inline constexpr Rule not_from_there{"no piece can make the move",
                                     "the {} that can move to {} stands on {}"};
inline constexpr Rule empty_square{"no piece can make the move", "{} has no piece on {}"};
inline constexpr Rule king_in_check{"king left in check",
                                    "it leaves {}'s king in check from the {} on {}"};
inline constexpr Rule ambiguous{ambiguity,
                                "it is ambiguous: the {}s on {} and {} can both make it"};
inline constexpr Rule must_promote{"promotion", "a pawn that reaches {} must name what it becomes"};
inline constexpr Rule cannot_promote{"promotion",
                                     "only a pawn that reaches the last rank is promoted"};
inline constexpr Rule castling_right{"castling", "{} may no longer castle on that side"};
inline constexpr Rule castling_blocked{"castling", "castling is blocked by the piece on {}"};
inline constexpr Rule castling_attacked{
    "castling", "the king may not castle out of, through or into check, and {} is attacked"};
inline constexpr Rule passes_in_check{"null move in check", "{} is in check, and may not pass"};
inline constexpr Rule foreign_letter{
    "foreign piece letter",
    "the piece letter is not English; name the language, as in ‹pieces› de"};
}  // namespace rules

extern const chessboard::PieceSet piece_set;

struct Chess {
  using State = chess::State;
  using Placement = chess::Placement;
  /// What a move's text says, in short or long algebraic notation.
  struct Written {
    Bitboard from = ~Bitboard{0};  ///< Narrowed by each file or rank that is named.
    Bitboard to = 0;               ///< One square, or a whole file in "exd".
    Piece piece = Piece::none;     ///< None when only squares are given.
    Piece promotion = Piece::none;
    Wing castling = Wing::none;
    bool passes = false;
  };

  static constexpr GameInfo info{.name = "chess",
                                 .title = "Chess",
                                 .sides = {"White", "Black"},
                                 .archive_format = "pgn",
                                 .has_piece_letters = true,
                                 .uci_setup = ""};
  static constexpr Move null_move = chess::null_move;

  static constexpr State start() {
    return {.board = chessboard::opening_array(),
            .castling_rooks = chessboard::opening_array().of(Piece::rook)};
  }
  static Decision decide(const State& state, const Written& written) {
    if (const auto move = obvious_move(state, written)) return *move;
    return decide_fully(state, written);
  }
  static Decision decide_fully(const State& state, const Written& written);
  static State reduce(const State& state, Move move) { return after_move(state, move); }
  static std::size_t play_obvious(State& state, Placement& placement,
                                  std::span<const std::string_view> texts, Move* moves);
  static std::vector<Move> legal_moves(const State& state);
  static Outcome outcome(const State& state);

  static std::optional<Turn> turn(const State& state) { return Turn{state.pair, state.to_move}; }
  static std::array<std::uint64_t, 5> identity(const State& state) {
    // Corners, squares passed over and b1 are all different bits, so one word holds them.
    const auto& planes = state.board.planes;
    return {planes[0], planes[1], planes[2], planes[3],
            state.castling_rooks | state.en_passant | index_of(state.to_move) << 1U};
  }

  static OrRejection<Written> read(std::string_view text);
  static std::string spell(Move move);
  static std::vector<Move> all_moves();
  static std::string notate(const State& state, Move move);
  static std::string describe(const State& state, Move move);
  static std::string to_fen(const State& state);
  static Result<State> from_fen(std::string_view text);
  static std::vector<State> readings(std::string_view fen);
  static std::optional<Tag> foreign_tag(const Tags& tags);
  static bool signals_result(std::string_view move);

  static std::vector<double> score_moves(const State& state, std::span<const Move> moves,
                                         std::optional<Move> last_move);
  static double result_cost(const State& state, Outcome outcome);

  static constexpr std::string_view piece_letters = "PNBRQKpnbrqk";
  static std::uint64_t pieces(const State& state, unsigned letter) {
    return pieces_of_letter(state.board, letter);
  }
  static unsigned bit_of_cell(unsigned cell) { return cell; }
  static bool fits(const State& state, const Written& written, Move move);
  static std::vector<NamedPattern> patterns();
  static Phase phase(const State& state);
  /// The pawns that are still at home.
  static std::uint16_t anchors(const State& state) {
    const Bitboard pawns = state.board.of(Piece::pawn);
    const Bitboard blacks = state.board.planes[3];
    return static_cast<std::uint16_t>(((pawns & ~blacks) >> 8U & 0xFFU) |
                                      ((pawns & blacks) >> 40U & 0xFF00U));
  }
  static std::uint16_t anchors_lifted(Move move) {
    const Bitboard ends = bit(chessboard::from_of(move)) | bit(chessboard::to_of(move));
    return static_cast<std::uint16_t>((ends >> 8U & 0xFFU) | (ends >> 40U & 0xFF00U));
  }
  static bool promotes(Move move) { return chessboard::promotion_of(move) != Piece::none; }
  static std::vector<Landmark> landmarks();
  static std::uint32_t landmarks_met(const State& start, std::span<const Move> moves);

  static Picture draw(const State& state, std::optional<Move> last_move);
  static std::vector<std::size_t> touches(const State& state, Move move);
  static std::string arrange(const Arrangement& pieces);
  static std::string judge(const State& start, const State& state);

 protected:
  [[gnu::always_inline]] static std::optional<Move> obvious_move(const State& state,
                                                                 const Written& written) {
    if (written.promotion != Piece::none || written.to == 0 || chessboard::has_several(written.to))
      return std::nullopt;
    return chess::obvious_move(state, written.piece, written.from,
                               chessboard::first_of(written.to));
  }
  /// These give castling as the king's move onto its rook.
  static Decision decide_any(const State& state, const Written& written);
  static std::vector<Move> any_legal_moves(const State& state);
};

inline bool is_in_check(const State& state) { return checkers_of(state.board, state.to_move) != 0; }
bool can_move(const State& state);

}  // namespace boardlog::chess
