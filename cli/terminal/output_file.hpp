#pragma once

#include <cstdio>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "storage/files/replacement.hpp"

namespace boardlog::cli {

/// Whether two names for an `OutputFile` lead to the same place.
bool are_one_output(const std::string& one, const std::string& other);

/// Where "-o FILE" writes; standard output if no file or "-" is named.
class OutputFile {
 public:
  /// Refuses to overwrite any database or any of the inputs.
  OutputFile(std::string name, const std::string& database,
             std::span<const std::string> inputs = {});

  [[nodiscard]] bool has_draft() const { return replacement_.has_value(); }
  void write(std::string_view text);
  /// The file takes the new contents. Without this call it stays as it was.
  void finish();
  /// For work that was done only in part: that is worth a new file, but replaces none.
  void finish_unless_replacing();

 private:
  [[noreturn]] void fail() const;

  std::string name_;
  std::optional<Replacement> replacement_;  ///< None when writing straight to a device or pipe.
  std::unique_ptr<std::FILE, int (*)(std::FILE*)> file_{nullptr, std::fclose};
};

}  // namespace boardlog::cli
