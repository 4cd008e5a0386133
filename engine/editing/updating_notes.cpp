#include <algorithm>

#include "engine/editing/updating.hpp"
#include "engine/edits.hpp"
#include "engine/query/identity.hpp"

namespace boardlog {
namespace {

/// The moves after the first `kept` become a variation, with their notes. Where the main line ends
/// there, the variation begins with its last move, since it must stand in place of one.
Notes with_tail_aside(const Record& record, std::size_t kept, bool ends_there) {
  Notes notes = record.notes;
  notes.keep_through(kept);
  auto cursor = record.notes.begin();
  take_notes(cursor, kept);
  const std::size_t first = ends_there && kept > 0 ? kept - 1 : kept;
  notes.add({first + 1, Note::Kind::open, ""});
  Position position = record.position_at(first);
  for (std::size_t index = first; index < record.moves.size(); ++index) {
    notes.add({first + 1, Note::Kind::move, position.notate(record.moves[index])});
    position = position.after(record.moves[index]);
    if (index < kept) continue;
    for (const Note& note : take_notes(cursor, index + 1))
      notes.add({first + 1, note.kind, note.text});
  }
  notes.add({first + 1, Note::Kind::close, ""});
  return notes;
}

/// What is left of the notes when the moves are corrected. The user's stay at their numbers, as
/// they do in `with_move_replaced`.
Notes after_correction(const Record& stored, const Provenance& past, const Record& corrected) {
  const bool has_same_start = stored.start == corrected.start;
  const std::size_t shared = has_same_start ? shared_moves(stored.moves, corrected.moves) : 0;
  if (shared == stored.moves.size()) return stored.notes;
  if (has_same_start && !begins_with(past.line, stored.moves))
    return with_tail_aside(stored, shared, shared == corrected.moves.size());
  const Record unanalysed = without_analysis(stored, shared + 1);
  const std::vector<Note> all = unanalysed.notes.all();
  std::vector<Item> items;
  for (std::span<const Note> rest = all; !rest.empty();) items.push_back(take_item(rest));
  const Notes kept = with_only(items, [&](const NotePart& part) {
    return part.after <= shared || past.users_notes.contains(part) ||
           (part.kind != Note::Kind::open && have_same_move(stored, corrected, part.after));
  });
  Notes notes;
  for (const Note& note : kept)
    notes.add({std::min(note.after, corrected.moves.size()), note.kind, note.text});
  return notes;
}

/// Adds the notes of one move. The file's earlier parts give way to its new ones on the same topic.
void add_joined(std::span<const Item> own, std::span<const Item> arrived, const NoteParts& users,
                const NoteParts& former, Notes& notes) {
  const NoteParts present = parts_of(own);
  const NoteParts offered = parts_of(arrived);
  const auto is_new = [&](const NotePart& part) {
    return !present.contains(part) && !former.contains(part);
  };
  const auto is_taken = [&](const NotePart& part) {
    return present.contains(part) ? !users.contains(part) : is_new(part);
  };
  if (std::ranges::none_of(offered, is_new)) return add_items(own, notes);
  const Notes kept = with_only(own, [&](const NotePart& part) {
    const auto replaces_it = [&](const NotePart& other) {
      return other.kind == part.kind && other.topic == part.topic && is_new(other);
    };
    return users.contains(part) ||
           (!offered.contains(part) && std::ranges::none_of(offered, replaces_it));
  });
  const Notes taken = with_only(arrived, is_taken);
  const std::vector<Note> first = taken.all();
  const std::vector<Note> second = kept.all();
  std::vector<Item> items;
  for (std::span<const Note> rest = first; !rest.empty();) items.push_back(take_item(rest));
  for (std::span<const Note> rest = second; !rest.empty();) insert_item(items, take_item(rest));
  add_items(items, notes);
}

bool are_same_items(std::span<const Item> one, std::span<const Item> other) {
  return std::ranges::equal(one, other, [](Item a, Item b) { return std::ranges::equal(a, b); });
}

}  // namespace

Notes updated_notes(const Record& stored, const Provenance& past, const Record& arrived,
                    const Record& moves) {
  const Notes left = after_correction(stored, past, moves);
  const std::vector<Note> all_own = left.all();
  const std::vector<Note> all_arrived = arrived.notes.all();
  std::span<const Note> own = all_own;
  std::span<const Note> news = all_arrived;
  const std::size_t shared = shared_moves(moves.moves, arrived.moves);
  const NoteParts none;
  Notes notes;
  for (std::size_t number = 0; number <= shared; ++number) {
    const std::vector<Item> old = take_items(own, number);
    const std::vector<Item> offered = take_items(news, number);
    if (are_same_items(old, offered)) {
      add_items(old, notes);
    } else {
      add_joined(old, offered, past.users_notes,
                 have_same_move(stored, moves, number) ? past.former_notes : none, notes);
    }
  }
  add_items({&own, 1}, notes);
  return notes;
}

}  // namespace boardlog
