#pragma once

#include <chrono>
#include <string>

namespace boardlog::cli {

/// SQLite holds new readers back while a writer waits for the old ones, but not those of a process
/// that is reading already. A busy server is always reading, so it would starve every other writer.
class WriterWatch {
 public:
  WriterWatch() = default;
  explicit WriterWatch(const std::string& database);

  /// Waits while a writer is about to commit.
  void give_way(std::chrono::milliseconds at_most) const;

 private:
  /// Never closed, since that would drop all of the process's locks on the file.
  int descriptor_ = -1;
};

}  // namespace boardlog::cli
