#pragma once

// A stored game as a row: in JSON, or in the columns of a table.

#include "cli/views/cells.hpp"
#include "cli/views/values.hpp"
#include "engine/query/openings.hpp"

namespace boardlog::cli {

/// Stands in for the game of a blank view.
const StoredGame& no_game();

struct GameRow {
  const StoredGame& game = no_game();
  const OpeningBook* book = nullptr;
  std::optional<std::size_t> move = {};   ///< After which a search first found it.
  std::optional<std::string> at = {};     ///< Those moves, if it looked in variations.
  std::optional<unsigned> distance = {};  ///< From the position, in a search for similar ones.

  [[nodiscard]] Opening opening() const;
};

void describe(Fields& fields, const GameRow& row);
/// The two halves of that, between which a view may put more.
void add_id_and_kind(Fields& fields, const StoredGame& game);
void add_tags_and_state(Fields& fields, const StoredGame& game);

struct GameColumn {
  using Getter = std::function<Cell(const GameRow&)>;

  std::string name;
  std::string title;      ///< In the usual table of games.
  std::size_t width = 0;  ///< That most values fit in.
  Getter of;
  ColumnType type = ColumnType::text;
  Getter typed = nullptr;  ///< For a typed table, where that holds something else.
  bool uses_book = false;
  bool is_built_in = true;

  [[nodiscard]] bool is_number() const {
    return type == ColumnType::whole || type == ColumnType::id;
  }
};

/// A name that is not one of the built-in ones, which are in lower case, is that of a tag.
std::vector<GameColumn> game_columns(const std::vector<std::string>& names);

/// Some columns, as lines of text or CSV. Text that is too long for its column is cut.
class GameTable {
 public:
  explicit GameTable(const std::vector<std::string>& names);
  /// The usual one for people. `counts` are the columns that follow the game's kind.
  static GameTable usual(const std::vector<std::string>& counts = {"moves"});
  static GameTable usual_csv();

  [[nodiscard]] bool uses_book() const;
  [[nodiscard]] std::string heading() const;
  [[nodiscard]] std::string line_of(const GameRow& row) const;
  [[nodiscard]] std::string csv_heading() const;
  [[nodiscard]] std::string csv_of(const GameRow& row) const;
  [[nodiscard]] std::string json_of(const GameRow& row) const;

 private:
  [[nodiscard]] std::vector<Cell> cells_of(const GameRow& row) const;
  [[nodiscard]] std::string aligned(std::span<const Cell> cells) const;

  std::vector<GameColumn> columns_;
  std::vector<Cell> titles_;
};

}  // namespace boardlog::cli
