#include "engine/review/puzzles.hpp"

#include <algorithm>
#include <array>

#include <fmt/core.h>

#include "engine/text/ascii.hpp"

namespace boardlog {
namespace {

bool has_annotation(const MoveTree::Node& node, Annotation::Kind kind,
                    const std::function<bool(std::string_view)>& test) {
  return std::ranges::any_of(node.annotations, [&](const Annotation& annotation) {
    return annotation.kind == kind && test(annotation.text);
  });
}

/// The variation that a comment calls best, or else the first that is not itself marked as bad.
const MoveTree::Line* better_line(const MoveTree& tree, const MoveTree::Node& played) {
  const MoveTree::Line* found = nullptr;
  for (const Annotation& annotation : played.annotations) {
    if (annotation.kind != Annotation::Kind::variation) continue;
    const MoveTree::Line& line = tree.line(annotation.line);
    if (line.nodes.empty() || line.nodes[0].move == played.move) continue;
    const std::string praise = fmt::format(" {} was best", line.start.notate(line.nodes[0].move));
    if (has_annotation(played, Annotation::Kind::comment,
                       [&](std::string_view text) { return contains(text, praise); }))
      return &line;
    const auto is_blame = [](std::string_view glyph) {
      return is_one_of(glyph, std::array{"2", "4", "6"});
    };
    if (found == nullptr && !has_annotation(line.nodes[0], Annotation::Kind::glyph, is_blame))
      found = &line;
  }
  return found;
}

/// Those that say where it comes from. A game's address or ID would make it pass for that game.
Tags tags_for_puzzle(const Record& game, const std::string& label) {
  const auto name_of = [&](Side side) {
    return player_of(game, side).empty() ? "?" : player_of(game, side);
  };
  Tags tags;
  for (const std::string_view key : {"Event", "Date", "White", "Black", "GameType"}) {
    if (const auto value = game.tags.find(key)) tags.set(key, *value);
  }
  tags.set("Result", "*");
  if (const std::string_view site = game.tags["Site"]; !site.empty())
    tags.set(contains(site, "://") ? "Source" : "Site", site);
  tags.set("ChapterName",
           fmt::format("{} - {}, before {}", name_of(Side::first), name_of(Side::second), label));
  return tags;
}

}  // namespace

std::vector<Puzzle> puzzles_of(const Record& record, std::span<const JudgedMove> faults) {
  if (faults.empty()) return {};
  const MoveTree tree(record);
  std::vector<Puzzle> puzzles;
  for (const JudgedMove& fault : faults) {
    const MoveTree::Node& played = tree.line(LineId::main).nodes[fault.number - 1];
    const MoveTree::Line* line = better_line(tree, played);
    if (line == nullptr) continue;
    Puzzle& puzzle = puzzles.emplace_back(Puzzle{fault.number, line->start.notate(played.move)});
    const std::string label = move_label(record.start, fault.number - 1) + ' ' + puzzle.played;
    puzzle.record = {.start = line->start, .tags = tags_for_puzzle(record, label)};
    for (const MoveTree::Node& node : line->nodes) puzzle.record.moves.push_back(node.move);
    puzzle.record.notes.add(
        {0, Note::Kind::comment,
         fmt::format("{} played {} here. Find a better move.",
                     record.kind().info().sides.at(index_of(fault.side)), label)});
  }
  return puzzles;
}

}  // namespace boardlog
