#include "engine/editing/provenance.hpp"

#include <algorithm>

#include "engine/query/identity.hpp"
#include "engine/text/unicode.hpp"

namespace boardlog {

bool have_same_move(const Record& one, const Record& other, std::size_t number) {
  return number <= std::min(one.moves.size(), other.moves.size()) &&
         one.move_before(number) == other.move_before(number);
}

Provenance::Provenance(const Record& first, Author author) {
  add({.start = first.start}, first, author);
}

void Provenance::add(const Record& before, const Record& after, Author author) {
  if (before.tags != after.tags) add_tags(before.tags, after.tags, author);
  // Most versions of a live game only add a move and its clock.
  if (author != Author::file || !after.notes.lines().starts_with(before.notes.lines()) ||
      !begins_with(after.moves, before.moves))
    add_notes(before, after, author);
  if (before.moves != after.moves) add_moves(before, after, author);
}

void Provenance::add_tags(const Tags& before, const Tags& after, Author author) {
  const auto note_author = [&](std::string_view key) {
    if (author == Author::file) {
      users_tags.erase(fold_case(key));
    } else {
      users_tags.insert(fold_case(key));
    }
  };
  for (const Tag tag : before) {
    if (after.find(tag.key) == before.find(tag.key)) continue;
    former_tags.emplace(fold_case(tag.key), tag.value);
    note_author(tag.key);
  }
  for (const Tag tag : after) {
    if (!before.find(tag.key)) note_author(tag.key);
  }
}

void Provenance::add_notes(const Record& before, const Record& after, Author author) {
  const NoteParts old = parts_of(before.notes);
  const NoteParts now = parts_of(after.notes);
  std::erase_if(former_notes,
                [&](const NotePart& part) { return !have_same_move(before, after, part.after); });
  // A correction may move the user's notes, or turn their moves into a variation or a comment.
  std::set<std::size_t> shifted_to;
  if (!begins_with(line, before.moves) && !begins_with(after.moves, before.moves))
    shifted_to.insert(std::min(shared_moves(before.moves, after.moves) + 1, after.moves.size()));
  for (const NotePart& part : old) {
    if (now.contains(part)) continue;
    if (have_same_move(before, after, part.after)) former_notes.insert(part);
    if (users_notes.erase(part) > 0) shifted_to.insert(std::min(part.after, after.moves.size()));
  }
  for (const NotePart& part : now) {
    if (old.contains(part)) continue;
    if (author != Author::file || (shifted_to.contains(part.after) && !part.topic.starts_with('%')))
      users_notes.insert(part);
  }
}

void Provenance::add_moves(const Record& before, const Record& after, Author author) {
  if (author == Author::file) {
    if (!begins_with(after.moves, line)) abandoned_lines.push_back(line);
    if (!begins_with(after.moves, before.moves) && before.moves != line)
      abandoned_lines.push_back(before.moves);
    line = after.moves;
    return;
  }
  const std::size_t index = shared_moves(before.moves, after.moves);
  if (author != Author::correcting_user || index >= shared_moves(line, before.moves) ||
      before.moves.size() != after.moves.size())
    return;
  corrections.push_back({index, before.moves[index], after.moves[index]});
  abandoned_lines.push_back(line);
  line.assign(after.moves.begin(),
              after.moves.begin() + static_cast<std::ptrdiff_t>(shared_moves(line, before.moves)));
}

}  // namespace boardlog
