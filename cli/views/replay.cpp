#include "cli/views/replay.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "cli/views/kind.hpp"
#include "cli/views/placement.hpp"
#include "engine/core/supervisor.hpp"
#include "engine/model/commands.hpp"
#include "engine/model/drawings.hpp"
#include "engine/model/glyphs.hpp"
#include "engine/model/measures.hpp"
#include "engine/model/move_tree.hpp"
#include "engine/query/particulars.hpp"
#include "engine/text/ascii.hpp"
#include "storage/parallel/pipeline.hpp"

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
std::string taken_in_passing(const Picture& before, const Picture& after,
                             std::vector<std::size_t> changed,
                             std::span<const std::size_t> touched) {
  if (touched.empty()) return "";
  const auto piece_on = [](const Picture& picture, std::size_t cell) {
    return std::ranges::find(picture.pieces, cell, &Picture::Piece::cell);
  };
  // A stone is on no cell before it is played.
  const auto mover = piece_on(before, touched.front());
  const std::optional<bool> moves_dark =
      mover == before.pieces.end() ? std::nullopt : std::optional(mover->dark);
  std::erase_if(changed, [&](std::size_t cell) {
    return piece_on(after, cell) != after.pieces.end() ||
           piece_on(before, cell)->dark == moves_dark;
  });
  return cells_text(before, changed);
}

void add_drawings(Fields& fields, const Drawings& drawings) {
  std::vector<std::tuple<std::string, std::size_t, std::size_t>> arrows;
  std::vector<std::tuple<std::string, std::size_t>> squares;
  std::vector<std::tuple<std::string, std::size_t>> labels;
  for (const Picture::Drawing& drawing : drawings) {
    if (!drawing.label.empty()) {
      labels.emplace_back(drawing.label, drawing.from);
    } else if (drawing.is_arrow()) {
      arrows.emplace_back(std::string{drawing.colour}, drawing.from, drawing.to);
    } else {
      squares.emplace_back(std::string{drawing.colour}, drawing.from);
    }
  }
  fields.add_known("arrows", arrows);
  fields.meaning("Each is a colour (G, R, Y or B) and the places of two cells");
  fields.add_known("squares", squares);
  fields.add_known("labels", labels);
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
  /// Two for each node, until they are given their numbers.
  std::vector<std::string> phrases = {};

  void number_phrases(Phrases& all) {
    for (std::size_t index = 0; index < nodes.size(); ++index) {
      std::get<1>(nodes[index]) = all.number_of(phrases[2 * index]);
      std::get<2>(nodes[index]) = all.number_of(phrases[2 * index + 1]);
    }
  }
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
  fields.add("pieces", pieces_text(picture));
  fields.meaning(meaning_of_cells);
  fields.add("status", start.status);
  fields.add("frozen", frozen_cells(picture));
  if (fields.is_for_api()) fields.add("fen", start.position.fen());
}

class LineMaker {
 public:
  LineMaker(const Record& record, bool has_fens)
      : tree_(record), clocks_(record), has_fens_(has_fens) {}

  /// Makes them on every core, a few at a time, since a repertoire may have thousands.
  void send_lines(const Rows<ReplayLine>& rows, Phrases& phrases, unsigned threads) const {
    constexpr std::size_t moves_in_a_batch = 256;
    constexpr std::size_t weight_of_a_batch = std::size_t{2} << 20U;
    std::vector<std::vector<std::pair<LineId, ReplayLine>>> batches(pipeline_slots);
    std::size_t next = 0;
    const auto produce = [&](std::size_t slot) {
      for (std::size_t moves = 0; moves < moves_in_a_batch && next < tree_.line_count(); ++next)
        moves +=
            tree_.line(batches[slot].emplace_back(static_cast<LineId>(next), ReplayLine()).first)
                .nodes.size();
      return Pipeline::Produced{weight_of_a_batch, next == tree_.line_count()};
    };
    const auto work = [&](std::size_t slot) {
      for (auto& [id, line] : batches[slot]) line = line_of(id);
    };
    const auto consume = [&](std::size_t slot) {
      for (auto& [id, line] : std::exchange(batches[slot], {})) {
        line.number_phrases(phrases);
        rows.add(line);
      }
      return true;
    };
    Pipeline{produce, work, consume}.run(threads);
  }

 private:
  [[nodiscard]] ReplayLine line_of(LineId id) const {
    const MoveTree::Line& own = tree_.line(id);
    Picture before = own.start.draw();
    ReplayLine line{own.moves_before, notes_in(own.preface).comments,
                    drawings_in(own.preface, before)};
    line.nodes.reserve(own.nodes.size());
    line.phrases.reserve(2 * own.nodes.size());
    tree_.for_each_step(id, [&](const MoveTree::Step& step) {
      check_in();
      Picture after = step.after.draw();
      line.nodes.push_back(node_of(step, before, after));
      line.phrases.push_back(step.did());
      line.phrases.push_back(std::move(after.status));
      before = std::move(after);
    });
    return line;
  }

  [[nodiscard]] ReplayNode node_of(const MoveTree::Step& step, const Picture& before,
                                   const Picture& after) const {
    const std::vector<std::size_t> changed = changed_cells(before, after);
    const std::vector<std::size_t> touched = step.before.touches(step.node.move);
    NodeDetails details = notes_in(step.node.annotations);
    details.measures = measures_of(step, clocks_);
    if (!std::ranges::is_permutation(changed, touched)) details.marked = touched;
    details.taken = taken_in_passing(before, after, changed, touched);
    details.frozen = frozen_cells(after);
    details.drawings = drawings_in(step.node.annotations, after);
    if (has_fens_) details.fen = step.after.fen();
    return {step.played(), 0, 0, cells_text(after, changed), std::move(details)};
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
  fields.add("date", plain_date_of(record));
  fields.add("result", result_of(record));
  fields.add("ending", ending_of(record));
  fields.add("opening", GameRow{replay.game, replay.book}.opening().text());
  fields.add("flaw", record.flaw ? "Stopped at " + record.flaw->reason : "");
  fields.add("first_half", first_half_of(record.start));
  fields.meaning(meaning_of_first_half);
  add_own_board(fields, record.start);
  fields.add("start", ReplayStart{record.start, phrases.number_of(record.start.draw().status)});
  fields.add_if(record.start_is_inferred, "inferred", true);
  fields.meaning("The log gave no start, and this is one that its moves fit");
  fields.expect(record.notes.lines().size() * 16);
  fields.add_rows<ReplayLine>("lines", [&](const Rows<ReplayLine>& rows) {
    LineMaker(record, fields.is_for_api() && replay.has_fens)
        .send_lines(rows, phrases, replay.threads);
  });
  fields.meaning("The main line, and then the variations");
  if (&phrases == &own) fields.add("phrases", own.all());
}

}  // namespace boardlog::cli
