#pragma once

#include "cli/formats/table.hpp"
#include "cli/system/child_process.hpp"
#include "cli/system/sinks.hpp"

namespace boardlog::cli {

/// Has rows made into Parquet by boardlog-parquet. That is a program of its own, so that boardlog
/// neither needs Arrow nor loads it at every start.
class ParquetWriter {
 public:
  /// Runs $BOARDLOG_PARQUET, or else the program beside this one, or else that on PATH.
  ParquetWriter(const Table& table, TextSink write);

  /// These throw `StorageError` if the program fails.
  void add(std::string_view rows);
  /// Further rows begin a new file.
  void end_file();

 private:
  void send(std::string_view frame);
  /// Writes out the frames that have come. True if one of them ended the file.
  bool pass_on();

  ChildProcess program_;
  TextSink write_;
  std::string rows_;
};

}  // namespace boardlog::cli
