#include <algorithm>

#include "engine/text/ascii.hpp"
#include "storage/model/event.hpp"
#include "storage/model/note_patch.hpp"

namespace boardlog {
namespace {

/// Sets what is new and drops what is gone. If that would not give the same order, all is set anew.
void compare_tags(const Tags& old, const Tags& wanted, Event& event, Amendment& amendment) {
  if (old == wanted) return;
  const auto unset = [&](std::string_view key) {
    if (!is_one_of(key, amendment.unset)) amendment.unset.emplace_back(key);
  };
  StoredGame result{.record = {.tags = old}};
  const auto [rest, rest_wanted] = std::ranges::mismatch(old, wanted);
  for (const Tag tag : std::ranges::subrange(rest, Tags::end())) {
    if (wanted.find(tag.key)) continue;
    unset(tag.key);
    result.record.tags.erase(tag.key);
  }
  for (const Tag tag : std::ranges::subrange(rest_wanted, Tags::end())) {
    if (old.find(tag.key) != tag.value) event.tags.add(tag.key, tag.value);
  }
  apply({.type = EventType::tagged, .tags = event.tags}, result);
  if (result.record.tags == wanted) return;
  for (const Tag tag : wanted) unset(tag.key);
  event.tags = wanted;
}

void compare_notes(const Notes& old, const Notes& wanted, Amendment& amendment) {
  if (old == wanted) return;
  const std::vector<Note> before = old.all();
  const std::vector<Note> after = wanted.all();
  const auto [first, first_wanted] = std::ranges::mismatch(before, after);
  const auto [last, last_wanted] =
      std::mismatch(before.rbegin(), std::reverse_iterator(first), after.rbegin(),
                    std::reverse_iterator(first_wanted));
  amendment.notes_at = static_cast<std::size_t>(first - before.begin());
  amendment.notes_dropped = static_cast<std::size_t>(last.base() - first);
  amendment.notes = Notes::of({first_wanted, last_wanted.base()});
  constexpr std::size_t worth_a_patch = 400;
  const std::string& lines = amendment.notes.lines();
  if (lines.size() < worth_a_patch || amendment.notes_dropped == 0) return;
  std::string patch =
      patch_between(old.lines_from(amendment.notes_at, amendment.notes_dropped), lines);
  if (patch.size() > lines.size() / 2) return;
  amendment.patch = std::move(patch);
  amendment.notes.clear();
}

void compare_moves(const Record& old, const Record& wanted, Event& event) {
  const bool has_new_start = old.start != wanted.start;
  event.kept = has_new_start
                   ? 0
                   : static_cast<std::size_t>(std::ranges::mismatch(old.moves, wanted.moves).in1 -
                                              old.moves.begin());
  std::size_t end = wanted.moves.size();
  while (!has_new_start && end > event.kept && end <= old.moves.size() &&
         old.moves[end - 1] == wanted.moves[end - 1])
    --end;
  const auto moves = std::span(wanted.moves).subspan(event.kept, end - event.kept);
  event.moves.assign(moves.begin(), moves.end());
}

/// Whether a format-1 event does it all.
bool does_alone(const Event& event, StoredGame game, const Record& wanted) {
  apply(event, game);
  return game.record == wanted;
}

}  // namespace

Event difference(const StoredGame& game, const Record& wanted) {
  const Record& old = game.record;
  Event event{.type = game.removed ? EventType::restored : EventType::edited};
  Amendment amendment{.total = wanted.moves.size()};
  compare_moves(old, wanted, event);
  compare_tags(old.tags, wanted.tags, event, amendment);
  compare_notes(old.notes, wanted.notes, amendment);
  amendment.sets_flaw = old.flaw != wanted.flaw;
  if (amendment.sets_flaw) amendment.flaw = wanted.flaw;
  if (old.start != wanted.start || old.start_is_inferred != wanted.start_is_inferred) {
    amendment.start = wanted.has_normal_start() ? "" : wanted.start.fen();
    amendment.start_is_inferred = wanted.start_is_inferred;
  }

  const bool keeps_moves = old.moves == wanted.moves && !amendment.start;
  if (!game.removed && keeps_moves && old.notes == wanted.notes && !amendment.sets_flaw &&
      old.tags != wanted.tags) {
    event.type = EventType::tagged;
    if (amendment.unset.empty()) return event;
  } else if (!game.removed && !keeps_moves && old.tags == wanted.tags &&
             (event.moves.empty() || event.kept == old.moves.size())) {
    Event plain = event;
    plain.type = event.moves.empty() ? EventType::taken_back : EventType::played;
    if (does_alone(plain, game, wanted)) return plain;
  }
  event.amendment = std::move(amendment);
  return event;
}

}  // namespace boardlog
