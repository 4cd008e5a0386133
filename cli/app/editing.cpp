#include "cli/app/editing.hpp"

#include <map>

#include <fmt/core.h>

#include "engine/logs/archive_writer.hpp"
#include "engine/logs/json_lines.hpp"
#include "engine/logs/validate.hpp"
#include "engine/model/doubts.hpp"
#include "engine/text/ascii.hpp"
#include "storage/editing.hpp"
#include "storage/model/refusals.hpp"

namespace boardlog::app {
namespace {

Result<Recorded> revise_one(Store& store, std::string command, const Target& target,
                            const Reviser& reviser) {
  Cause cause{std::move(command), fmt::format("game {}", number_of(target.id))};
  return revise(store, cause, target.id, target.expected, reviser).map([&](Version version) {
    return Recorded{target.id, version};
  });
}

/// A Result tag may rest on an ending that an edit has undone.
std::optional<std::string> doubt_about_ending(const Record& old, const Record& record) {
  const Position last = record.final_position();
  const Outcome tagged = outcome_of(record.tags["Result"]);
  if (tagged != Outcome::unknown && last.outcome() == Outcome::unknown &&
      old.final_position().outcome() == tagged)
    return fmt::format("the Result tag still says {}, but the game is no longer over on the board",
                       spelling_of(tagged, record.kind()));
  if (tagged == Outcome::unknown && record.moves != old.moves)
    return doubt_about_open_result(record.tags, last);
  return doubt_about_result(record.tags, last);
}

Result<Record> only_game_in(LogFile file, GameKind kind, std::vector<Refusal>& warnings) {
  file.game = kind;
  std::optional<Record> only;
  const auto take = [&](const std::string& name, const WrittenGame& game) -> Result<void> {
    if (only)
      return tl::unexpected(refusal_of(
          name, game, {"second game", "a second game begins here, but `edit` takes one"}));
    Verdict verdict = validate(game, only.emplace());
    if (verdict.fault) return tl::unexpected(refusal_of(name, game, *verdict.fault));
    for (Fault& warning : verdict.warnings) {
      warning.message.insert(0, "warning: ");
      warning.code = Code::warning;
      warnings.push_back(refusal_of(name, game, warning));
    }
    return {};
  };
  return for_each_log(file, {}, take).map([&] { return std::move(only.value()); });
}

/// The text gives a flaw as its last comment. While that still ends the game, so does the flaw.
void keep_flaw(const Record& stored, const Record& shown, Record& edited) {
  if (!stored.flaw || shown.flaw || shown.notes.empty() || edited.notes.empty()) return;
  const std::vector<Note> notes = edited.notes.all();
  if (notes.back() != Note{edited.moves.size(), Note::Kind::comment, shown.notes.all().back().text})
    return;
  edited.notes.splice(notes.size() - 1, 1, {});
  edited.flaw = stored.flaw;
}

/// The text has ")" for each "}" in a comment.
Notes with_braces_of(const Notes& stored, const Notes& edited) {
  std::multimap<std::string, std::string_view, std::less<>> originals;
  for (const Note& note : stored) {
    std::string written(note.text);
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
    edited.notes = with_braces_of(stored.notes, edited.notes);
  }
  return edited;
}

}  // namespace

Result<Recorded> annotate_game(Store& store, const AnnotateRequest& request) {
  const Remarks& remarks = request.remarks;
  if (trim(remarks.comment).empty() && remarks.glyph.empty() && remarks.variation.empty() &&
      remarks.sequel.empty() && !remarks.clear && remarks.dropped_comments.empty())
    return refuse(Code::usage, "give a --comment, a --glyph, a --variation, or --clear");
  return revise_one(store, "annotate", request.target, [&](const StoredGame& game) {
    const auto number = parse_number<std::size_t>(request.move);
    const auto move =
        request.line != LineId::main && number ? *number : find_move(game.record, request.move);
    return move.and_then([&](std::size_t found) {
      return annotated(game.record, {request.line, found}, remarks);
    });
  });
}

Result<Recorded> replace_move(Store& store, const ReplaceRequest& request) {
  std::vector<Refusal> warnings;
  const auto reviser = [&](const StoredGame& game) {
    auto record = find_move(game.record, request.move).and_then([&](std::size_t move) {
      return with_move_replaced(game.record, move, request.by);
    });
    if (const auto doubt = record ? doubt_about_ending(game.record, *record) : std::nullopt)
      warnings.push_back(about_game(game, {"warning: " + *doubt, Code::warning}));
    return record;
  };
  return revise_one(store, "replace", request.target, reviser).map([&](Recorded done) {
    done.warnings = warnings;
    return done;
  });
}

Result<Recorded> restore_game(Store& store, const RestoreRequest& request) {
  const auto [id, expected] = request.target;
  return restore(store, id, request.version, expected).map([id = id](Version version) {
    return Recorded{id, version};
  });
}

std::string editable_text(const Record& record) {
  std::string text;
  record.kind().info().archive_format.empty() ? write_json_game(record, text)
                                              : write_archive_game(record, text);
  return text;
}

Result<Recorded> edit_game(Store& store, const EditRequest& request) {
  const auto game = store.load(request.target.id);
  if (!game) return tl::unexpected(game.error());
  const Target target{game->id, request.target.expected.value_or(game->version)};
  if (target.expected != game->version)
    return tl::unexpected(version_conflict(*game, *target.expected));
  std::vector<Refusal> warnings;
  auto edited = only_game_in(request.file, game->record.kind(), warnings);
  if (!edited) return tl::unexpected(edited.error());
  if (const auto shown = as_shown(game->record)) {
    if (request.is_own_text)
      edited = with_changes_to_text(game->record, *shown, std::move(*edited));
    drop_placeholders(game->record, *shown, request.is_own_text, edited->tags);
  }
  if (*edited == game->record)
    return Recorded{game->id, game->version, {{"warning: nothing was changed", Code::warning}}};
  if (game->record.flaw && !edited->flaw)
    warnings.push_back(
        about_game(*game, {"warning: the game is no longer marked as partial", Code::warning}));
  return revise_one(store, "edit", target, [&](const StoredGame&) { return edited; })
      .map([&](Recorded done) {
        done.warnings = warnings;
        return done;
      });
}

}  // namespace boardlog::app
