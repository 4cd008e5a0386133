// The JSON of `log`.

#include <cmath>

#include "cli/views/move_log.hpp"
#include "engine/logs/pgn/movetext.hpp"
#include "engine/model/measures.hpp"
#include "engine/text/ascii.hpp"

namespace boardlog::cli {
namespace {

struct LoggedNotes {
  std::vector<std::string_view> comments = {};
  std::vector<int> glyphs = {};

  static LoggedNotes in(std::span<const Annotation> annotations) {
    LoggedNotes notes;
    for (const auto& [kind, text, line] : annotations) {
      if (kind == Annotation::Kind::comment) notes.comments.emplace_back(text);
      if (kind == Annotation::Kind::glyph)
        notes.glyphs.push_back(parse_number<int>(text).value_or(0));
    }
    return notes;
  }
};

struct LoggedLine;

struct LoggedMove {
  std::size_t move = 0;
  std::string played = {};
  std::string did = {};
  std::string fen = {};
  LoggedNotes notes = {};
  Measures measures = {};
  LoggedNotes before = {};
  std::vector<std::string> variations = {};
  std::vector<LoggedLine> lines;
};

struct LoggedLine {
  LineId line{};
  std::vector<LoggedMove> moves = {};
};

void describe(Fields& fields, const LoggedLine& line);

void describe(Fields& fields, const LoggedMove& move) {
  const double seconds = move.measures.seconds().value_or(0);
  const int depth = move.measures.evaluation ? move.measures.evaluation->depth : 0;
  using Seconds = std::variant<std::int64_t, double>;
  fields.title("LoggedMove");
  fields.add("move", move.move);
  fields.add("played", move.played);
  fields.add("did", move.did);
  fields.add("fen", move.fen);
  fields.add_known("comments_before", move.before.comments);
  fields.add_known("glyphs_before", move.before.glyphs);
  fields.add_known("comments", move.notes.comments);
  fields.add_known("glyphs", move.notes.glyphs);
  fields.add_if(move.measures.clock.has_value(), "clock",
                seconds == std::floor(seconds) ? Seconds(std::lround(seconds)) : Seconds(seconds));
  fields.add_known("eval", move.measures.centipawns());
  fields.add_known("mate", move.measures.mate());
  fields.add_if(depth > 0, "depth", depth);
  fields.add_known("variations", move.variations);
  fields.add_known("lines", move.lines);
}

void describe(Fields& fields, const LoggedLine& line) {
  fields.add("line", line.line);
  fields.add("moves", line.moves);
}

LoggedMove logged(const MoveTree& tree, const MoveTree::Step& step, const ClockReader& clocks) {
  LoggedMove move{step.address.move,
                  step.played(),
                  step.did(),
                  step.after.fen(),
                  LoggedNotes::in(step.node.annotations),
                  measures_of(step, clocks)};
  if (const MoveTree::Line& line = tree.line(step.address.line); move.move == line.moves_before + 1)
    move.before = LoggedNotes::in(line.preface);
  for (const Annotation& annotation : step.node.annotations) {
    if (annotation.kind != Annotation::Kind::variation) continue;
    if (step.address.line == LineId::main)
      move.variations.push_back(annotations_text(tree, {&annotation, 1}, GlyphStyle::numbers));
    std::vector<LoggedMove>& moves = move.lines.emplace_back(LoggedLine{annotation.line}).moves;
    tree.for_each_step(annotation.line, [&](const MoveTree::Step& next) {
      moves.push_back(logged(tree, next, clocks));
    });
  }
  return move;
}

}  // namespace

void describe(Fields& fields, const MoveLog& log) {
  fields.title("Log");
  fields.add_rows<LoggedMove>("moves", [&](const Rows<LoggedMove>& rows) {
    const ClockReader clocks(log.game.record);
    log.tree.for_each_step(LineId::main, [&](const MoveTree::Step& step) {
      rows.add(logged(log.tree, step, clocks));
    });
  });
}

}  // namespace boardlog::cli
