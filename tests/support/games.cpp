#include "tests/support/games.hpp"

#include <stdexcept>

#include "engine/logs/json_lines.hpp"
#include "engine/text/ascii.hpp"

namespace boardlog {

void PrintTo(const Position& position, std::ostream* out) { *out << position.fen(); }

void PrintTo(const Record& record, std::ostream* out) {
  std::string text;
  write_json_game(record, text);
  *out << text;
}

}  // namespace boardlog

namespace boardlog::testing {

GameKind kind_named(std::string_view name) { return GameKind::named(name).value(); }

Position from_fen(std::string_view game, std::string_view fen) {
  const auto position = kind_named(game).from_fen(fen);
  if (!position) throw std::invalid_argument(position.error().message);
  return *position;
}

Position play(Position position, std::initializer_list<std::string_view> moves) {
  for (const std::string_view text : moves) {
    const Decision move = position.decide(text);
    if (!move) throw std::invalid_argument(std::string(text) + ": " + move.error().message());
    position = position.after(*move);
  }
  return position;
}

Position from_ranks(std::string_view game, std::string_view diagram, std::string_view rest) {
  std::string fen;
  for (auto rank = take_word(diagram); !rank.empty(); rank = take_word(diagram))
    fen.append(rank) += '/';
  std::ranges::replace(fen, '.', '1');
  fen.back() = ' ';
  return from_fen(game, fen.append(rest));
}

std::string_view verdict_on(const Position& position, std::string_view move) {
  const Decision decision = position.decide(move);
  return decision ? "legal" : decision.error().rule->name;
}

std::uint64_t count_paths(const Position& position, int depth) {
  const std::vector<Move> moves = position.legal_moves();
  if (depth == 1) return moves.size();
  std::uint64_t paths = 0;
  for (const Move move : moves) paths += count_paths(position.after(move), depth - 1);
  return paths;
}

Read read_all(std::string_view text, const ReadOptions& options) {
  Read read;
  LogReader reader(source_of(text), options);
  for (WrittenGame game; reader.next(game);) {
    Record record;
    const Verdict verdict = validate(game, record);
    for (const Fault& warning : verdict.warnings)
      read.warnings.push_back(refusal_of("f", game, warning).message);
    if (verdict.fault) {
      read.refusals.push_back(refusal_of("f", game, *verdict.fault).message);
    } else {
      read.games.push_back(std::move(record));
    }
  }
  return read;
}

Record read_one(std::string_view text) {
  Read read = read_all(text);
  if (!read.refusals.empty()) throw std::invalid_argument(read.refusals.front());
  if (read.games.size() != 1)
    throw std::invalid_argument(std::to_string(read.games.size()) + " games in " +
                                std::string(text));
  return std::move(read.games.front());
}

WrittenGame first_written(std::string_view text, const ReadOptions& options) {
  WrittenGame game;
  if (!LogReader(source_of(text), options).next(game)) throw std::invalid_argument("no game");
  return game;
}

std::string repeated(std::string_view text, std::size_t times) {
  std::string all(text.substr(0, times == 0 ? 0 : text.size()));
  while (all.size() < text.size() * times) all.append(all, 0, text.size() * times - all.size());
  return all;
}

std::vector<std::string> ForEachGame::names() {
  std::vector<std::string> names;
  for (const GameKind kind : GameKind::all()) names.emplace_back(kind.name());
  return names;
}

}  // namespace boardlog::testing
