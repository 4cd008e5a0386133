#include "cli/app/replay_json.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "cli/app/board_json.hpp"
#include "engine/model/commands.hpp"
#include "engine/model/glyphs.hpp"
#include "engine/model/measures.hpp"
#include "engine/model/move_tree.hpp"
#include "engine/text/ascii.hpp"

namespace boardlog::app {
namespace {

/// How the game ended, as far as its result says. The last position may well not show it.
std::string ending_of(const Record& record) {
  const Outcome outcome = outcome_of(record);
  if (outcome == Outcome::unknown) return "";
  const Position last = record.final_position();
  if (last.outcome() == outcome) return last.draw().status;
  const auto& sides = record.kind().info().sides;
  std::string text = outcome == Outcome::draw
                         ? "Drawn"
                         : fmt::format("{} won", sides[outcome == Outcome::one_nil ? 0 : 1]);
  const std::string_view how = record.tags.find("Termination").value_or("");
  return how.empty() || is_one_of(how, std::array{"normal", "?"})
             ? text
             : fmt::format("{} ({})", text, how);
}

/// The pieces that a move took from cells on which it did not land.
std::string taken_in_passing(const Picture& before, const Placement& after,
                             std::span<const std::size_t> touched) {
  Placement taken(after.size());
  const auto mover = std::ranges::find(before.pieces, touched.front(), &Picture::Piece::cell);
  for (const Picture::Piece& piece : before.pieces) {
    if (piece.dark != mover->dark && after[piece.cell].empty()) taken[piece.cell] += piece.letter;
  }
  return changes_between({}, taken);
}

class ReplayWriter {
 public:
  ReplayWriter(const Record& record, Phrases& phrases, bool has_fens)
      : tree_(record), clocks_(record), phrases_(phrases), has_fens_(has_fens) {}

  Json start() {
    const Picture picture = tree_.start().draw();
    Json object{{"pieces", changes_between({}, placement_of(picture))},
                {"status", phrases_.number_of(picture.status)},
                {"frozen", frozen_cells(picture)}};
    if (has_fens_) object["fen"] = tree_.start().fen();
    return object;
  }

  Json lines() {
    Json all = Json::array();
    for (std::uint32_t id = 0; id <= last_line_; ++id) all.push_back(line(LineId{id}));
    return all;
  }

 private:
  Json line(LineId id) {
    const MoveTree::Line& line = tree_.line(id);
    Json nodes = Json::array();
    Picture before = line.start.draw();
    tree_.for_each_step(id, [&](const MoveTree::Step& step) {
      Picture after = step.after.draw(step.node.move);
      nodes.push_back(node(step, before, after));
      before = std::move(after);
    });
    Json object{{"before", line.moves_before}, {"nodes", std::move(nodes)}};
    if (Json preface = notes(line.preface); preface.contains("comments"))
      object["preface"] = preface["comments"];
    return object;
  }

  Json node(const MoveTree::Step& step, const Picture& before, const Picture& after) {
    const Placement old = placement_of(before);
    const Placement now = placement_of(after);
    Json more = notes(step.node.annotations);
    const Measures measures = measures_of(step, clocks_);
    if (const auto clock = measures.seconds()) more["clock"] = *clock;
    if (const auto eval = measures.centipawns()) more["eval"] = *eval;
    if (const auto mate = measures.mate()) more["mate"] = *mate;
    const std::vector<std::size_t> touched = step.before.touches(step.node.move);
    for (std::size_t cell = 0; cell < now.size() && !more.contains("marked"); ++cell) {
      if ((old[cell] != now[cell]) != (std::ranges::count(touched, cell) > 0))
        more["marked"] = touched;
    }
    if (const auto taken = touched.empty() ? "" : taken_in_passing(before, now, touched);
        !taken.empty())
      more["taken"] = taken;
    if (const auto frozen = frozen_cells(after); !frozen.empty()) more["frozen"] = frozen;
    if (has_fens_) more["fen"] = step.after.fen();
    Json node = Json::array({step.played(), phrases_.number_of(step.did()),
                             phrases_.number_of(after.status), changes_between(old, now)});
    if (!more.empty()) node.push_back(std::move(more));
    return node;
  }

  Json notes(std::span<const Annotation> annotations) {
    Json object = Json::object();
    for (const auto& [kind, text, line] : annotations) {
      if (kind == Annotation::Kind::glyph) {
        object["glyphs"].push_back(glyph_sign(text));
      } else if (kind == Annotation::Kind::variation) {
        object["lines"].push_back(line);
        last_line_ = std::max(last_line_, static_cast<std::uint32_t>(line));
      } else if (std::string words = without_commands(text); !words.empty()) {
        object["comments"].push_back(std::move(words));
      }
    }
    return object;
  }

  MoveTree tree_;
  ClockReader clocks_;
  Phrases& phrases_;
  bool has_fens_;
  std::uint32_t last_line_ = 0;  ///< Of those that have been met.
};

Json whole_replay(const StoredGame& game, const OpeningBook* book, ReplayWriter writer) {
  const Record& record = game.record;
  const auto rating_of = [&](Side side) {
    const char* key = side == side_of_white_tag(record.kind()) ? "WhiteElo" : "BlackElo";
    const int rating = parse_number<int>(record.tags.find(key).value_or("")).value_or(0);
    return rating > 0 ? Json(rating) : Json();
  };
  return {
      {"id", number_of(game.id)},
      {"game", record.kind().name()},
      {"version", number_of(game.version)},
      {"title", title_of(record)},
      {"tags", boardlog::json_of(record.tags)},
      {"players", Json::array({player_of(record, Side::first), player_of(record, Side::second)})},
      {"ratings", Json::array({rating_of(Side::first), rating_of(Side::second)})},
      {"result", result_of(record)},
      {"ending", ending_of(record)},
      {"opening", (book != nullptr ? book->of(record) : opening_in(record.tags)).text()},
      {"flaw", record.flaw ? "Stopped at " + record.flaw->reason : ""},
      {"first_half", first_half_of(record.start)},
      {"start", writer.start()},
      {"lines", writer.lines()}};
}

}  // namespace

std::size_t Phrases::number_of(const std::string& phrase) {
  const auto [known, is_new] = numbers_.try_emplace(phrase, all_.size());
  if (is_new) all_.push_back(phrase);
  return known->second;
}

Json replay_json(const StoredGame& game, const OpeningBook* book, Phrases& phrases) {
  return whole_replay(game, book, {game.record, phrases, false});
}

Json replay_json(const StoredGame& game, const OpeningBook* book) {
  Phrases phrases;
  Json object = whole_replay(game, book, {game.record, phrases, true});
  object["phrases"] = phrases.all();
  return object;
}

}  // namespace boardlog::app
