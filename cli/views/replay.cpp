#include "cli/views/replay.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "cli/views/placement.hpp"
#include "engine/model/commands.hpp"
#include "engine/model/drawings.hpp"
#include "engine/model/glyphs.hpp"
#include "engine/model/measures.hpp"
#include "engine/model/move_tree.hpp"
#include "engine/query/particulars.hpp"
#include "engine/text/ascii.hpp"

namespace boardlog::cli {
namespace {

/// How the game ended, as far as its result says. The last position may well not show it.
std::string ending_of(const Record& record) {
  const auto points = points_of(record);
  if (!points) return "";
  const Outcome outcome = points->outcome();
  if (const Position last = record.final_position(); last.outcome() == outcome)
    return last.draw().status;
  std::string text = outcome == Outcome::draw ? "Drawn" : "Decided by the arbiter";
  if (outcome == Outcome::nil_nil) text = "Both lost";
  if (outcome == Outcome::one_nil || outcome == Outcome::nil_one)
    text = fmt::format("{} won", record.kind().info().sides[outcome == Outcome::one_nil ? 0 : 1]);
  if (!points->was_played) return text + " by forfeit";
  const std::string_view how = record.tags["Termination"];
  return how.empty() || is_one_of(how, std::array{"normal", "?"})
             ? text
             : fmt::format("{} ({})", text, how);
}

/// The pieces that a move took from cells on which it did not land.
std::string taken_in_passing(const Picture& before, const Placement& after,
                             std::span<const std::size_t> touched) {
  if (touched.empty()) return "";
  Placement taken(after.size());
  const auto mover = std::ranges::find(before.pieces, touched.front(), &Picture::Piece::cell);
  for (const Picture::Piece& piece : before.pieces) {
    if (piece.dark != mover->dark && after[piece.cell].empty()) taken[piece.cell] += piece.letter;
  }
  return changes_between({}, taken);
}

void add_drawings(Fields& fields, const Drawings& drawings) {
  std::vector<std::tuple<std::string, std::size_t, std::size_t>> arrows;
  std::vector<std::tuple<std::string, std::size_t>> squares;
  for (const Picture::Drawing& drawing : drawings) {
    if (drawing.is_arrow()) {
      arrows.emplace_back(std::string{drawing.colour}, drawing.from, drawing.to);
    } else {
      squares.emplace_back(std::string{drawing.colour}, drawing.from);
    }
  }
  fields.add_known("arrows", arrows);
  fields.meaning("Each is a colour (G, R, Y or B) and the places of two cells");
  fields.add_known("squares", squares);
}

struct NodeDetails {
  std::vector<std::string> comments = {};
  std::vector<std::string> glyphs = {};
  std::vector<LineId> lines = {};
  Measures measures = {};
  std::optional<std::vector<std::size_t>> marked = {};  ///< If not just the cells that changed.
  std::string taken = {};
  std::vector<std::size_t> frozen = {};
  std::string fen = {};
  Drawings drawings = {};
};

void describe(Fields& fields, const NodeDetails& details) {
  fields.add_known("comments", details.comments);
  fields.add_known("glyphs", details.glyphs);
  fields.add_known("lines", details.lines);
  fields.add_known("clock", details.measures.seconds());
  fields.add_known("eval", details.measures.centipawns());
  fields.add_known("mate", details.measures.mate());
  fields.add_known("marked", details.marked);
  fields.add_known("taken", details.taken);
  fields.add_known("frozen", details.frozen);
  add_drawings(fields, details.drawings);
  fields.add_known("fen", details.fen);
}

using ReplayNode = std::tuple<std::string, std::size_t, std::size_t, std::string, NodeDetails>;

struct ReplayLine {
  std::size_t moves_before = 0;
  std::vector<std::string> preface = {};
  Drawings drawings = {};
  std::vector<ReplayNode> nodes = {};
};

void describe(Fields& fields, const ReplayLine& line) {
  fields.add("before", line.moves_before);
  fields.add("nodes", line.nodes);
  fields.meaning(
      "The move; what it did and the status after it, as places in `phrases`; the cells that it "
      "changed; and more");
  fields.add_known("preface", line.preface);
  add_drawings(fields, line.drawings);
}

struct ReplayStart {
  Position position = {};
  std::size_t status = 0;
};

void describe(Fields& fields, const ReplayStart& start) {
  const Picture picture = start.position.draw();
  fields.add("pieces", changes_between({}, placement_of(picture)));
  fields.meaning(meaning_of_cells);
  fields.add("status", start.status);
  fields.add("frozen", frozen_cells(picture));
  if (fields.is_for_api()) fields.add("fen", start.position.fen());
}

class LineMaker {
 public:
  LineMaker(const Record& record, Phrases& phrases, bool has_fens)
      : tree_(record), clocks_(record), phrases_(phrases), has_fens_(has_fens) {}

  std::vector<ReplayLine> lines() {
    std::vector<ReplayLine> all;
    for (std::uint32_t id = 0; id < tree_.line_count(); ++id) {
      const MoveTree::Line& line = tree_.line(LineId{id});
      Picture before = line.start.draw();
      all.push_back(
          {line.moves_before, notes_in(line.preface).comments, drawings_in(line.preface, before)});
      tree_.for_each_step(LineId{id}, [&](const MoveTree::Step& step) {
        Picture after = step.after.draw(step.node.move);
        all.back().nodes.push_back(node_of(step, before, after));
        before = std::move(after);
      });
    }
    return all;
  }

 private:
  ReplayNode node_of(const MoveTree::Step& step, const Picture& before, const Picture& after) {
    const Placement old = placement_of(before);
    const Placement now = placement_of(after);
    const std::vector<std::size_t> touched = step.before.touches(step.node.move);
    NodeDetails details = notes_in(step.node.annotations);
    details.measures = measures_of(step, clocks_);
    for (std::size_t cell = 0; cell < now.size() && !details.marked; ++cell) {
      if ((old[cell] != now[cell]) != (std::ranges::count(touched, cell) > 0))
        details.marked = touched;
    }
    details.taken = taken_in_passing(before, now, touched);
    details.frozen = frozen_cells(after);
    details.drawings = drawings_in(step.node.annotations, after);
    if (has_fens_) details.fen = step.after.fen();
    return {step.played(), phrases_.number_of(step.did()), phrases_.number_of(after.status),
            changes_between(old, now), std::move(details)};
  }

  static NodeDetails notes_in(std::span<const Annotation> annotations) {
    NodeDetails details;
    for (const auto& [kind, text, line] : annotations) {
      if (kind == Annotation::Kind::glyph) {
        details.glyphs.emplace_back(glyph_sign(text));
      } else if (kind == Annotation::Kind::variation) {
        details.lines.push_back(line);
      } else if (std::string words = without_commands(text); !words.empty()) {
        details.comments.push_back(std::move(words));
      }
    }
    return details;
  }

  MoveTree tree_;
  ClockReader clocks_;
  Phrases& phrases_;
  bool has_fens_;
};

}  // namespace

std::size_t Phrases::number_of(const std::string& phrase) {
  const auto [known, is_new] = numbers_.try_emplace(phrase, all_.size());
  if (is_new) all_.push_back(phrase);
  return known->second;
}

void describe(Fields& fields, const Replay& replay) {
  const Record& record = replay.game.record;
  Phrases own;
  Phrases& phrases = replay.shared_phrases != nullptr ? *replay.shared_phrases : own;
  fields.title("Tree");
  add_id_and_kind(fields, replay.game);
  fields.add("version", replay.game.version);
  fields.add("title", title_of(record));
  fields.add("chapter", record.tags["ChapterName"]);
  fields.add("tags", record.tags);
  fields.add("players",
             std::array{player_of(record, Side::first), player_of(record, Side::second)});
  fields.add("ratings", std::array{or_null(rating_of(record, Side::first)),
                                   or_null(rating_of(record, Side::second))});
  fields.add("date", date_text_of(record));
  fields.add("result", result_of(record));
  fields.add("ending", ending_of(record));
  fields.add("opening", GameRow{replay.game, replay.book}.opening().text());
  fields.add("flaw", record.flaw ? "Stopped at " + record.flaw->reason : "");
  fields.add("first_half", first_half_of(record.start));
  fields.meaning(meaning_of_first_half);
  fields.add("start", ReplayStart{record.start, phrases.number_of(record.start.draw().status)});
  fields.add("lines", LineMaker(record, phrases, fields.is_for_api() && replay.has_fens).lines());
  fields.meaning("The main line, and then the variations");
  if (&phrases == &own) fields.add("phrases", own.all());
}

}  // namespace boardlog::cli
