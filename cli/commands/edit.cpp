#include <filesystem>

#include "cli/app/editing.hpp"
#include "cli/args/options.hpp"
#include "cli/terminal/change_report.hpp"
#include "cli/terminal/editor.hpp"

namespace boardlog::cli {
namespace {

class EditGame : public Command {
 public:
  std::vector<Option> options() override {
    return {
        id_argument(request_.target.id),
        text_option("FILE", "FILE",
                    "The game as it should be; by default it opens in $VISUAL or $EDITOR", file_),
        encoding_option(request_.file.encoding), pieces_option(request_.file.piece_letters),
        expected_version_option(request_.target.expected)};
  }

  Exit run(const Context& context) override {
    Store store = context.open();
    request_.file.path = file_;
    if (!file_.empty()) return print_version(app::edit_game(store, request_));

    const StoredGame game = or_refuse(store.load(request_.target.id));
    const std::string_view format = game.record.kind().info().archive_format;
    const std::string draft =
        write_draft(app::editable_text(game.record), format.empty() ? "jsonl" : format);
    const std::string where = "; your text is kept in " + draft;
    if (!run_editor(draft)) return report({"the editor failed" + where});
    try {
      auto done = app::edit_game(
          store, {{game.id, request_.target.expected.value_or(game.version)}, {draft}, true});
      if (!done) done.error().message += where;
      if (std::error_code ignored; done) std::filesystem::remove(draft, ignored);
      return print_version(done);
    } catch (const StorageError& error) {
      throw StorageError(error.what() + where);
    }
  }

 private:
  app::EditRequest request_;
  std::string file_;
};

}  // namespace

extern const CommandEntry edit_command{"edit",
                                       "Make an edited text a game's next version, and print that",
                                       "boardlog edit 3", make_command<EditGame>};

}  // namespace boardlog::cli
