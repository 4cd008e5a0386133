#include "cli/operations/games/edited_text.hpp"

#include <algorithm>
#include <map>

#include "engine/logs/archive_writer.hpp"
#include "engine/logs/json_lines.hpp"
#include "engine/logs/log_reader.hpp"
#include "engine/logs/validate.hpp"
#include "engine/text/breaks.hpp"
#include "storage/model/event.hpp"

namespace boardlog::cli {
namespace {

/// The text gives a flaw as its last comment. While that still ends the game, so does the flaw.
void keep_flaw(const Record& stored, const Record& shown, Record& edited) {
  if (!stored.flaw || shown.flaw || shown.notes.empty() || edited.notes.empty()) return;
  const std::vector<Note> notes = edited.notes.all();
  if (notes.back() != Note{edited.moves.size(), Note::Kind::comment, shown.notes.all().back().text})
    return;
  edited.notes.splice(notes.size() - 1, 1, {});
  edited.flaw = stored.flaw;
}

/// The text has ")" for each "}" in a comment, and only the line breaks that PGN keeps.
Notes with_braces_of(const Notes& stored, const Notes& edited) {
  std::multimap<std::string, std::string_view, std::less<>> originals;
  for (const Note& note : stored) {
    std::string written = unwrapped(note.text);
    std::ranges::replace(written, '}', ')');
    if (note.kind == Note::Kind::comment) originals.emplace(std::move(written), note.text);
  }
  Notes notes;
  for (Note note : edited) {
    const auto [original, end] = originals.equal_range(note.text);
    if (note.kind == Note::Kind::comment && original != end)
      note.text = originals.extract(original).mapped();
    notes.add(note);
  }
  return notes;
}

/// What the game's text gives when it is read back unedited.
std::optional<Record> as_shown(const Record& stored) {
  const std::string text = editable_text(stored);
  WrittenGame written;
  Record shown;
  if (!LogReader(source_of(text), {.game = stored.kind()}).next(written) ||
      validate(written, shown).fault)
    return std::nullopt;
  return shown;
}

/// PGN and PDN demand tags that the game may lack, such as [Site "?"]. Nobody typed those.
void drop_placeholders(const Record& stored, const Record& shown, bool is_own_text, Tags& edited) {
  for (const Tag tag : shown.tags) {
    // Another's file may well state the result that the board shows.
    const bool may_be_meant = !is_own_text && tag.key == "Result" && tag.value != "*";
    if (!may_be_meant && !stored.tags.find(tag.key) && edited.find(tag.key) == tag.value)
      edited.erase(tag.key);
  }
}

/// The stored game with the changes that the user made to its text.
Record with_changes_to_text(const Record& stored, const Record& shown, Record edited) {
  StoredGame result{.record = stored};
  const Event retagging = difference({.record = {.tags = shown.tags}}, {.tags = edited.tags});
  // A change of order rewrites all the tags, and then they are taken as they stand.
  if (retagging.amendment && retagging.tags == edited.tags) result.record.tags.clear();
  apply(retagging, result);
  edited.tags = result.record.tags;
  if (edited.start == shown.start) edited.start_is_inferred = stored.start_is_inferred;
  if (edited.moves == shown.moves && edited.notes == shown.notes && edited.flaw == shown.flaw) {
    edited.notes = stored.notes;
    edited.flaw = stored.flaw;
  } else if (!stored.kind().info().archive_format.empty()) {
    keep_flaw(stored, shown, edited);
    if (stored.kind().info().is_kept_as_pgn())
      edited.notes = with_braces_of(stored.notes, edited.notes);
  }
  return edited;
}

}  // namespace

std::string editable_text(const Record& record) {
  std::string text;
  record.kind().info().archive_format.empty() ? write_json_game(record, text)
                                              : write_archive_game(record, text);
  return text;
}

Record as_edited(const Record& stored, Record edited, bool is_own_text) {
  const auto shown = as_shown(stored);
  if (!shown) return edited;
  if (is_own_text) edited = with_changes_to_text(stored, *shown, std::move(edited));
  drop_placeholders(stored, *shown, is_own_text, edited.tags);
  return edited;
}

}  // namespace boardlog::cli
