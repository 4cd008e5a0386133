#include "cli/formats/parquet_writer.hpp"

#include <cstdlib>
#include <filesystem>

#include <fmt/core.h>

#include "cli/formats/cell_stream.hpp"
#include "cli/system/refused.hpp"

namespace boardlog::cli {
namespace {

std::string parquet_program() {
  constexpr const char* name = "boardlog-parquet";
  if (const char* named = std::getenv("BOARDLOG_PARQUET"); named != nullptr && *named != '\0')
    return named;
  std::error_code ignored;
  const auto beside =
      std::filesystem::read_symlink("/proc/self/exe", ignored).replace_filename(name);
  return beside.is_absolute() && std::filesystem::exists(beside, ignored) ? beside.string() : name;
}

}  // namespace

ParquetWriter::ParquetWriter(const Table& table, TextSink write)
    : program_(parquet_program(), true), write_(std::move(write)) {
  constexpr auto patience = std::chrono::seconds(60);
  // It greets once it has found its libraries.
  if (program_.read_line(ChildProcess::Clock::now() + patience) != cell_stream::greeting) {
    const std::string& failure = program_.failure();
    throw Refused({fmt::format("Parquet is an optional part, and {} {}; to install it, run "
                               "scripts/parquet in boardlog's source folder",
                               parquet_program(),
                               failure.empty() ? "does not answer as this release expects"
                                               : "cannot be run (" + failure + ")"),
                   Code::not_installed});
  }
  std::string columns;
  for (const auto& [column, type] : table.columns()) put(columns, column, type);
  send(columns);
}

void ParquetWriter::send(std::string_view frame) { program_.send_all(packed(frame)); }

bool ParquetWriter::pass_on() {
  std::string& unread = program_.unread();
  while (unread.size() >= sizeof(cell_stream::Length)) {
    cell_stream::Reader frame(unread);
    const auto length = frame.next<cell_stream::Length>();
    if (frame.rest().size() < length) break;
    write_(frame.rest().substr(0, length));
    unread.erase(0, sizeof length + length);
    if (length == 0) return true;
  }
  if (program_.has_ended()) throw StorageError("boardlog-parquet ended before the file was whole");
  return false;
}

void ParquetWriter::add(std::string_view rows) {
  constexpr std::size_t frame_size = std::size_t{128} << 10U;
  if (rows_.append(rows).size() < frame_size) return;
  send(rows_);
  rows_.clear();
  pass_on();
}

void ParquetWriter::end_file() {
  if (!rows_.empty()) send(std::exchange(rows_, {}));
  send("");
  while (!pass_on()) program_.receive();
}

}  // namespace boardlog::cli
