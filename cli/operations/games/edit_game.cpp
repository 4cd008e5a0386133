#include <filesystem>

#include "cli/operations/games/edited_text.hpp"
#include "cli/operations/log_input.hpp"
#include "cli/operations/one_game.hpp"
#include "cli/system/editor.hpp"
#include "engine/logs/validate.hpp"
#include "engine/query/collections.hpp"
#include "storage/model/refusals.hpp"

namespace boardlog::cli {

Record only_game_in(const LogFile& file, Context& context) {
  std::optional<Record> only;
  for_each_log(file, {}, [&](const std::string& name, const WrittenGame& game) {
    if (only)
      throw Refused(refusal_of(name, game,
                               {"second game", "a second game begins here, but `edit` takes one"}));
    const Verdict verdict = validate(game, only.emplace());
    if (verdict.fault) throw Refused(refusal_of(name, game, *verdict.fault));
    for (const Fault& doubt : verdict.warnings) context.warn(warning_of(name, game, doubt));
  });
  return only.value();
}

struct EditGame : GameChange {
  LogFile file{.path = ""};

  Parameters own_parameters() override {
    return {
        parameter("file", "FILE",
                  "The game as it should be; by default it opens in $VISUAL or $EDITOR", file.path)
            .argument(),
        parameter("text", "TEXT", "The game as it should be", file.text)
            .required()
            .only(Front::api),
        encoding_parameter(file.encoding).only(Front::terminal),
        pieces_parameter(file.piece_letters)};
  }

  Written run(Context& context) override {
    const StoredGame game = or_refuse(context.store().load(id));
    if (expected.value_or(game.version) != game.version)
      throw Refused(version_conflict(game, *expected));
    expected = game.version;
    file.game = game.record.kind();
    return file.path.empty() && !file.text ? ask_the_user(context, game)
                                           : take(context, game, false);
  }

  Written ask_the_user(Context& context, const StoredGame& game) {
    const std::string_view format = game.record.kind().info().archive_format;
    file = {write_draft(editable_text(game.record), format.empty() ? "jsonl" : format), "",
            file.game};
    const std::string where = "; your text is kept in " + file.path;
    if (!run_editor(file.path)) throw Refused({"the editor failed" + where});
    try {
      const Written written = take(context, game, true);
      std::error_code ignored;
      std::filesystem::remove(file.path, ignored);
      return written;
    } catch (Refused& error) {
      error.refusal.message += where;
      throw;
    } catch (const StorageError& error) {
      throw StorageError(error.what() + where);
    }
  }

  Written take(Context& context, const StoredGame& game, bool is_own_text) {
    Record edited = in_collections(as_edited(game.record, only_game_in(file, context), is_own_text),
                                   collections_of(game.record));
    const Written written = revise_by(context, "edit", [&](const StoredGame&) { return edited; });
    if (game.record.flaw && !edited.flaw)
      context.warn(warning_about(game, "the game is no longer marked as partial"));
    return written;
  }
};

template <>
Declaration declaration_of<EditGame>() {
  return {.command = "edit",
          .route = "POST /api/games/{id}/edit",
          .summary = "Make an edited text a game's next version, and print that",
          .example = "edit 3",
          .make = make<EditGame>};
}

}  // namespace boardlog::cli
