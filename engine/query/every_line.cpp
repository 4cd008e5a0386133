#include "engine/query/every_line.hpp"

#include "engine/text/ascii.hpp"

namespace boardlog {

std::optional<Path> find_path_by(const Record& record, Lines lines, const FindOnLine& find) {
  const auto first_moves = [](const Record& line, std::size_t count) {
    return Path(line.moves.begin(), std::next(line.moves.begin(), static_cast<long>(count)));
  };
  if (const auto move = find({LineId::main, record, record})) return first_moves(record, *move);
  std::optional<Path> best;
  if (lines == Lines::main || !may_have_variations(record)) return best;
  LineId best_line = LineId::main;
  for_each_line(record, [&](const WholeLine& line) {
    const auto move = line.id == LineId::main ? std::nullopt : find(line);
    if (!move || (best && std::pair(best->size(), best_line) < std::pair(*move, line.id))) return;
    best = first_moves(line.whole, *move);
    best_line = line.id;
  });
  return best;
}

bool may_have_variations(const Record& record) {
  return contains(record.notes.lines(), variation_mark);
}

void for_each_line(const Record& record, const std::function<void(const WholeLine&)>& visit) {
  if (!may_have_variations(record)) return visit({LineId::main, record, record});
  const MoveTree tree(record);
  Record whole{.start = record.start};
  Record own;
  // The line that branches off latest is taken first, so that shared moves are never written twice.
  for (std::vector<LineId> waiting{LineId::main}; !waiting.empty();) {
    const LineId id = waiting.back();
    waiting.pop_back();
    const MoveTree::Line& line = tree.line(id);
    whole.moves.resize(line.moves_before);
    whole.notes.keep_through(line.moves_before);
    own.start = line.start;
    own.moves.clear();
    for (const MoveTree::Node& node : line.nodes) {
      whole.moves.push_back(node.move);
      own.moves.push_back(node.move);
      for (const Annotation& annotation : node.annotations) {
        if (annotation.kind == Annotation::Kind::variation) waiting.push_back(annotation.line);
        if (annotation.kind == Annotation::Kind::glyph)
          whole.notes.add({whole.moves.size(), Note::Kind::glyph, annotation.text});
      }
    }
    visit({id, whole, own});
  }
}

std::optional<Path> find_path(const Record& record, const Sought& position, Lines lines) {
  if (record.kind() != position.kind()) return std::nullopt;
  return find_path_by(record, lines, [&](const WholeLine& line) {
    const auto move = position.first_arrival_in(line.own);
    return move ? std::optional(line.shared() + *move) : std::nullopt;
  });
}

std::optional<Path> find_path(const Record& record, const Pattern& pattern, Lines lines) {
  if (record.kind() != pattern.kind()) return std::nullopt;
  return find_path_by(record, lines,
                      [&](const WholeLine& line) { return pattern.find_in(line.whole); });
}

}  // namespace boardlog
