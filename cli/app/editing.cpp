#include "cli/app/editing.hpp"

#include <fmt/core.h>

#include "engine/logs/archive_writer.hpp"
#include "engine/logs/json_lines.hpp"
#include "engine/logs/validate.hpp"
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

/// The stored game with the changes that the user made to its text.
Record with_changes_to_text(const Record& stored, Record edited) {
  const std::string text = editable_text(stored);
  WrittenGame written;
  Record shown;
  if (!LogReader(source_of(text), {.game = stored.kind()}).next(written) ||
      validate(written, shown).fault)
    return edited;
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
  }
  return edited;
}

}  // namespace

Result<Recorded> annotate_game(Store& store, const AnnotateRequest& request) {
  const Remarks& remarks = request.remarks;
  if (trim(remarks.comment).empty() && remarks.glyph.empty() && remarks.variation.empty() &&
      remarks.sequel.empty() && !remarks.clear)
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
  return revise_one(store, "replace", request.target, [&](const StoredGame& game) {
    return find_move(game.record, request.move).and_then([&](std::size_t move) {
      return with_move_replaced(game.record, move, request.by);
    });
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
  if (request.is_own_text) edited = with_changes_to_text(game->record, std::move(*edited));
  if (*edited == game->record)
    return Recorded{game->id, game->version, {{"warning: nothing was changed", Code::warning}}};
  return revise_one(store, "edit", target, [&](const StoredGame&) { return edited; })
      .map([&](Recorded done) {
        done.warnings = warnings;
        return done;
      });
}

}  // namespace boardlog::app
