#pragma once

#include <cstdio>
#include <filesystem>
#include <memory>
#include <string>
#include <string_view>

namespace boardlog::cli {

/// Where "-o FILE" writes; standard output if no file or "-" is named. A file keeps its old
/// contents until the new ones are whole.
class OutputFile {
 public:
  /// Refuses to overwrite a database.
  OutputFile(const std::string& name, const std::string& database);
  OutputFile(const OutputFile&) = delete;
  OutputFile(OutputFile&&) = delete;
  OutputFile& operator=(const OutputFile&) = delete;
  OutputFile& operator=(OutputFile&&) = delete;
  ~OutputFile();

  void write(std::string_view text);
  void finish();

 private:
  [[noreturn]] void fail() const;

  std::filesystem::path target_;
  std::filesystem::path partial_;  ///< Empty when writing straight to a device or pipe.
  std::unique_ptr<std::FILE, int (*)(std::FILE*)> file_{nullptr, std::fclose};
};

}  // namespace boardlog::cli
