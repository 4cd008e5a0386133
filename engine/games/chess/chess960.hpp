#pragma once

// Chess from a shuffled back rank. It differs from chess only in where castling may begin, and so
// in how castling is coded: as the king taking its own rook.

#include "engine/games/chess/chess.hpp"

namespace boardlog::chess {

struct Chess960 : Chess {
  static constexpr GameInfo info{.name = "chess960",
                                 .title = "Chess960",
                                 .sides = {"White", "Black"},
                                 .archive_format = "pgn",
                                 .archive_tag = {"Variant", "Chess960"},
                                 .has_piece_letters = true,
                                 .uci_setup = "setoption name UCI_Chess960 value true\n",
                                 .key = "To castle, move the king onto its own rook."};

  static Decision decide(const State& state, const Written& written) {
    if (const auto move = obvious_move(state, written)) return *move;
    return decide_any(state, written);
  }
  static State reduce(const State& state, Move move) { return after_any_move(state, move); }
  static std::vector<Move> legal_moves(const State& state) { return any_legal_moves(state); }
  static std::array<std::uint64_t, 5> identity(const State& state) {
    // No rook castles from the fourth rank and no pawn passes over it, so a4 can hold the side.
    const auto& planes = state.board.planes;
    return {planes[0], planes[1], planes[2], planes[3],
            state.castling_rooks | state.en_passant | index_of(state.to_move) << 24U};
  }

  static Result<State> from_fen(std::string_view text);
  static std::vector<State> readings(std::string_view fen);
  static std::optional<Tag> foreign_tag(const Tags& tags);
};

}  // namespace boardlog::chess
