#include "cli/formats/game_writer.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "cli/formats/book_writer.hpp"
#include "cli/system/refused.hpp"
#include "engine/logs/archive_writer.hpp"
#include "engine/logs/contest_writer.hpp"
#include "engine/logs/formats.hpp"
#include "engine/logs/json_lines.hpp"
#include "engine/logs/tables/positions.hpp"
#include "engine/query/collections.hpp"
#include "engine/text/counts.hpp"

namespace boardlog::cli {
namespace {

GameWriter::Prepared wrong_kind(std::string_view format, const Record& record) {
  return {.obstacle = fmt::format("the format {} does not hold {}", format, record.kind().name())};
}

GameWriter::Prepared as_log(const Record& record) {
  const GameKind kind = record.kind();
  if (!kind.info().has_contest_log) return wrong_kind("log", record);
  if (!kind.is_fragmentary() && !record.has_normal_start())
    return {.obstacle = "a contest log cannot give a start position"};
  GameWriter::Prepared prepared{.loses_start =
                                    !record.start_is_inferred && !record.has_normal_start()};
  write_contest_log(record, prepared.text);
  return prepared;
}

GameWriter::Prepared in_format(std::string_view format, const Record& record, std::int64_t id) {
  if (format == "log") return as_log(record);
  GameWriter::Prepared prepared;
  if (format == "jsonl") {
    write_json_game(record, prepared.text);
  } else if (format == "book") {
    prepared.text = book_chapter(record);
  } else if (format == "csv") {
    write_csv_game(id, record, prepared.text);
  } else if (format == record.kind().info().archive_format) {
    write_archive_game(record, prepared.text);
  } else if (format != "html") {
    return wrong_kind(format, record);
  }
  return prepared;
}

}  // namespace

std::vector<std::string> export_formats() {
  std::vector<std::string> names;
  for (const ArchiveFormat& format : archive_formats()) names.emplace_back(format.name);
  names.insert(names.end(), {"log", "jsonl", "csv", "html", "book", "parquet"});
  return names;
}

std::optional<Table> OutputFormat::typed_table() const {
  if (table.empty()) {
    if (name == "parquet") misuse("Parquet holds a table; add ‹table› games or ‹table› moves");
    if (!columns.empty()) misuse("‹columns› goes with ‹table›");
    return std::nullopt;
  }
  if (name != "csv" && name != "parquet")
    misuse("‹table› goes with ‹format› csv or ‹format› parquet");
  return Table(table, columns, name == "csv" ? Table::Form::csv : Table::Form::cells);
}

std::string OutputFormat::obstacle_to(GameKind kind) const {
  return table.empty() ? in_format(name, {.start = kind.start()}, 0).obstacle : "";
}

GameWriter::GameWriter(const OutputFormat& format, const OpeningBook* book, TextSink write)
    : format_(format.name),
      strip_(format.strip),
      book_(book),
      write_(std::move(write)),
      table_(format.typed_table()) {
  if (format_ == "parquet") parquet_.emplace(table_.value(), write_);
}

std::optional<StoredGame> GameWriter::trimmed(const StoredGame& game) const {
  // How games are filed is their owner's affair, so only JSON Lines and tables tell it.
  const bool hides_collections =
      format_ != "jsonl" && !table_ && game.record.tags.find(collections_key);
  const bool strips = strip_ != Strip{} && !game.record.notes.empty();
  if (!hides_collections && !strips) return std::nullopt;
  StoredGame less = game;
  if (hides_collections) less.record.tags.erase(collections_key);
  if (strips) less.record.notes = stripped(game.record.notes, strip_);
  return less;
}

GameWriter::Prepared GameWriter::prepare(const StoredGame& game, std::int64_t id) const {
  const auto less = trimmed(game);
  const StoredGame& shown = less ? *less : game;
  return table_ ? Prepared{table_->rows_of(shown, id, book_)}
                : in_format(format_, shown.record, id);
}

void GameWriter::begin_file() {
  if (format_ == "csv") write_(table_ ? table_->csv_heading() : std::string(csv_heading));
  if (format_ == "html") write_(PageWriter::begin());
  if (format_ == "book") write_(book_beginning());
}

void GameWriter::add(const StoredGame& game, const Prepared& prepared) {
  ++(prepared.obstacle.empty() ? games_ : left_out_[prepared.obstacle]);
  if (prepared.loses_start) ++starts_lost_;
  if (parquet_) return parquet_->add(prepared.text);
  // The page shares its phrases among the games, so they are added one by one.
  if (format_ == "html") return write_(page_.add(trimmed(game).value_or(game), book_));
  write_(prepared.text);
}

void GameWriter::end_file() {
  if (parquet_) parquet_->end_file();
  if (format_ == "html") write_(page_.end());
  if (format_ == "book") write_(book_ending);
}

Omissions GameWriter::omissions() const {
  Omissions omissions{.warnings = table_ ? table_->warnings() : std::vector<Warning>()};
  for (const auto& [why, games] : left_out_) {
    omissions.add({fmt::format("left out {}: {}; choose games with ‹game›, or use ‹format› jsonl",
                               counted(games, "game"), why),
                   Code::wrong_format});
  }
  if (starts_lost_ > 0)
    omissions.warnings.push_back({fmt::format("a contest log gives no start, so that of {} is lost",
                                              counted(starts_lost_, "game"))});
  return omissions;
}

}  // namespace boardlog::cli
