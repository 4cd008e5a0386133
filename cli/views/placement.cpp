#include "cli/views/placement.hpp"

namespace boardlog::cli {

std::string letters_on(const Picture& picture, std::size_t cell) {
  std::string letters;
  for (const Picture::Piece& piece : picture.pieces) {
    if (piece.cell == cell) letters += piece.letter;
  }
  return letters;
}

std::vector<std::size_t> changed_cells(const Picture& before, const Picture& after) {
  // Each cell's letters as one number, which is far quicker to make and compare than text.
  const std::size_t count = after.cells.size();
  std::vector<std::uint64_t> sums(2 * count);
  const auto add = [&](const Picture& picture, std::size_t first) {
    for (const Picture::Piece& piece : picture.pieces) {
      std::uint64_t& sum = sums[first + piece.cell];
      sum = sum * 131 + static_cast<unsigned char>(piece.letter);
    }
  };
  add(before, 0);
  add(after, count);
  std::vector<std::size_t> cells;
  cells.reserve(4);
  for (std::size_t cell = 0; cell < count; ++cell) {
    if (sums[cell] != sums[count + cell]) cells.push_back(cell);
  }
  return cells;
}

std::string cells_text(const Picture& picture, std::span<const std::size_t> cells) {
  std::string text;
  for (const std::size_t cell : cells) {
    if (!text.empty()) text += ' ';
    text.append(std::to_string(cell)).append(letters_on(picture, cell));
  }
  return text;
}

std::string pieces_text(const Picture& picture) {
  return cells_text(picture, changed_cells({}, picture));
}

std::vector<std::size_t> frozen_cells(const Picture& picture) {
  std::vector<std::size_t> cells;
  for (const Picture::Piece& piece : picture.pieces) {
    if (piece.frozen) cells.push_back(piece.cell);
  }
  return cells;
}

std::optional<std::uint64_t> first_half_of(const Position& position) {
  const auto turn = position.turn();
  if (!turn) return std::nullopt;
  return (position.numbered_turn() ? std::uint64_t{2} * turn->pair : 0) + index_of(turn->side);
}

std::vector<std::string> moves_as_played(const Record& line) {
  std::vector<std::string> played;
  Position position = line.start;
  for (const Move move : line.moves) {
    played.push_back(position.notate(move));
    position = position.after(move);
  }
  return played;
}

}  // namespace boardlog::cli
