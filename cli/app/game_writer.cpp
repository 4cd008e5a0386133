#include "cli/app/game_writer.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "engine/logs/archive_writer.hpp"
#include "engine/logs/contest_writer.hpp"
#include "engine/logs/json_lines.hpp"
#include "engine/logs/tables/positions.hpp"
#include "engine/text/counts.hpp"

namespace boardlog::app {
namespace {

GameWriter::Written wrong_kind(std::string_view format, const Record& record) {
  return {.obstacle = fmt::format("the format {} does not hold {}", format, record.kind().name())};
}

GameWriter::Written as_log(const Record& record) {
  const GameKind kind = record.kind();
  if (!kind.info().has_contest_log) return wrong_kind("log", record);
  if (!kind.is_fragmentary() && !record.has_normal_start())
    return {.obstacle = "a contest log cannot give a start position"};
  GameWriter::Written written{.loses_start =
                                  !record.start_is_inferred && !record.has_normal_start()};
  write_contest_log(record, written.text);
  return written;
}

GameWriter::Written in_format(std::string_view format, const Record& record, std::int64_t id) {
  if (format == "log") return as_log(record);
  GameWriter::Written written;
  if (format == "jsonl") {
    write_json_game(record, written.text);
  } else if (format == "csv") {
    write_csv_game(id, record, written.text);
  } else if (format == record.kind().info().archive_format) {
    write_archive_game(record, written.text);
  } else if (format != "html") {
    return wrong_kind(format, record);
  }
  return written;
}

Result<std::optional<Table>> table_of(const Output& output) {
  const auto& [format, table, columns] = output;
  if (table.empty()) {
    if (format == "parquet")
      return refuse(Code::usage, "Parquet holds a table; add --table games or --table moves");
    if (!columns.empty()) return refuse(Code::usage, "--columns goes with --table");
    if (std::ranges::count(export_formats(), format) == 0) return refuse("there is no such format");
    return std::nullopt;
  }
  if (std::ranges::count(table_names(), table) == 0) return refuse("there is no such table");
  if (format != "csv" && format != "parquet")
    return refuse(Code::usage, "--table goes with --format csv or --format parquet");
  return Table::of(table, columns, format == "csv" ? Table::Form::csv : Table::Form::cells);
}

}  // namespace

std::vector<std::string> export_formats() { return {"pgn", "pdn", "log", "jsonl", "csv", "html"}; }

Result<BookUse> book_use_of(const Output& output) {
  return table_of(output).map([](const std::optional<Table>& table) {
    return table && table->uses_book() ? BookUse::welcome : BookUse::none;
  });
}

std::string obstacle_to(std::string_view format, GameKind kind) {
  return in_format(format, {.start = kind.start()}, 0).obstacle;
}

Result<GameWriter> GameWriter::of(const Output& output, const OpeningBook* book,
                                  const TextSink& write) {
  auto table = table_of(output);
  if (!table) return tl::unexpected(table.error());
  GameWriter writer(output.format, book, write);
  writer.table_ = std::move(*table);
  if (output.format != "parquet") return writer;
  auto parquet = ParquetWriter::start(writer.table_.value(), write);
  if (!parquet) return tl::unexpected(parquet.error());
  writer.parquet_ = std::move(*parquet);
  return writer;
}

GameWriter::Written GameWriter::prepare(const StoredGame& game, std::int64_t id) const {
  return table_ ? Written{table_->rows_of(game, id, book_)} : in_format(format_, game.record, id);
}

void GameWriter::begin_file() {
  if (format_ == "csv") write_(table_ ? table_->csv_heading() : std::string(csv_heading));
  if (format_ == "html") write_(PageWriter::begin());
}

void GameWriter::add(const StoredGame& game, const Written& written) {
  ++(written.obstacle.empty() ? games_ : left_out_[written.obstacle]);
  if (written.loses_start) ++starts_lost_;
  if (parquet_) return parquet_->add(written.text);
  // The page shares its phrases among the games, so they are added one by one.
  if (format_ == "html") return write_(page_.add(game, book_));
  write_(written.text);
}

void GameWriter::end_file() {
  if (parquet_) parquet_->end_file();
  if (format_ == "html") write_(page_.end());
}

ExportView GameWriter::view() const {
  ExportView view{games_, table_ ? table_->warnings() : std::vector<Refusal>()};
  for (const auto& [why, games] : left_out_) {
    view.refusals.push_back(
        {fmt::format("left out {}: {}; choose games with --game, or use --format jsonl",
                     counted(games, "game"), why),
         Code::wrong_format});
  }
  if (starts_lost_ > 0) {
    view.refusals.push_back(
        {fmt::format("warning: a contest log gives no start, so that of {} is lost",
                     counted(starts_lost_, "game")),
         Code::warning});
  }
  return view;
}

}  // namespace boardlog::app
