#include <fmt/core.h>

#include "engine/games/chess/chess.hpp"
#include "engine/games/chessboard/figures.hpp"

namespace boardlog::chess {

using namespace chessboard;

namespace {

std::string status_of(const State& state) {
  const bool in_check = is_in_check(state);
  if (can_move(state)) {
    return fmt::format("{} to move{}", name_of(state.to_move), in_check ? ", in check" : "");
  }
  if (!in_check) return "Stalemate";
  return fmt::format("Checkmate: {} has won", name_of(opponent(state.to_move)));
}

}  // namespace

constinit const PieceSet piece_set{".PNBRQK",
                                   {nullptr, &figures::pawn, &figures::knight, &figures::bishop,
                                    &figures::rook, &figures::queen, &figures::king}};

Picture Chess::draw(const State& state, std::optional<Move> last_move) {
  Picture picture =
      draw_board(state.board, piece_set, last_move == null_move ? std::nullopt : last_move);
  picture.status = status_of(state);
  return picture;
}

std::string Chess::judge(const State& /*start*/, const State& state) {
  return write_ranks(state.board, piece_set);
}

}  // namespace boardlog::chess
