#include "engine/model/paths.hpp"

namespace boardlog {

Path path_to(const MoveTree& tree, Address address) {
  Path path(address.move);
  for (LineId id = address.line; address.move > 0; id = tree.line(id).parent) {
    const MoveTree::Line& line = tree.line(id);
    for (; address.move > line.moves_before; --address.move)
      path[address.move - 1] = line.nodes.at(address.move - 1 - line.moves_before).move;
  }
  return path;
}

std::string path_text(const Position& start, std::span<const Move> path) {
  std::string text;
  Position position = start;
  for (std::size_t index = 0; index < path.size(); ++index) {
    const auto turn = position.numbered_turn();
    if (index == 0 || !turn || turn->side == Side::first) text += move_label(start, index) + ' ';
    text += position.notate(path[index]) + (index + 1 < path.size() ? " " : "");
    position = position.after(path[index]);
  }
  return text;
}

std::string path_text(const MoveTree& tree, Address address) {
  return path_text(tree.start(), path_to(tree, address));
}

std::string last_move_text(const Position& start, std::span<const Move> path) {
  if (path.empty()) return "the start";
  return move_label(start, path.size() - 1) + ' ' +
         start.after(path.first(path.size() - 1)).notate(path.back());
}

}  // namespace boardlog
