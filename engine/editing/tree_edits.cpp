#include <fmt/core.h>

#include "engine/editing/game_tree.hpp"
#include "engine/edits.hpp"
#include "engine/query/typed_line.hpp"
#include "engine/text/ascii.hpp"

namespace boardlog {
namespace {

/// The text that a partial game could not play followed its last move, so it stays with that.
Record with_flaw_as_comment(Record record) {
  const Flaw flaw = std::exchange(record.flaw, std::nullopt).value();
  record.notes.add(
      {record.moves.size(), Note::Kind::comment,
       fmt::format("The record stopped at {}. It goes on: {}", flaw.reason, flaw.rest)});
  return record;
}

/// Those to which a path leads. The one that is written first comes first.
using Nodes = std::span<const GameTree::NodeId>;
using TreeEdit = std::function<void(GameTree&, Nodes)>;

Result<Record> edited_at(const Record& record, std::span<const Move> path, const TreeEdit& edit) {
  GameTree tree(record);
  const auto nodes = tree.find(path);
  if (!nodes) return tl::unexpected(nodes.error());
  const GameTree before = tree;
  edit(tree, *nodes);
  // Writing a tree puts all alternatives to a move side by side, which alone is no change.
  if (tree == before) return record;
  auto edited = tree.written_into(record);
  if (edited && record.flaw && edited->moves != record.moves)
    return edited_at(with_flaw_as_comment(record), path, edit);
  return edited;
}

}  // namespace

Result<Path> read_path(const Position& start, std::string_view text) {
  if (equal_ignoring_case(trim(text), "start")) return Path();
  return read_line(start, std::array{std::string(text)}).map([](Record line) {
    return std::move(line.moves);
  });
}

Result<Address> address_of(const Record& record, std::span<const Move> path) {
  const GameTree tree(record);
  return tree.find(path).map([&](Nodes nodes) { return tree.address_of(nodes[0]); });
}

Result<Record> branched(const Record& record, std::span<const Move> from, std::string_view movetext,
                        bool stays_aside) {
  const auto line =
      read_sound_line(record.start.after(from), std::array{std::string(movetext)}, from.size());
  if (!line) return tl::unexpected(line.error());
  if (line->moves.empty()) return refuse(Code::illegal_move, "there is no move to add");
  return edited_at(record, from, [&](GameTree& tree, Nodes nodes) {
    tree.graft(nodes[0], GameTree(*line), SIZE_MAX, stays_aside);
  });
}

Result<Record> promoted(const Record& record, std::span<const Move> path, bool by_one_place) {
  return edited_at(record, path, [&](GameTree& tree, Nodes nodes) {
    by_one_place ? tree.raise(nodes[0]) : tree.promote(nodes[0]);
  });
}

Result<Record> pruned(const Record& record, std::span<const Move> path) {
  if (path.empty()) return refuse(Code::usage, "‹at› must end in the move that is to go");
  return edited_at(record, path, [](GameTree& tree, Nodes nodes) {
    for (const GameTree::NodeId node : nodes) tree.prune(node);
  });
}

Result<Record> cut_at(const Record& record, std::span<const Move> path) {
  return promoted(record, path).map([&](Record line) {
    line.moves.resize(path.size());
    line.notes.keep_through(path.size());
    line.flaw.reset();
    if (line.moves != record.moves && line.tags.find("Result")) line.tags.set("Result", "*");
    return line;
  });
}

}  // namespace boardlog
