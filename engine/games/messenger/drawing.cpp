#include <algorithm>

#include <fmt/core.h>

#include "engine/games/chessboard/figures.hpp"
#include "engine/games/messenger/messenger.hpp"
#include "engine/text/ascii.hpp"

namespace boardlog::messenger {

using namespace chessboard;

namespace {

/// A sealed letter on a stand.
constexpr Silhouette messenger_figure{"messenger",
                                      "M23 24h54v36H57c0 9 6 15 18 16v9H25v-9c12-1 18-7 18-16H23z",
                                      "M28 29l22 17 22-17M28 55l14-13M72 55L58 42M34 77h32"};

}  // namespace

constinit const PieceSet piece_set{".PNMRQK",
                                   {nullptr, &figures::pawn, &figures::knight, &messenger_figure,
                                    &figures::rook, &figures::queen, &figures::king}};

Picture Messenger::draw(const State& state, std::optional<Move> last_move) {
  Picture picture = draw_board(state.board, piece_set, last_move, frozen_pieces(state.board));
  const auto lost = loser(state.board);
  picture.status = lost ? fmt::format("{} has taken the king and won", name_of(opponent(*lost)))
                        : fmt::format("{} to move", name_of(state.to_move));
  return picture;
}

std::vector<std::size_t> Messenger::touches(const State& /*state*/, Move move) {
  return {index_of(from_of(move)), index_of(to_of(move))};
}

std::string Messenger::arrange(const Arrangement& pieces) {
  return write_arrangement(pieces, piece_set);
}

std::string Messenger::judge(const State& /*start*/, const State& state) {
  std::string text = write_ranks(state.board, piece_set);
  std::ranges::transform(text, text.begin(), to_upper);
  return text;
}

}  // namespace boardlog::messenger
