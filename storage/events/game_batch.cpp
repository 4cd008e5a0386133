#include "storage/events/game_batch.hpp"

#include "storage/events/note_packing.hpp"
#include "storage/model/refusals.hpp"

namespace boardlog {

void unpack_start(const StartRow& row, const Origin& origin, StoredGame& game) {
  row.to_record(origin.kind, origin.tag_keys, game.record);
  game.id = row.id;
  game.version = Version{1};
  game.file = origin.file;
  game.line = static_cast<std::uint64_t>(row.line);
  game.removed = false;
}

void GameBatch::clear() {
  entries_.clear();
  texts_.release();
  bytes_ = 0;
  damaged_.clear();
}

std::string_view GameBatch::copy_of(std::string_view text) {
  if (text.empty()) return "";
  auto* copy = static_cast<char*>(texts_.allocate(text.size(), 1));
  return {copy, text.copy(copy, text.size())};
}

void GameBatch::add(const StartRow& row, std::shared_ptr<const Origin> origin) {
  bytes_ +=
      row.size() - row.notes.size() + usual_unpacked_size(row.notes) + origin->tag_keys.size();
  StartRow& own = entries_.emplace_back(Entry{row, std::move(origin), nullptr}).row;
  for (std::string_view* text :
       {&own.start, &own.moves, &own.tag_values, &own.notes, &own.flaw, &own.rest})
    *text = copy_of(*text);
}

void GameBatch::add(StoredGame game) {
  const Record& record = game.record;
  bytes_ += 2 * record.moves.size() + record.tags.value_lines().size() +
            record.notes.lines().size() + (record.flaw ? record.flaw->rest.size() : 0);
  entries_.push_back({.unpacked = std::make_unique<StoredGame>(std::move(game))});
}

bool GameBatch::take(std::size_t place, StoredGame& game, const NeedsNotes& needs_notes) {
  auto& [row, origin, unpacked] = entries_[place];
  if (unpacked) {
    game = std::move(*unpacked);
    return true;
  }
  try {
    const std::string_view notes = std::exchange(row.notes, "");
    unpack_start(row, *origin, game);
    if (!notes.empty() && (!needs_notes || needs_notes(game.record)))
      unpack_notes(notes, game.record.notes);
    return true;
  } catch (const Damage& cause) {
    add_damage(game_is_damaged(row.id, cause));
    return false;
  }
}

}  // namespace boardlog
