#include "storage/projections/move_names.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "storage/events/move_packing.hpp"
#include "storage/projections/new_game.hpp"

namespace boardlog {
namespace {

constexpr std::int64_t number_count = 1024;

bool is_rare(Move move) { return code_of(move) > widest_narrow_code; }

std::string hex_of(Move move) { return fmt::format("{:04X}", code_of(move)); }

void write_name(Database& database, GameKind kind, Move move) {
  database
      .query(
          "INSERT OR IGNORE INTO move_names VALUES (CAST(? AS TEXT), CAST(? AS TEXT), CAST(? AS "
          "TEXT))")
      .run(kind.name(), hex_of(move), kind.spell(move));
}

/// The usual codes, and the rare ones that some event has.
std::set<Move> moves_to_name(Database& database, GameKind kind) {
  Query events = database.query(
      "SELECT event.moves, event.length FROM (SELECT game_id, moves, length FROM start_events "
      "UNION ALL "
      "SELECT game_id, moves, length FROM change_events) event JOIN start_events first USING "
      "(game_id) "
      "JOIN origins ON origins.id = origin WHERE length(event.moves) = 2 * event.length AND game = "
      "CAST(? AS TEXT)");
  std::vector<bool> is_played(std::size_t{1} << 16U);
  for (bool found = events.run(kind.name()); found; found = events.next()) {
    std::vector<Move> played;
    unpack_moves(events.bytes(0), events.bytes(0).size() / 2, played);
    for (const Move move : played) is_played[code_of(move)] = true;
  }
  std::set<Move> moves;
  for (const Move move : kind.all_moves()) {
    if (!is_rare(move) || is_played[code_of(move)]) moves.insert(move);
  }
  return moves;
}

void write_numbers(Database& database) {
  Query number = database.query("INSERT OR IGNORE INTO numbers VALUES (?)");
  for (std::int64_t n = 0; n < number_count; ++n) number.run(n);
}

bool move_names_are_right(Database& database, GameKind kind) try {
  std::map<std::string, Move> known;
  for (const Move move : kind.all_moves()) known.emplace(hex_of(move), move);
  std::set<Move> unnamed = moves_to_name(database, kind);
  Query name = database.query("SELECT code, notation FROM move_names WHERE game = CAST(? AS TEXT)");
  for (bool found = name.run(kind.name()); found; found = name.next()) {
    const auto move = known.find(std::string(name.bytes(0)));
    if (move == known.end() || name.bytes(1) != kind.spell(move->second)) return false;
    unnamed.erase(move->second);
  }
  return unnamed.empty() &&
         database.number("SELECT count(*) FROM numbers WHERE n BETWEEN 0 AND 1023") == number_count;
} catch (const Damage&) {
  return false;
}

}  // namespace

void MoveNames::name_rare(GameKind kind, std::span<const Move> moves) {
  for (const Move move : moves) {
    if (is_rare(move) && rare_named_.emplace(kind.name(), move).second)
      write_name(database(), kind, move);
  }
}

void MoveNames::apply(const NewGame& game) {
  if (std::ranges::count(kinds_named_, game.kind) == 0) {
    kinds_named_.push_back(game.kind);
    if (!database()
             .query("SELECT 1 FROM move_names WHERE game = CAST(? AS TEXT) LIMIT 1")
             .run(game.kind.name())) {
      for (const Move move : game.kind.all_moves()) {
        if (!is_rare(move)) write_name(database(), game.kind, move);
      }
      write_numbers(database());
    }
  }
  if (std::ssize(game.row.moves) != 2 * game.row.length) return;
  std::vector<Move> moves;
  unpack_moves(game.row.moves, game.row.moves.size() / 2, moves);
  name_rare(game.kind, moves);
}

void MoveNames::apply(const ChangeRow& change, const StoredGame& game) {
  name_rare(game.record.kind(), change.event.moves);
}

void MoveNames::rebuild() {
  Transaction transaction(database(), Transaction::write);
  database().execute("DELETE FROM move_names; DELETE FROM numbers");
  for (const GameKind kind : read_kinds(database())) {
    for (const Move move : moves_to_name(database(), kind)) write_name(database(), kind, move);
    write_numbers(database());
  }
  transaction.commit();
}

std::vector<std::string> MoveNames::verify() {
  std::vector<std::string> faults;
  for (const GameKind kind : read_kinds(database())) {
    if (!move_names_are_right(database(), kind))
      faults.push_back(fmt::format("the move names of {} are wrong", kind.name()));
  }
  return faults;
}

}  // namespace boardlog
