#include "cli/game_json.hpp"

#include <cmath>

#include <fmt/chrono.h>

#include "engine/logs/json.hpp"
#include "engine/logs/movetext.hpp"

namespace boardlog::cli {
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
  object["tags"] = json_of(record.tags);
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

/// The comments and glyphs of the move itself, and its variations as PGN writes them.
void add_notes(const Record& record, std::size_t after, std::span<const Note> notes,
               const std::string& suffix, Json& object) {
  std::size_t depth = 0;
  std::size_t opened = 0;
  for (std::size_t n = 0; n < notes.size(); ++n) {
    const Note::Kind kind = notes[n].kind;
    if (kind == Note::Kind::open && depth++ == 0) opened = n;
    if (depth == 0)
      object[(kind == Note::Kind::glyph ? "glyphs" : "comments") + suffix].push_back(
          json_of(notes[n]).front());
    if (kind == Note::Kind::close && --depth == 0) {
      object["variations"].push_back(notes_text(
          record.start, after, notes.subspan(opened, n + 1 - opened), GlyphStyle::numbers));
    }
  }
}

}  // namespace

std::string summary_json(const StoredGame& game) { return game_json(game, Json::object()); }

std::string arrival_json(const StoredGame& game, std::size_t move) {
  return game_json(game, {{"move", move}});
}

std::string position_json(const StoredGame& game, std::size_t move, const Position& position) {
  return game_json(game,
                   {{"move", move}, {"fen", position.fen()}, {"start", game.record.start.fen()}});
}

std::string move_json(const Record& record, std::size_t number, const Position& before,
                      std::span<const Note> earlier_notes, std::span<const Note> notes) {
  const Move move = record.moves[number - 1];
  Json object{{"move", number},
              {"played", before.notate(move)},
              {"did", before.describe(move)},
              {"fen", before.after(move).fen()}};
  add_notes(record, number - 1, earlier_notes, "_before", object);
  add_notes(record, number, notes, "", object);
  return json_line(object);
}

std::string event_json(const Event& event) {
  const GameKind kind = event.start.kind();
  Json object{{"seq", number_of(event.seq)},
              {"id", number_of(event.id)},
              {"type", name_of(event.type)},
              {"version", number_of(event.version)},
              {"game", kind.name()},
              {"time", fmt::format("{:%Y-%m-%dT%H:%M:%S}Z",
                                   fmt::gmtime(static_cast<std::time_t>(event.time)))}};
  const bool is_start = event.type == EventType::started;
  if (is_start) object["start"] = event.start.fen();
  if (event.type == EventType::played || event.type == EventType::taken_back)
    object["kept"] = event.kept;
  if (is_start || event.type == EventType::played) {
    Json& moves = object["moves"] = Json::array();
    for (const Move move : event.moves) moves.push_back(kind.spell(move));
  }
  if (is_start || event.type == EventType::tagged) object["tags"] = json_of(event.tags);
  return json_line(object);
}

std::string continuation_json(const Position& position, const Continuation& next) {
  Json results = Json::object();
  for (const Outcome outcome :
       {Outcome::one_nil, Outcome::draw, Outcome::nil_one, Outcome::unknown}) {
    results[std::string(spelling_of(outcome))] = next.outcomes[static_cast<std::size_t>(outcome)];
  }
  return json_line(
      {{"move", position.notate(next.move)}, {"games", next.games()}, {"results", results}});
}

std::string recovery_json(const Recovery& recovery) {
  Json squares = Json::object();
  for (const Possibilities& square : recovery.squares)
    squares[std::string(square.square)] = square.contents;
  return json_line({{"start", recovery.start.fen()}, {"squares", squares}});
}

std::string repair_json(const WrittenGame& game, const Repair& repair) {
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

}  // namespace boardlog::cli
