#include "cli/views/game_row.hpp"

#include <algorithm>

#include "cli/system/console.hpp"
#include "engine/query/particulars.hpp"
#include "engine/text/unicode.hpp"

namespace boardlog::cli {

const StoredGame& no_game() {
  static const StoredGame game{};
  return game;
}

Opening GameRow::opening() const {
  return book != nullptr ? book->of(game.record) : opening_in(game.record.tags);
}

void add_id_and_kind(Fields& fields, const StoredGame& game) {
  fields.add("id", game.id);
  fields.add("game", game.record.kind().name());
}

void add_tags_and_state(Fields& fields, const StoredGame& game) {
  const Record& record = game.record;
  fields.add("moves", record.moves.size());
  fields.add("version", game.version);
  fields.add("result", spelling_of(outcome_of(record)));
  fields.add("tags", record.tags);
  fields.add_if(game.removed, "removed", true);
  fields.add_if(record.start_is_inferred, "inferred", true);
  fields.add_known("partial", record.flaw);
  fields.add_known("file", game.file);
  fields.add_if(!game.file.empty(), "line", game.line);
}

void describe(Fields& fields, const GameRow& row) {
  fields.title("Game");
  add_id_and_kind(fields, row.game);
  fields.add_known("move", row.move);
  fields.meaning("The move after which it first had the position or pattern that was asked for");
  fields.add_known("at", row.at);
  fields.meaning("In a search of variations, the moves that lead there");
  fields.add_known("distance", row.distance);
  fields.meaning("In a search for similar positions, the number of cells that differ there");
  add_tags_and_state(fields, row.game);
  if (!fields.is_for_api()) return;
  const Opening opening = row.opening();
  fields.add_known("eco", opening.eco);
  fields.add_known("opening", opening.name);
  const Record& record = row.game.record;
  fields.add("players",
             std::array{player_of(record, Side::first), player_of(record, Side::second)});
  fields.meaning("In the order of the game's sides, as are the ratings");
  fields.add("ratings", std::array{or_null(rating_of(record, Side::first)),
                                   or_null(rating_of(record, Side::second))});
  fields.add("date", plain_date_of(record));
  fields.add("length", length_in_play(record.kind(), record.moves.size()));
  fields.meaning("Its moves as players count them, which is mostly in pairs");
}

GameTable::GameTable(const std::vector<std::string>& names)
    : columns_(game_columns(names)), titles_(names.begin(), names.end()) {
  for (GameColumn& column : columns_) column.width = std::max(column.width, column.name.size());
}

GameTable GameTable::usual(const std::vector<std::string>& counts) {
  std::vector<std::string> names{"id",         "game",   "first", "first_elo",   "second",
                                 "second_elo", "result", "date",  "eco_opening", "source"};
  names.insert(names.begin() + 2, counts.begin(), counts.end());
  GameTable table({});
  table.columns_ = game_columns(names);
  for (const GameColumn& column : table.columns_) table.titles_.emplace_back(column.title);
  return table;
}

GameTable GameTable::usual_csv() {
  GameTable table({"id", "game", "moves", "version", "white", "black", "result", "date", "event",
                   "site", "round", "file"});
  // A name in capitals is the tag as it is written, even if that is only "?".
  table.columns_ = game_columns({"id", "game", "moves", "version", "White", "Black", "result",
                                 "date", "Event", "Site", "Round", "file"});
  return table;
}

bool GameTable::uses_book() const { return std::ranges::any_of(columns_, &GameColumn::uses_book); }

std::vector<Cell> GameTable::cells_of(const GameRow& row) const {
  std::vector<Cell> cells;
  cells.reserve(columns_.size());
  for (const GameColumn& column : columns_) cells.push_back(column.of(row));
  return cells;
}

std::string GameTable::aligned(std::span<const Cell> cells) const {
  constexpr std::size_t usual_length = 200;
  std::string line;
  line.reserve(usual_length);
  for (std::size_t n = 0; n < cells.size(); ++n) {
    const auto* text = std::get_if<std::string>(&cells[n]);
    if (n + 1 == cells.size() && !columns_[n].is_number()) {
      line += text != nullptr ? printable(*text) : text_of(cells[n]);
    } else {
      append_padded(cells[n], columns_[n].width, columns_[n].is_number(), line);
    }
  }
  return as_line(std::move(line));
}

std::string GameTable::line_of(const GameRow& row) const {
  std::vector<Cell> cells = cells_of(row);
  for (std::size_t n = 0; n + 1 < cells.size(); ++n) {
    // "1996-05-06,07" would lose its day to the mark of a cut.
    const auto* text = std::get_if<std::string>(&cells[n]);
    if (columns_[n].type == ColumnType::date && text != nullptr && text->size() > columns_[n].width)
      cells[n] = plain_date_of(row.game.record);
  }
  return aligned(cells);
}

std::string GameTable::heading() const { return as_heading(aligned(titles_)); }

std::string GameTable::csv_heading() const { return csv_line(titles_); }

std::string GameTable::csv_of(const GameRow& row) const { return csv_line(cells_of(row)); }

std::string GameTable::json_of(const GameRow& row) const {
  Fields fields(Fields::Reader::terminal);
  for (const GameColumn& column : columns_) fields.add(column.name, column.of(row));
  return fields.finish();
}

}  // namespace boardlog::cli
