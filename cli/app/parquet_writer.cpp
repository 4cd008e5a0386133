#include "cli/app/parquet_writer.hpp"

#include <cstdlib>
#include <filesystem>

#include <fmt/core.h>

namespace boardlog::app {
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

Result<ParquetWriter> ParquetWriter::start(const Table& table, TextSink write) {
  const std::string name = parquet_program();
  ParquetWriter writer(std::make_unique<ChildProcess>(name, true), std::move(write));
  constexpr auto patience = std::chrono::seconds(60);
  // It greets once it has found its libraries.
  if (writer.program_->read_line(ChildProcess::Clock::now() + patience) != cell_stream::greeting) {
    const std::string& failure = writer.program_->failure();
    return refuse(Code::not_installed,
                  fmt::format("Parquet is an optional part, and {} {}; to install it, run "
                              "scripts/parquet in boardlog's source folder",
                              name,
                              failure.empty() ? "does not answer as this release expects"
                                              : "cannot be run (" + failure + ")"));
  }
  std::string columns;
  for (const auto& [column, type] : table.columns()) {
    cell_stream::put_text(column, columns);
    cell_stream::put(type, columns);
  }
  writer.send(columns);
  return writer;
}

void ParquetWriter::send(std::string_view frame) {
  std::string length;
  cell_stream::put(static_cast<cell_stream::Length>(frame.size()), length);
  program_->send_all(length);
  program_->send_all(frame);
}

bool ParquetWriter::pass_on() {
  std::string& unread = program_->unread();
  while (unread.size() >= sizeof(cell_stream::Length)) {
    std::string_view rest = unread;
    const auto length = cell_stream::take<cell_stream::Length>(rest);
    if (rest.size() < length) break;
    write_(rest.substr(0, length));
    unread.erase(0, sizeof length + length);
    if (length == 0) return true;
  }
  if (program_->has_ended()) throw StorageError("boardlog-parquet ended before the file was whole");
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
  while (!pass_on()) program_->receive();
}

}  // namespace boardlog::app
