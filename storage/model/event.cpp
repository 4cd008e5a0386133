#include "storage/model/event.hpp"

#include <algorithm>
#include <array>
#include <set>

#include "engine/text/ascii.hpp"
#include "engine/text/unicode.hpp"
#include "storage/model/note_patch.hpp"

namespace boardlog {
namespace {

void apply_to_tags(const Event& change, Tags& tags) {
  const auto unset =
      change.amendment ? std::span(change.amendment->unset) : std::span<const std::string>();
  for (const std::string& key : unset) tags.erase(key);
  // New tags are kept apart, so that each is not looked for among all those before it.
  Tags added;
  std::set<std::string> added_keys;
  for (const Tag tag : change.tags) {
    if (tags.find(tag.key)) {
      tags.set(tag.key, tag.value);
    } else if (added_keys.insert(fold_case(tag.key)).second || is_one_of(tag.key, unset)) {
      added.add(tag.key, tag.value);
    } else {
      added.set(tag.key, tag.value);
    }
  }
  for (const Tag tag : added) tags.add(tag.key, tag.value);
}

Notes notes_of(const Amendment& amendment, const Notes& before) {
  if (amendment.patch.empty()) return amendment.notes;
  Notes notes;
  notes.assign_lines(
      patched(before.lines_from(amendment.notes_at, amendment.notes_dropped), amendment.patch));
  return notes;
}

void amend(const Amendment& amendment, Record& record) {
  record.moves.resize(amendment.total);
  record.notes.splice(amendment.notes_at, amendment.notes_dropped,
                      notes_of(amendment, record.notes));
  if (amendment.sets_flaw) record.flaw = amendment.flaw;
  if (!amendment.start) return;
  const auto start =
      amendment.start->empty() ? record.kind().start() : record.kind().from_fen(*amendment.start);
  if (!start) throw Damage(start.error().message);
  record.start = *start;
  record.start_is_inferred = amendment.start_is_inferred;
}

}  // namespace

std::string_view name_of(EventType type) {
  constexpr std::array<std::string_view, 7> names{"started", "played", "taken_back", "tagged",
                                                  "removed", "edited", "restored"};
  return names[static_cast<std::size_t>(type)];
}

void spell_out(Amendment& amendment, const Notes& before) {
  amendment.notes = notes_of(amendment, before);
  amendment.patch.clear();
}

std::size_t length_after(const Event& change, std::size_t length) {
  if (change.amendment) return change.amendment->total;
  const bool cuts = change.type == EventType::played || change.type == EventType::taken_back;
  return cuts ? change.kept + change.moves.size() : length;
}

void apply(const Event& change, StoredGame& game) {
  Record& record = game.record;
  game.version = change.version;
  game.removed = change.type == EventType::removed;
  if (change.type == EventType::started && change.amendment) record = {.start = change.start};
  apply_to_tags(change, record.tags);
  if (change.type == EventType::played || change.type == EventType::taken_back) {
    record.moves.resize(change.kept);
    record.notes.keep_through(change.kept);
    // The text that could not be played followed the old last move, and no longer belongs.
    record.flaw.reset();
  }
  record.moves.resize(std::max(record.moves.size(), change.kept + change.moves.size()));
  std::ranges::copy(change.moves, record.moves.begin() + static_cast<std::ptrdiff_t>(change.kept));
  if (change.amendment) amend(*change.amendment, record);
}

}  // namespace boardlog
