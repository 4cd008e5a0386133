#include "cli/app/json.hpp"
#include "cli/args/filter_options.hpp"
#include "cli/terminal/game_table.hpp"
#include "cli/terminal/tables.hpp"

namespace boardlog::cli {
namespace {

class List : public Command {
 public:
  std::vector<Option> options() override {
    return with_filter(
        question_,
        {format_option({"text", "json", "csv"}, format_),
         columns_option("Such as id,white,elo,opening; any other name is a tag's", names_)});
  }

  Exit run(const Context& context) override {
    Store store = context.open();
    columns_ = app::game_columns(names_);
    const bool shows_openings = names_.empty()
                                    ? format_ == "text"
                                    : std::ranges::any_of(columns_, &app::GameColumn::uses_book);
    const Selection selection = selection_of(
        &store, question_, shows_openings ? app::BookUse::welcome : app::BookUse::none);
    if (format_ == "csv") print(heading());
    bool has_rows = false;
    const auto take = [&](std::string_view row) {
      if (!std::exchange(has_rows, true) && format_ == "text") print_styled(heading());
      print(row);
    };
    const Omissions omissions = app::list_games(
        store, selection,
        {[&](const StoredGame& game) { return row_of(game, selection.filter.book.get()); }, take});
    if (!has_rows) explain_empty(store, selection);
    return report(omissions.refusals);
  }

 private:
  [[nodiscard]] std::string heading() const {
    if (names_.empty())
      return format_ == "text" ? table_heading("Plies") : std::string(csv_table_heading);
    const std::vector<app::Cell> names(names_.begin(), names_.end());
    return format_ == "text" ? styled(streamed_row(columns_, names), "1") + '\n' : row_of(names);
  }

  [[nodiscard]] std::string row_of(const std::vector<app::Cell>& cells) const {
    if (format_ == "json") return app::to_json(names_, cells);
    if (format_ == "text") return streamed_row(columns_, cells) + '\n';
    std::string row;
    app::write_csv_cells(cells, row);
    return row;
  }

  [[nodiscard]] std::string row_of(const StoredGame& game, const OpeningBook* book) const {
    if (!names_.empty()) return row_of(app::cells_of(game, columns_, book));
    if (format_ == "text") return table_row(game, game.record.moves.size(), book);
    return format_ == "json" ? app::to_json(game) : csv_table_row(game);
  }

  app::Question question_;
  std::string format_;
  std::vector<std::string> names_;
  std::vector<app::GameColumn> columns_;
};

}  // namespace

extern const CommandEntry list_command{
    "list", "List games, a row each; their length is in single moves (plies)",
    "boardlog list --black kramnik --since 2000 --sort date --reverse --limit 50",
    make_command<List>};

}  // namespace boardlog::cli
