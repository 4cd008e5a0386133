#include <fmt/core.h>

#include "engine/games/checkers/checkers.hpp"

namespace boardlog::checkers {
namespace {

constexpr std::string_view disc = "M50 16a36 36 0 1 0 0 72a36 36 0 1 0 0-72z";
constexpr Figure man{"man", disc, "M50 28a24 24 0 1 0 0 48a24 24 0 1 0 0-48z"};
constexpr Figure king{"king", disc, "M34 66l-5-26 12 10 9-17 9 17 12-10-5 26zM35 60h30"};

std::string row_text(const State& state, int row) {
  std::string text;
  for (int column = 0; column < 8; ++column) {
    const Square square = square_at(row, column);
    text += square == Square::none ? '-' : state.letter_on(square);
  }
  return text;
}

}  // namespace

Picture Checkers::draw(const State& state, std::optional<Move> last_move) {
  Squares marked = 0;
  if (last_move) {
    for (const Square stop : path_of(*last_move).stops()) marked |= bit(stop);
  }
  Picture picture;
  picture.width = picture.height = 8;
  picture.legend = "b and w are men, B and W kings";
  for (int place = 0; place < 64; ++place) {
    const Square square = square_at(place / 8, place % 8);
    const bool is_dark = square != Square::none;
    if (has(state.occupied(), square)) {
      picture.pieces.push_back({.cell = picture.cells.size(),
                                .figure = has(state.kings, square) ? &king : &man,
                                .letter = state.letter_on(square),
                                .dark = has(state.of(black), square)});
    }
    picture.cells.push_back({.name = is_dark ? name_of(square) : "",
                             .x = place % 8,
                             .y = place / 8,
                             .ground = is_dark ? Picture::Ground::dark : Picture::Ground::light,
                             .labelled = is_dark,
                             .marked = has(marked, square)});
  }
  picture.status = legal_moves(state).empty()
                       ? fmt::format("{} has no move, and has lost", name_of(state.to_move))
                       : fmt::format("{} to move", name_of(state.to_move));
  return picture;
}

std::string Checkers::judge(const State& start, const State& state) {
  std::string text;
  for (int row = 0; row < 8; ++row)
    text += row_text(start, row) + ' ' + row_text(state, row) + '\n';
  return text;
}

}  // namespace boardlog::checkers
