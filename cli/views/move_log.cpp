#include "cli/views/move_log.hpp"

#include <fmt/core.h>

#include "cli/system/console.hpp"
#include "cli/views/moment.hpp"
#include "engine/logs/pgn/movetext.hpp"
#include "engine/text/ascii.hpp"
#include "engine/text/unicode.hpp"

namespace boardlog::cli {
namespace {

std::string shown(const MoveTree& tree, std::span<const Annotation> annotations) {
  const std::string text = annotations_text(tree, annotations, GlyphStyle::signs);
  std::string lines;
  for (std::string_view rest = text; !rest.empty();) {
    const std::string_view line = take_until(rest, '\n');
    // The indent keeps a comment's lines from passing for moves.
    if (!lines.empty()) lines += line.empty() ? "\n" : "\n      ";
    if (!line.empty()) lines += styled(printable(line), "32");
  }
  return lines;
}

void print_head(const StoredGame& game) {
  const Record& record = game.record;
  print_styled(styled(heading_of(game), "1") + '\n');
  for (const Tag tag : record.tags)
    print_line(printable(fmt::format("{}: {}", tag.key, tag.value)));
  if (record.start_is_inferred || !record.has_normal_start()) {
    print_line(fmt::format("Start{}: {}", record.start_is_inferred ? " (inferred)" : "",
                           record.start.fen()));
  }
  print_line("");
}

std::string move_line(const MoveTree& tree, const MoveTree::Step& step) {
  const std::size_t number = step.address.move;
  const std::string label =
      step.before.numbered_turn() ? fmt::format("{:<7}", move_label(tree.start(), number - 1)) : "";
  const auto& annotations = step.node.annotations;
  return fmt::format("{:>4}  {}{}  {}{}\n", number, label,
                     styled(fmt::format("{:<8}", step.played()), "1"), step.did(),
                     annotations.empty() ? "" : "  " + shown(tree, annotations));
}

}  // namespace

void print_log(const MoveLog& log) {
  const MoveTree& tree = log.tree;
  print_head(log.game);
  if (const auto preface = tree.annotations_at({}); !preface.empty())
    print_styled(shown(tree, preface) + '\n');
  tree.for_each_step(LineId::main,
                     [&](const MoveTree::Step& step) { print_styled(move_line(tree, step)); });
  if (const auto& flaw = log.game.record.flaw) {
    print_line("Stored in part. Stopped at " + printable(flaw->reason));
    print_line("The record goes on: " + printable(single_spaced(flaw->rest)));
  }
}

}  // namespace boardlog::cli
