#include "storage/model/event.hpp"

#include <array>

namespace boardlog {

std::string_view name_of(EventType type) {
  constexpr std::array<std::string_view, 5> names{"started", "played", "taken_back", "tagged",
                                                  "removed"};
  return names[static_cast<std::size_t>(type)];
}

void apply(const Event& change, StoredGame& game) {
  Record& record = game.record;
  game.version = change.version;
  game.removed = change.type == EventType::removed;
  for (const Tag tag : change.tags) record.tags.set(tag.key, tag.value);
  if (change.type != EventType::played && change.type != EventType::taken_back) return;
  record.moves.resize(change.kept);
  record.moves.insert(record.moves.end(), change.moves.begin(), change.moves.end());
  record.notes.keep_through(change.kept);
  // The text that could not be played followed the old last move, and no longer belongs.
  record.flaw.reset();
}

}  // namespace boardlog
