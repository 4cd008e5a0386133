#include "storage/import/duplicates.hpp"

namespace boardlog {

void Duplicates::add(GameId id, std::uint32_t digest) {
  const auto link = [&](Entry& entry, std::size_t place) {
    entry.next = std::exchange(chains_[entry.digest & (chains_.size() - 1)],
                               static_cast<std::uint32_t>(place + 1));
  };
  if (entries_.size() == chains_.size()) {
    chains_.assign(2 * chains_.size(), 0);
    std::size_t place = 0;
    for (Entry& entry : entries_) link(entry, place++);
  }
  entries_.push_back({digest, static_cast<std::uint32_t>(id), 0});
  link(entries_.back(), entries_.size() - 1);
}

void Duplicates::add_own(Extent extent, std::uint32_t digest) {
  add(extent.last_game, digest);
  known_ = extent;
}

void Duplicates::catch_up(Extent extent) {
  if (extent == known_) return;
  History history(database_, extent);
  for_each_digest(history, known_.last_game + 1,
                  [&](GameId id, std::uint32_t digest) { add(id, digest); });
  for (const GameId id : games_changed_after(database_, known_.last_seq)) {
    changed_.insert(id);
    try {
      if (history.has(id)) add(id, digest_of(history.load(id).record));
    } catch (const Damage&) {
      // A damaged game is a copy of nothing, so importing its file again restores it.
      continue;
    }
  }
  known_ = extent;
}

bool Duplicates::is_copy_of(GameId id, const Record& record) {
  try {
    if (!changed_.contains(id))
      return are_duplicates(stored_.load(id, History::Depth::first_version).record, record);
    const StoredGame game = History(database_, known_).load(id);
    if (game.removed) return false;
    // A game that was changed after its import still keeps its file from adding it again.
    return are_duplicates(game.record, record) ||
           (!game.file.empty() &&
            are_duplicates(stored_.load(id, History::Depth::first_version).record, record));
  } catch (const Damage&) {
    return false;
  }
}

bool Duplicates::has(const ReadyGame& game) {
  const std::uint32_t digest = game.entry.digest;
  for (std::uint32_t next = chains_[digest & (chains_.size() - 1)]; next != 0;) {
    const Entry& entry = entries_[next - 1];
    next = entry.next;
    if (entry.digest != digest) continue;
    game.row.to_record(game.kind, game.tag_keys, scratch_);
    if (is_copy_of(GameId{entry.game}, scratch_)) return true;
  }
  return false;
}

}  // namespace boardlog
