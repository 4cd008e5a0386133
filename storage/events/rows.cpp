#include "storage/events/rows.hpp"

#include <fmt/core.h>

#include "storage/db/bytes.hpp"
#include "storage/events/move_packing.hpp"
#include "storage/events/note_packing.hpp"
#include "storage/model/refusals.hpp"

namespace boardlog {
namespace {

std::int64_t checksum_of(const StartRow& row) {
  return boardlog::checksum_of(
      {number_of(row.id), number_of(row.seq), row.origin, row.line, row.inferred ? 1 : 0,
       row.length},
      {row.start, row.moves, row.tag_values, row.notes, row.flaw, row.rest});
}

}  // namespace

void insert_origin(Database& database, const Origin& origin) {
  database
      .query(
          "INSERT INTO origins VALUES (?, CAST(? AS TEXT), CAST(? AS TEXT), ?, CAST(? AS TEXT), ?)")
      .run(origin.id, origin.kind.name(), origin.file, origin.time, origin.tag_keys,
           checksum_of({origin.id, origin.time},
                       {origin.kind.name(), origin.file, origin.tag_keys}));
}

Origin read_origin(Database& database, std::int64_t id) {
  Query row =
      database.query("SELECT game, file, time, tag_keys, checksum FROM origins WHERE id = ?");
  if (!row.run(id) || checksum_of({id, row.number(2)},
                                  {row.bytes(0), row.bytes(1), row.bytes(3)}) != row.number(4)) {
    throw Damage(fmt::format("row {} of the table origins is missing or fails its checksum", id));
  }
  const auto kind = GameKind::named(row.bytes(0));
  if (!kind) throw_too_new(database.name(), "game", row.bytes(0));
  return {id, *kind, std::string(row.bytes(1)), row.number(2), std::string(row.bytes(3))};
}

std::vector<GameKind> read_kinds(Database& database) {
  std::vector<GameKind> kinds;
  Query names = database.query("SELECT DISTINCT game FROM origins");
  for (bool found = names.run(); found; found = names.next()) {
    if (const auto kind = GameKind::named(names.bytes(0))) kinds.push_back(*kind);
  }
  return kinds;
}

StartRow StartRow::of(const Record& record, Buffers& buffers) {
  buffers.start = record.has_normal_start() ? "" : record.start.fen();
  pack_moves(record.moves, buffers.moves);
  return {.start = buffers.start,
          .inferred = record.start_is_inferred,
          .length = std::ssize(record.moves),
          .moves = buffers.moves,
          .tag_values = record.tags.value_lines(),
          .notes = pack_notes(record.notes, buffers.notes),
          .flaw = record.flaw ? std::string_view(record.flaw->reason) : "",
          .rest = record.flaw ? std::string_view(record.flaw->rest) : ""};
}

void StartRow::to_record(GameKind kind, std::string_view tag_keys, Record& record) const {
  const auto position = start.empty() ? kind.start() : kind.from_fen(start);
  if (!position) throw Damage(position.error().message);
  record.start = *position;
  record.start_is_inferred = inferred;
  record.moves.clear();
  unpack_moves(moves, static_cast<std::size_t>(length), record.moves);
  record.tags.assign_lines(tag_keys, tag_values);
  unpack_notes(notes, record.notes);
  record.flaw.reset();
  if (!flaw.empty()) record.flaw = Flaw{std::string(flaw), std::string(rest)};
}

void insert_start(Database& database, const StartRow& row) {
  // OR FAIL spares SQLite a journal for each statement; on failure the transaction is dropped
  // anyway.
  Query inserter = database.query(
      "INSERT OR FAIL INTO start_events VALUES (?, ?, ?, ?, CAST(? AS TEXT), ?, ?, ?, "
      "CAST(? AS TEXT), ?, CAST(? AS TEXT), CAST(? AS TEXT), ?)");
  inserter.run(row.id, row.seq, row.origin, row.line, row.start, row.inferred, row.length,
               row.moves, row.tag_values, row.notes, row.flaw, row.rest, checksum_of(row));
}

Query start_selector(Database& database) {
  return database.query(
      "SELECT game_id, seq, origin, line, start, inferred, length, moves, tag_values, notes, flaw, "
      "rest, "
      "checksum FROM start_events WHERE game_id BETWEEN ? AND ?");
}

std::optional<StartRow> start_row_of(const Query& selector) {
  const StartRow row{selector.number<GameId>(0), selector.number<Seq>(1), selector.number(2),
                     selector.number(3),         selector.bytes(4),       selector.number<bool>(5),
                     selector.number(6),         selector.bytes(7),       selector.bytes(8),
                     selector.bytes(9),          selector.bytes(10),      selector.bytes(11)};
  return checksum_of(row) == selector.number(12) ? std::optional(row) : std::nullopt;
}

}  // namespace boardlog
