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
  Unpacker(contents).take(header.version, header.seq, header.event_checksum, game.removed, has_flaw,
                          notes_size, keys, values, record.moves);
  game.version = version;
  record.tags.assign_lines(keys, values);
  // Changes only ever cut notes from the end.
  record.notes.assign_lines(record.notes.lines().substr(0, notes_size));
  if (!has_flaw) record.flaw.reset();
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
  DerivedTable(database, "checkpoints")
      .put(number_of(game.id),
           packed(game.version, seq, event_checksum, game.removed, record.flaw.has_value(),
                  std::uint64_t{record.notes.lines().size()}, record.tags.key_lines(),
                  record.tags.value_lines(), record.moves));
}

}  // namespace boardlog
