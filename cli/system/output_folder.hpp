#pragma once

#include <filesystem>
#include <fstream>
#include <string>
#include <vector>

#include "cli/system/sinks.hpp"

namespace boardlog::cli {

/// Where "-o DIR" writes. The files are drafted in a hidden folder, and replace none.
class OutputFolder {
 public:
  /// It takes Ctrl-C over, so as to leave no draft behind.
  explicit OutputFolder(std::filesystem::path folder);
  OutputFolder(const OutputFolder&) = delete;
  OutputFolder& operator=(const OutputFolder&) = delete;
  ~OutputFolder();

  /// It throws `Refused` for a name that the folder already has.
  FileSink sink();
  /// The folder gets the files. Without this call it gets none.
  void finish();

 private:
  void begin(const std::string& name);
  void close();
  void check(bool went_well) const;

  std::filesystem::path folder_;
  std::filesystem::path drafts_;  ///< Empty until the first file.
  std::vector<std::string> names_;
  std::ofstream file_;
};

}  // namespace boardlog::cli
