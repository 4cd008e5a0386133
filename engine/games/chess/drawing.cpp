#include <fmt/core.h>

#include "engine/games/chess/chess.hpp"
#include "engine/games/chessboard/figures.hpp"
#include "engine/text/ascii.hpp"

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

std::vector<std::size_t> Chess::touches(const State& /*state*/, Move move) {
  if (move == null_move) return {};
  return {index_of(from_of(move)), index_of(to_of(move))};
}

std::string Chess::arrange(const Arrangement& pieces) {
  // A king and a rook that stand at home are taken not to have moved.
  const auto has_on = [&](Side side, int file, char letter) {
    return pieces.letters[index_of(square_at(file, relative_rank(side, 0)))].starts_with(
        side == white ? letter : to_lower(letter));
  };
  std::string rights;
  for (const Side side : {white, black}) {
    if (!has_on(side, 4, 'K')) continue;
    if (has_on(side, 7, 'R')) rights += side == white ? 'K' : 'k';
    if (has_on(side, 0, 'R')) rights += side == white ? 'Q' : 'q';
  }
  return fmt::format("{} {} - 0 1", write_arrangement(pieces, piece_set),
                     rights.empty() ? "-" : rights);
}

std::string Chess::judge(const State& /*start*/, const State& state) {
  return write_ranks(state.board, piece_set);
}

}  // namespace boardlog::chess
