#include "storage/projections/move_names.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "storage/projections/new_game.hpp"

namespace boardlog {
namespace {

constexpr std::int64_t number_count = 1024;

std::vector<Move> moves_by_code(GameKind kind) {
  std::vector<Move> moves = kind.all_moves();
  std::ranges::sort(moves);
  return moves;
}

std::string hex_of(Move move) { return fmt::format("{:04X}", code_of(move)); }

void write_move_names(Database& database, GameKind kind) {
  if (database.query("SELECT 1 FROM move_names WHERE game = CAST(? AS TEXT) LIMIT 1")
          .run(kind.name()))
    return;
  Query name = database.query(
      "INSERT INTO move_names VALUES (CAST(? AS TEXT), CAST(? AS TEXT), CAST(? AS TEXT))");
  for (const Move move : moves_by_code(kind)) name.run(kind.name(), hex_of(move), kind.spell(move));
  Query number = database.query("INSERT OR IGNORE INTO numbers VALUES (?)");
  for (std::int64_t n = 0; n < number_count; ++n) number.run(n);
}

std::vector<GameKind> stored_kinds(Database& database) {
  std::vector<GameKind> kinds;
  Query names = database.query("SELECT DISTINCT game FROM origins");
  for (bool found = names.run(); found; found = names.next()) {
    if (const auto kind = GameKind::named(names.bytes(0))) kinds.push_back(*kind);
  }
  return kinds;
}

bool move_names_are_right(Database& database, GameKind kind) try {
  Query name = database.query(
      "SELECT code, notation FROM move_names WHERE game = CAST(? AS TEXT) ORDER BY code");
  bool found = name.run(kind.name());
  for (const Move move : moves_by_code(kind)) {
    if (!found || name.bytes(0) != hex_of(move) || name.bytes(1) != kind.spell(move)) return false;
    found = name.next();
  }
  return !found &&
         database.number("SELECT count(*) FROM numbers WHERE n BETWEEN 0 AND 1023") == number_count;
} catch (const Damage&) {
  return false;
}

}  // namespace

void MoveNames::apply(const NewGame& game) {
  if (std::ranges::count(written_, game.kind) == 0)
    write_move_names(database(), written_.emplace_back(game.kind));
}

void MoveNames::rebuild() {
  Transaction transaction(database(), Transaction::write);
  database().execute("DELETE FROM move_names; DELETE FROM numbers");
  for (const GameKind kind : stored_kinds(database())) write_move_names(database(), kind);
  transaction.commit();
}

std::vector<std::string> MoveNames::verify() {
  std::vector<std::string> faults;
  for (const GameKind kind : stored_kinds(database())) {
    if (!move_names_are_right(database(), kind))
      faults.push_back(fmt::format("the move names of {} are wrong", kind.name()));
  }
  return faults;
}

}  // namespace boardlog
