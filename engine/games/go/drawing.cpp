#include <fmt/core.h>

#include "engine/games/go/go.hpp"
#include "engine/games/stones/stones.hpp"

namespace boardlog::go {
namespace {

/// Small boards have them in the corners and the centre, and large ones on the sides too.
bool is_star_point(Spot spot, unsigned width) {
  const unsigned inset = width >= 12 ? 3 : 2;
  const auto is_outer = [&](unsigned line) {
    return width >= 7 && (line == inset || line == width - 1 - inset);
  };
  const auto is_middle = [&](unsigned line) { return width >= 5 && 2 * line + 1 == width; };
  if (width >= 15)
    return (is_outer(spot.x) || is_middle(spot.x)) && (is_outer(spot.y) || is_middle(spot.y));
  return (is_outer(spot.x) && is_outer(spot.y)) || (is_middle(spot.x) && is_middle(spot.y));
}

}  // namespace

Picture Go::draw(const State& state, std::optional<Move> last_move) {
  Picture picture;
  picture.width = picture.height = state.width;
  picture.column_labels = column_letters.substr(0, state.width);
  picture.numbers_rows = true;
  picture.legend = "b is a black stone, and w a white one";
  picture.crowned = &stones::stone;
  const std::string letters = letters_of(state);
  picture.cells.reserve(letters.size());
  for (unsigned cell = 0; cell < letters.size(); ++cell) {
    const Spot spot{cell % state.width, cell / state.width};
    const Move move = move_at(state, spot);
    picture.cells.push_back({.name = name_of(code_of(move)),
                             .x = static_cast<int>(spot.x),
                             .y = static_cast<int>(spot.y),
                             .ground = is_star_point(spot, state.width)
                                           ? Picture::Ground::star_point
                                           : Picture::Ground::point,
                             .marked = move == last_move});
    if (letters[cell] != '.')
      picture.pieces.push_back({cell, &stones::stone, letters[cell], letters[cell] == 'b'});
  }
  picture.status = fmt::format("{} to move", info.sides[index_of(state.to_move)]);
  if (state.ko != no_point) picture.status += fmt::format("; ko on {}", name_of(state.ko));
  return picture;
}

std::vector<std::size_t> Go::touches(const State& state, Move move) {
  const auto spot = spot_of(state, move);
  if (!spot) return {};
  return {std::size_t{spot->y} * state.width + spot->x};
}

std::string Go::arrange(const Arrangement& pieces) {
  stones::Rows rows;
  for (const std::string& letters : pieces.letters) rows.letters += letters.empty() ? "." : letters;
  while (std::size_t{rows.width} * rows.width < rows.letters.size()) ++rows.width;
  return fmt::format("{} {} -", stones::write_rows(rows), piece_letters[index_of(pieces.to_move)]);
}

std::string Go::judge(const State& /*start*/, const State& state) {
  const std::string letters = letters_of(state);
  std::string text;
  for (std::size_t first = 0; first < letters.size(); first += state.width)
    text.append(letters, first, state.width) += '\n';
  return text;
}

}  // namespace boardlog::go
