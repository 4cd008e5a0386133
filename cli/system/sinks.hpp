#pragma once

#include <functional>
#include <string>
#include <string_view>

namespace boardlog::cli {

/// Is given a long answer piece by piece, in order.
using TextSink = std::function<void(std::string_view)>;

/// Is given an answer of several files, one after another.
struct FileSink {
  std::function<void(const std::string& name)> begin;
  TextSink write;
};

/// A file that is being made: on the disk, on standard output, or as a download.
class Output {
 public:
  Output() = default;
  Output(const Output&) = delete;
  Output& operator=(const Output&) = delete;
  virtual ~Output() = default;

  /// Whether it has something on the disk to clear away if the work stops.
  [[nodiscard]] virtual bool has_draft() const = 0;
  virtual void write(std::string_view text) = 0;
  /// The file takes the new contents. Without this call it stays as it was.
  virtual void finish() = 0;
  /// For work that was done only in part: that is worth a new file, but replaces none.
  virtual void finish_unless_replacing() = 0;
};

}  // namespace boardlog::cli
