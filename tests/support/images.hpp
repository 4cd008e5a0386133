#pragma once

// Turned and mirrored positions, worked out from pictures, so that a test's reference shares
// nothing with the search.

#include <algorithm>
#include <string>
#include <vector>

#include "engine/model/position.hpp"
#include "engine/text/ascii.hpp"

namespace boardlog::testing {

inline bool has_images(GameKind kind) {
  return kind.visit([]<Game G>(G) { return Gridded<G>; });
}

/// Mirrors if `way` is odd, and then turns by a quarter for each further two.
inline std::size_t image_of_cell(std::size_t cell, std::size_t width, std::size_t way) {
  std::size_t x = way % 2 == 0 ? cell % width : width - 1 - cell % width;
  std::size_t y = cell / width;
  for (; way >= 2; way -= 2) y = std::exchange(x, width - 1 - y);
  return y * width + x;
}

/// The eight images as text. The first is the position itself.
inline std::vector<std::string> images_of(const Position& position) {
  const Picture picture = position.draw();
  const std::string fen = position.fen();
  std::string plain(picture.cells.size(), '.');
  for (const Picture::Piece& piece : picture.pieces) plain[piece.cell] = piece.letter;
  const std::string_view ko = std::string_view(fen).substr(fen.rfind(' ') + 1);
  for (std::size_t cell = 0; cell < plain.size(); ++cell) {
    if (picture.cells[cell].name == ko) plain[cell] = 'k';
  }
  std::vector<std::string> images(8, plain + fen[fen.find(' ') + 1]);
  for (std::size_t way = 0; way < images.size(); ++way) {
    for (std::size_t cell = 0; cell < plain.size(); ++cell)
      images[way][image_of_cell(cell, static_cast<std::size_t>(picture.width), way)] = plain[cell];
  }
  return images;
}

/// Text that is equal exactly for the positions that a search counts as one.
inline std::string searched_text(const Position& position) {
  if (has_images(position.kind()))
    return std::ranges::min(images_of(position)).append(position.kind().name());
  const std::string fen = position.fen();
  std::string_view rest = fen;
  for (int field = 0; field < 4; ++field) take_word(rest);
  return fen.substr(0, fen.size() - rest.size()).append(position.kind().name());
}

/// A move that was played in `reached`, as it is reported from `asked`.
inline Move move_as_asked(const Position& asked, const Position& reached, Move move) {
  if (!has_images(asked.kind()) || reached.touches(move).empty()) return move;
  const Picture picture = asked.draw();
  const auto width = static_cast<std::size_t>(picture.width);
  const std::string wanted = images_of(asked).front();
  const std::vector<std::string> images = images_of(reached);
  std::vector<std::size_t> cells;
  for (std::size_t way = 0; way < images.size(); ++way) {
    if (images[way] == wanted) cells.push_back(image_of_cell(reached.touches(move)[0], width, way));
  }
  const std::size_t best = std::ranges::min(
      cells, {}, [&](std::size_t cell) { return std::pair(width - cell % width, cell); });
  return asked.decide(picture.cells[best].name).value();
}

}  // namespace boardlog::testing
