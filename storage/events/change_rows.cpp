#include "storage/events/change_rows.hpp"

#include "engine/text/ascii.hpp"
#include "storage/db/bytes.hpp"
#include "storage/events/move_packing.hpp"
#include "storage/events/note_packing.hpp"
#include "storage/model/refusals.hpp"

namespace boardlog {
namespace {

constexpr std::string_view normal_start = "normal";

/// An amendment as its row has it.
struct AmendmentRow {
  std::int64_t total = 0;
  std::string unset;
  std::int64_t notes_at = 0;
  std::int64_t notes_dropped = 0;
  std::string notes;
  std::string start;
  std::int64_t inferred = 0;
  std::int64_t sets_flaw = 0;
  std::string flaw;
  std::string rest;

  static AmendmentRow of(const Amendment& amendment) {
    std::string keys;
    for (const std::string& key : amendment.unset) keys.append(key) += '\n';
    std::string buffer;
    const Flaw own = amendment.flaw.value_or(Flaw{});
    return {static_cast<std::int64_t>(amendment.total),
            keys,
            static_cast<std::int64_t>(amendment.notes_at),
            static_cast<std::int64_t>(amendment.notes_dropped),
            amendment.patch.empty() ? std::string(pack_notes(amendment.notes, buffer))
                                    : amendment.patch,
            amendment.start == "" ? std::string(normal_start) : amendment.start.value_or(""),
            amendment.start_is_inferred ? 1 : 0,
            amendment.sets_flaw ? 1 : 0,
            own.reason,
            own.rest};
  }

  /// Nothing if it is not there, as none is in format 1.
  static std::optional<AmendmentRow> read(Database& database, Seq seq) try {
    Query row = database.query("SELECT * FROM amendments WHERE seq = ?");
    if (!row.run(seq) || row.columns() != 11) return std::nullopt;
    const auto text = [&](int column) { return std::string(row.bytes(column)); };
    return AmendmentRow{row.number(1), text(2),       row.number(3), row.number(4), text(5),
                        text(6),       row.number(7), row.number(8), text(9),       text(10)};
  } catch (const Damage&) {
    return std::nullopt;
  }

  [[nodiscard]] Amendment to_amendment() const {
    Amendment amendment{.total = static_cast<std::size_t>(total),
                        .notes_at = static_cast<std::size_t>(notes_at),
                        .notes_dropped = static_cast<std::size_t>(notes_dropped),
                        .start_is_inferred = inferred != 0,
                        .sets_flaw = sets_flaw != 0};
    for (std::string_view keys = unset; !keys.empty();)
      amendment.unset.emplace_back(take_until(keys, '\n'));
    if (notes.starts_with('@')) {
      amendment.patch = notes;
    } else {
      unpack_notes(notes, amendment.notes);
    }
    if (!start.empty()) amendment.start = start == normal_start ? "" : start;
    if (!flaw.empty()) amendment.flaw = Flaw{flaw, rest};
    return amendment;
  }

  [[nodiscard]] std::int64_t checksum_after(std::int64_t of_change) const {
    return checksum_of({of_change, total, notes_at, notes_dropped, inferred, sets_flaw},
                       {unset, notes, start, flaw, rest});
  }
};

EventType type_named(const Database& database, std::string_view name) {
  using enum EventType;
  for (const EventType type : {played, taken_back, tagged, removed, edited, restored}) {
    if (name_of(type) == name) return type;
  }
  throw_too_new(database.name(), "event", name);
}

}  // namespace

std::int64_t insert_change(Database& database, const Event& change) {
  std::string moves;
  pack_moves(change.moves, moves);
  const auto kept = static_cast<std::int64_t>(change.kept);
  std::int64_t checksum = checksum_of(
      {number_of(change.seq), number_of(change.id), number_of(change.version), change.time, kept,
       std::ssize(change.moves)},
      {name_of(change.type), moves, change.tags.key_lines(), change.tags.value_lines()});
  if (change.amendment) {
    const AmendmentRow row = AmendmentRow::of(*change.amendment);
    checksum = row.checksum_after(checksum);
    database
        .query(
            "INSERT OR FAIL INTO amendments VALUES (?, ?, CAST(? AS TEXT), ?, ?, ?, "
            "CAST(? AS TEXT), ?, ?, CAST(? AS TEXT), CAST(? AS TEXT))")
        .run(change.seq, row.total, row.unset, row.notes_at, row.notes_dropped, row.notes,
             row.start, row.inferred, row.sets_flaw, row.flaw, row.rest);
  }
  database
      .query(
          "INSERT OR FAIL INTO change_events VALUES (?, ?, ?, CAST(? AS TEXT), ?, ?, ?, ?, CAST(? "
          "AS TEXT), CAST(? AS TEXT), ?)")
      .run(change.seq, change.id, change.version, name_of(change.type), change.time, kept,
           change.moves.size(), moves, change.tags.key_lines(), change.tags.value_lines(),
           checksum);
  return checksum;
}

Query change_selector(Database& database) {
  return database.query(
      "SELECT * FROM change_events WHERE game_id = ? AND version >= ? ORDER BY version");
}

Query later_change_selector(Database& database) {
  return database.query("SELECT * FROM change_events WHERE seq > ? ORDER BY seq");
}

std::optional<ChangeRow> change_row_of(const Query& selector) {
  if (selector.columns() != 11) return std::nullopt;
  ChangeRow row{{.seq = selector.number<Seq>(0),
                 .id = selector.number<GameId>(1),
                 .version = selector.number<Version>(2),
                 .time = selector.number(4),
                 .kept = selector.number<std::size_t>(5)},
                selector.number(10)};
  Event& event = row.event;
  const std::int64_t length = selector.number(6);
  const auto [type, moves, keys, values] =
      std::array{selector.bytes(3), selector.bytes(7), selector.bytes(8), selector.bytes(9)};
  const std::int64_t alone =
      checksum_of({number_of(event.seq), number_of(event.id), number_of(event.version), event.time,
                   static_cast<std::int64_t>(event.kept), length},
                  {type, moves, keys, values});
  // Only the checksum tells whether there is an amendment, which spares most events a lookup.
  if (alone != row.checksum) {
    const auto amendment = AmendmentRow::read(selector.database(), event.seq);
    if (!amendment || amendment->checksum_after(alone) != row.checksum) return std::nullopt;
    event.amendment = amendment->to_amendment();
  }
  event.type = type_named(selector.database(), type);
  unpack_moves(moves, static_cast<std::size_t>(length), event.moves);
  event.tags.assign_lines(keys, values);
  return row;
}

}  // namespace boardlog
