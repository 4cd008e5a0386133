#include "cli/views/placement.hpp"

#include <fmt/core.h>

namespace boardlog::cli {

Placement placement_of(const Picture& picture) {
  Placement placement(picture.cells.size());
  for (const Picture::Piece& piece : picture.pieces) placement[piece.cell] += piece.letter;
  return placement;
}

std::string changes_between(const Placement& before, const Placement& after) {
  std::string text;
  for (std::size_t cell = 0; cell < after.size(); ++cell) {
    if (before.empty() ? !after[cell].empty() : before[cell] != after[cell])
      text += fmt::format("{}{}{}", text.empty() ? "" : " ", cell, after[cell]);
  }
  return text;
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
  return turn ? std::optional(std::uint64_t{2} * turn->pair + index_of(turn->side)) : std::nullopt;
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
