#include "cli/app/json.hpp"

#include <cmath>

#include "engine/logs/jsonl/json.hpp"
#include "engine/logs/pgn/movetext.hpp"
#include "engine/model/measures.hpp"
#include "engine/text/ascii.hpp"

namespace boardlog::app {
namespace {

using boardlog::json_of;

/// `more` comes after the game's kind.
std::string game_json(const StoredGame& game, const Json& more) {
  const Record& record = game.record;
  Json object = Json::object();
  object["id"] = number_of(game.id);
  object["game"] = record.kind().name();
  object.update(more);
  object["moves"] = record.moves.size();
  object["version"] = number_of(game.version);
  object["result"] = spelling_of(outcome_of(record));
  object["tags"] = json_of(record.tags);
  if (game.removed) object["removed"] = true;
  if (record.start_is_inferred) object["inferred"] = true;
  if (record.flaw)
    object["partial"] = {{"reason", record.flaw->reason}, {"rest", record.flaw->rest}};
  if (!game.file.empty()) {
    object["file"] = game.file;
    object["line"] = game.line;
  }
  return json_line(object);
}

Json json_of(const std::optional<std::string>& text) { return text ? Json(*text) : Json(); }

Json position_json(const Moment& moment) {
  return {{"move", moment.move},
          {"fen", moment.position().fen()},
          {"start", moment.game.record.start.fen()}};
}

Json line_json(const MoveTree& tree, LineId line, const ClockReader& clocks);

/// Comments go under "comments" and glyphs under "glyphs", each with the suffix.
void add_remarks(std::span<const Annotation> annotations, const std::string& suffix, Json& object) {
  for (const Annotation& annotation : annotations) {
    if (annotation.kind == Annotation::Kind::comment)
      object["comments" + suffix].push_back(annotation.text);
    if (annotation.kind == Annotation::Kind::glyph)
      object["glyphs" + suffix].push_back(parse_number<int>(annotation.text).value_or(0));
  }
}

Json step_json(const MoveTree& tree, const MoveTree::Step& step, const ClockReader& clocks) {
  Json object{{"move", step.address.move},
              {"played", step.played()},
              {"did", step.did()},
              {"fen", step.after.fen()}};
  const MoveTree::Line& line = tree.line(step.address.line);
  if (step.address.move == line.moves_before + 1) add_remarks(line.preface, "_before", object);
  add_remarks(step.node.annotations, "", object);
  const Measures measures = measures_of(step, clocks);
  if (const auto clock = measures.seconds())
    object["clock"] = *clock == std::floor(*clock) ? Json(std::lround(*clock)) : Json(*clock);
  if (const auto eval = measures.centipawns()) object["eval"] = *eval;
  if (const auto mate = measures.mate()) object["mate"] = *mate;
  if (measures.evaluation && measures.evaluation->depth > 0)
    object["depth"] = measures.evaluation->depth;
  for (const Annotation& annotation : step.node.annotations) {
    if (annotation.kind != Annotation::Kind::variation) continue;
    if (step.address.line == LineId::main)
      object["variations"].push_back(annotations_text(tree, {&annotation, 1}, GlyphStyle::numbers));
    object["lines"].push_back(line_json(tree, annotation.line, clocks));
  }
  return object;
}

Json line_json(const MoveTree& tree, LineId line, const ClockReader& clocks) {
  Json object{{"line", line}, {"moves", Json::array()}};
  tree.for_each_step(line, [&](const MoveTree::Step& step) {
    object["moves"].push_back(step_json(tree, step, clocks));
  });
  return object;
}

}  // namespace

std::string to_json(const Refusal& refusal) {
  Json object{{"code", name_of(refusal.code)}, {"message", refusal.message}};
  const auto add_number = [&](const char* name, const auto& number) {
    if (number) object[name] = *number;
  };
  const auto add_text = [&](const char* name, const std::string& text) {
    if (!text.empty()) object[name] = text;
  };
  const Facts& facts = refusal.facts;
  add_number("id", facts.id);
  add_number("version", facts.version);
  add_number("expected", facts.expected);
  add_text("file", facts.file);
  add_number("line", facts.line);
  add_number("game", facts.game);
  add_number("move", facts.move);
  add_text("text", facts.text);
  add_text("rule", facts.rule);
  add_number("least", facts.least);
  add_number("most", facts.most);
  add_number("column", facts.column);
  return json_line(object);
}

std::string to_json(const StoredGame& game) { return game_json(game, Json::object()); }

std::string to_json(const Moment& moment) { return game_json(moment.game, position_json(moment)); }

std::string to_json(const PositionView& view) {
  Json more = position_json(view.moment());
  more["legal"] = view.legal;
  if (!view.opening.eco.empty()) more["eco"] = view.opening.eco;
  if (!view.opening.name.empty()) more["opening"] = view.opening.name;

  return game_json(view.game, more);
}

std::string to_json(const Arrival& arrival) {
  return game_json(arrival.game, {{"move", arrival.move}});
}

std::string to_json(const MoveTree& tree, const MoveTree::Step& step, const ClockReader& clocks) {
  return json_line(step_json(tree, step, clocks));
}

std::string to_json(const ImportReport& report) {
  return json_line({{"imported", report.imported},
                    {"duplicates", report.duplicates},
                    {"refused", report.refused}});
}

std::string to_json(const Recovery& recovery) {
  Json squares = Json::object();
  for (const Possibilities& square : recovery.squares)
    squares[std::string(square.square)] = square.contents;
  return json_line({{"start", recovery.start.fen()}, {"squares", squares}});
}

std::string to_json(const RepairView& view) {
  const auto& [game, refusal, repair] = view;
  Json readings = Json::array();
  for (const Reading& reading : repair.readings) {
    Json edits = Json::array();
    for (const Edit& edit : reading.edits)
      edits.push_back(
          {{"move", edit.index + 1}, {"was", json_of(edit.was)}, {"now", json_of(edit.now)}});
    readings.push_back({{"edits", edits},
                        {"fen", reading.record.final_position().fen()},
                        {"share", std::round(reading.share * 1000) / 1000},
                        {"tied", reading.tied}});
  }
  return json_line({{"game", game.number},
                    {"complete", repair.complete},
                    {"readings", readings},
                    {"fault", repair.fault ? reason_of(game, *repair.fault) : ""}});
}

}  // namespace boardlog::app
