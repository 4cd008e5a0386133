#include "tests/fuzz/properties.hpp"

#include <cstdlib>
#include <iostream>

#include "engine/logs/archive_writer.hpp"
#include "engine/logs/contest/reader.hpp"
#include "engine/logs/contest_writer.hpp"
#include "engine/logs/json_lines.hpp"
#include "engine/logs/log_reader.hpp"
#include "engine/logs/pgn/reader.hpp"
#include "engine/logs/sgf/sgf.hpp"
#include "engine/logs/validate.hpp"
#include "engine/query/pattern.hpp"
#include "tests/support/random_games.hpp"

namespace boardlog::testing {
namespace {

using Writer = void (*)(const Record&, std::string&);

std::string broken_round_trip(const Record& record, Writer write) {
  std::string first;
  write(record, first);
  LogReader reader(source_of(first));
  WrittenGame game;
  Record again;
  if (!reader.next(game)) return "no game in:\n" + first;
  if (const auto fault = validate(game, again).fault) return fault->message + " in:\n" + first;
  if (reader.next(game)) return "two games in:\n" + first;
  std::string second;
  write(again, second);
  if (again.moves != record.moves || first != second) return first + "came back as:\n" + second;
  return write == write_json_game && again != record ? "something is lost in:\n" + first : "";
}

std::string broken_export(const WrittenGame& game) {
  Record record;
  if (const auto fault = validate(game, record).fault) {
    return refusal_of("file", game, *fault).message.find('\n') == std::string::npos
               ? ""
               : "a message has two lines";
  }
  std::string broken = broken_round_trip(record, write_json_game);
  if (!record.kind().info().archive_format.empty())
    broken += broken_round_trip(
        record, [](const Record& one, std::string& out) { write_archive_game(one, out); });
  if (game.format == LogFormat::contest && record.kind().info().has_contest_log)
    broken += broken_round_trip(record, write_contest_log);
  return broken;
}

}  // namespace

std::string broken_property(std::string_view text) {
  std::string seen;
  LogReader reader(source_of(text),
                   {.on_other_text = [&](std::string_view other) { seen += other; }});
  for (WrittenGame game; reader.next(game);) {
    if (game.text.empty()) return "a game has no text";
    seen += game.text;
    if (std::string broken = broken_export(game); !broken.empty()) return broken;
  }
  return seen == text ? "" : "the parts do not make up the whole";
}

std::string broken_pattern_property(std::string_view text) {
  static const auto games = [] {
    Random random(1);
    std::vector<Record> made;
    for (const GameKind kind : GameKind::all()) made.push_back(random_game(kind, 120, random));
    return made;
  }();
  for (const Record& game : games) {
    const auto pattern = Pattern::read(game.kind(), text, true);
    if (!pattern && pattern.error().facts.column > 4 * text.size() + 1)
      return "a refusal points past the pattern";
    if (pattern && pattern->find_in(game) && !pattern->may_occur(trace_of(game)))
      return "a trace rules out a game that matches";
  }
  return "";
}

int fuzz(LogFormat format, const std::uint8_t* data, std::size_t size) {
  const std::string_view text(reinterpret_cast<const char*>(data), size);
  WrittenGame game;
  if (format == LogFormat::contest) read_contest_log(text, std::nullopt, false, game);
  if (format == LogFormat::archive) read_pgn_game(text, {.marks_gaps = true}, game);
  if (format == LogFormat::self_contained) sgf::read_game("(" + std::string(text), {}, game);
  if (format == LogFormat::json_lines) read_json_game(text, game);
  if (const std::string broken = broken_property(text); !broken.empty()) {
    std::cerr << broken << '\n';
    std::abort();
  }
  return 0;
}

}  // namespace boardlog::testing
