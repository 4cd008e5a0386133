#include "cli/app/columns.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "engine/query/particulars.hpp"
#include "engine/text/ascii.hpp"
#include "engine/text/csv.hpp"
#include "storage/model/sameness.hpp"

namespace boardlog::app {
namespace {

using OneGame = const StoredGame&;
using Book = const OpeningBook&;

Cell if_known(std::string_view text) {
  return is_informative(text) ? Cell(std::string(text)) : Cell();
}
Cell if_known(std::int64_t number) { return number != 0 ? Cell(number) : Cell(); }

/// Such as "+6", which begins as a formula does, but is none.
bool is_signed_number(std::string_view text) {
  return (skip(text, "+") || skip(text, "-")) && !text.empty() &&
         std::ranges::all_of(text, is_digit);
}

GameColumn tag_column(std::string name, std::string key, std::size_t width) {
  return {std::move(name), false, width, false,
          [key = std::move(key)](OneGame game, Book) { return if_known(game.record.tags[key]); }};
}

GameColumn rating_column(std::string name, int (Particulars::*rating)(const Header&) const,
                         int parts) {
  return {std::move(name), true, 4, false, [=, particulars = Particulars()](OneGame game, Book) {
            return if_known(((particulars.*rating)(Header::of(game.record)) + parts - 1) / parts);
          }};
}

std::vector<GameColumn> built_in_columns() {
  return {
      {"id", true, 7, false, [](OneGame game, Book) { return number_of(game.id); }},
      {"game", false, 13, false,
       [](OneGame game, Book) { return std::string(game.record.kind().name()); }},
      {"moves", true, 5, false, [](OneGame game, Book) { return std::ssize(game.record.moves); }},
      {"version", true, 3, false, [](OneGame game, Book) { return number_of(game.version); }},
      tag_column("white", "White", 22),
      tag_column("black", "Black", 22),
      tag_column("event", "Event", 28),
      tag_column("site", "Site", 20),
      tag_column("round", "Round", 5),
      tag_column("time_control", "TimeControl", 9),
      rating_column("white_elo", &Particulars::white_rating, 1),
      rating_column("black_elo", &Particulars::black_rating, 1),
      rating_column("elo", &Particulars::rating_sum, 2),
      {"date", false, 10, false,
       [](OneGame game, Book) {
         const std::string_view date = game.record.tags["Date"];
         return if_known(is_informative(date) ? date : game.record.tags["UTCDate"]);
       }},
      {"result", false, 7, false,
       [](OneGame game, Book) { return if_known(result_of(game.record)); }},
      {"eco", false, 3, true,
       [](OneGame game, Book book) {
         const std::string own = opening_in(game.record.tags).eco;
         return if_known(own.empty() ? book.of(game.record).eco : own);
       }},
      {"opening", false, 40, true,
       [](OneGame game, Book book) { return if_known(book.of(game.record).name); }},
      {"fen", false, 60, false,
       [](OneGame game, Book) { return game.record.final_position().fen(); }},
      {"digest", false, 32, false, [](OneGame game, Book) { return wide_digest_of(game.record); }},
      {"file", false, 24, false, [](OneGame game, Book) { return if_known(game.file); }},
      {"line", true, 7, false,
       [](OneGame game, Book) { return if_known(static_cast<std::int64_t>(game.line)); }}};
}

}  // namespace

std::string text_of(const Cell& cell) {
  if (const auto* number = std::get_if<std::int64_t>(&cell)) return std::to_string(*number);
  if (const auto* number = std::get_if<double>(&cell)) return fmt::format("{}", *number);
  return cell.index() == 0 ? "" : std::get<std::string>(cell);
}

void write_csv_cells(std::span<const Cell> cells, std::string& out) {
  const std::size_t start = out.size();
  for (const Cell& cell : cells) {
    const auto* text = std::get_if<std::string>(&cell);
    if (text != nullptr && !is_signed_number(*text)) {
      write_csv_field(*text, out);
    } else {
      out += text_of(cell);
    }
    out += ',';
  }
  end_csv_row(start, out);
}

std::vector<GameColumn> game_columns(const std::vector<std::string>& names) {
  const std::vector<GameColumn> built_in = built_in_columns();
  std::vector<GameColumn> columns;
  for (const std::string& name : names) {
    const auto known = std::ranges::find(built_in, name, &GameColumn::name);
    const auto as_written = [name](OneGame game, Book) {
      const auto value = game.record.tags.find(name);
      return value ? Cell(std::string(*value)) : Cell();
    };
    columns.push_back(
        known != built_in.end() ? *known : GameColumn{name, false, 22, false, as_written, false});
  }
  return columns;
}

std::vector<Cell> cells_of(const StoredGame& game, std::span<const GameColumn> columns,
                           const OpeningBook* book) {
  static const OpeningBook no_book;
  std::vector<Cell> cells;
  cells.reserve(columns.size());
  for (const GameColumn& column : columns)
    cells.push_back(column.of(game, book != nullptr ? *book : no_book));
  return cells;
}

}  // namespace boardlog::app
