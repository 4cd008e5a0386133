#include <fmt/core.h>

#include "engine/games/discs/setup.hpp"
#include "engine/text/ascii.hpp"

namespace boardlog::discs {
namespace {

constexpr std::string_view disc = "M50 16a36 36 0 1 0 0 72a36 36 0 1 0 0-72z";
constexpr Silhouette man{"man", disc, "M50 28a24 24 0 1 0 0 48a24 24 0 1 0 0-48z"};
constexpr Silhouette king{"king", disc, "M34 66l-5-26 12 10 9-17 9 17 12-10-5 26zM35 60h30"};

}  // namespace

char Setup::letter_on(Place place) const {
  if (holds(black, place)) return holds(kings, place) ? 'B' : 'b';
  if (holds(white, place)) return holds(kings, place) ? 'W' : 'w';
  return '.';
}

std::string row_text(Grid grid, const Setup& setup, unsigned row) {
  std::string text;
  for (unsigned column = 0; column < grid.size; ++column) {
    const auto place = grid.place_at(row, column);
    text += place ? setup.letter_on(*place) : '-';
  }
  return text;
}

Setup arranged(Grid grid, const Arrangement& pieces, bool is_whites_turn) {
  Setup setup{.is_whites_turn = is_whites_turn};
  for (Place place = 0; place < grid.places(); ++place) {
    for (const char letter : pieces.letters[grid.cell_of(place)]) {
      (to_lower(letter) == 'w' ? setup.white : setup.black) |= only(place);
      if (is_upper(letter)) setup.kings |= only(place);
    }
  }
  return setup;
}

Picture draw_board(Grid grid, const Setup& setup, Places marked, bool can_move) {
  Picture picture;
  picture.width = picture.height = static_cast<int>(grid.size);
  picture.legend = "b and w are men, B and W kings";
  picture.crowned = &king;
  if (grid.is_algebraic) {
    picture.column_labels = "abcdefgh";
    picture.row_labels = "87654321";
  }
  for (unsigned square = 0; square < grid.size * grid.size; ++square) {
    Picture::Cell& cell = picture.cells.emplace_back(Picture::Cell{
        .x = static_cast<int>(square % grid.size), .y = static_cast<int>(square / grid.size)});
    const auto place = grid.place_at(square / grid.size, square % grid.size);
    if (!place) continue;
    cell.name = grid.name_of(*place);
    cell.ground = Picture::Ground::dark;
    cell.labelled = !grid.is_algebraic;
    cell.marked = holds(marked, *place);
    if (!holds(setup.white | setup.black, *place)) continue;
    picture.pieces.push_back({.cell = square,
                              .silhouette = holds(setup.kings, *place) ? &king : &man,
                              .letter = setup.letter_on(*place),
                              .dark = holds(setup.black, *place)});
  }
  picture.status = fmt::format("{} {}", setup.is_whites_turn ? "White" : "Black",
                               can_move ? "to move" : "has no move, and has lost");
  return picture;
}

}  // namespace boardlog::discs
