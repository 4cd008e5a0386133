#include "storage/events/checkpoint.hpp"

#include "storage/db/bytes.hpp"
#include "storage/db/derived_table.hpp"

namespace boardlog {

void Checkpoint::restore(StoredGame& game) const {
  Record& record = game.record;
  Checkpoint header;
  std::string_view keys;
  std::string_view values;
  std::uint64_t notes_size = 0;
  bool has_flaw = false;
  Unpacker rest(contents);
  rest.take(header.version, header.seq, header.event_checksum, game.removed, has_flaw, notes_size,
            keys, values, record.moves);
  game.version = version;
  record.tags.assign_lines(keys, values);
  if (!has_flaw) record.flaw.reset();
  // One of format 1 ends here, since its changes only ever cut notes from the end.
  if (rest.rest().empty())
    return record.notes.assign_lines(record.notes.lines().substr(0, notes_size));
  std::array<std::string_view, 4> texts;
  auto& [notes, fen, reason, unplayed] = texts;
  rest.take(notes, fen, record.start_is_inferred, reason, unplayed);
  record.notes.assign_lines(notes);
  record.start = record.kind().from_fen(fen).value_or(record.start);
  if (has_flaw) record.flaw = Flaw{std::string(reason), std::string(unplayed)};
}

std::optional<Checkpoint> read_checkpoint(Database& database, GameId id) {
  auto data = DerivedTable(database, "checkpoints").get(number_of(id));
  if (!data) return std::nullopt;
  Checkpoint checkpoint;
  Unpacker(*data).take(checkpoint.version, checkpoint.seq, checkpoint.event_checksum);
  checkpoint.contents = std::move(*data);
  return checkpoint;
}

void write_checkpoint(Database& database, const StoredGame& game, Seq seq,
                      std::int64_t event_checksum) {
  const Record& record = game.record;
  const Flaw flaw = record.flaw.value_or(Flaw{});
  DerivedTable(database, "checkpoints")
      .put(number_of(game.id),
           packed(game.version, seq, event_checksum, game.removed, record.flaw.has_value(),
                  std::uint64_t{record.notes.lines().size()}, record.tags.key_lines(),
                  record.tags.value_lines(), record.moves, record.notes.lines(), record.start.fen(),
                  record.start_is_inferred, flaw.reason, flaw.rest));
}

}  // namespace boardlog
