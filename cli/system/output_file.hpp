#pragma once

#include <cstdio>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "cli/system/sinks.hpp"
#include "storage/files/replacement.hpp"

namespace boardlog::cli {

/// Whether two names for an `OutputFile` lead to the same place.
bool are_one_output(const std::string& one, const std::string& other);

/// Where "-o FILE" writes; standard output if no file or "-" is named.
class OutputFile : public Output {
 public:
  /// Refuses to overwrite any database or any of the inputs.
  OutputFile(std::string name, const std::string& database, std::span<const std::string> inputs,
             std::function<void(const Warning&)> warn);

  [[nodiscard]] bool has_draft() const override { return replacement_.has_value(); }
  void write(std::string_view text) override;
  void finish() override;
  void finish_unless_replacing() override;

 private:
  [[noreturn]] void fail() const;

  std::string name_;
  std::function<void(const Warning&)> warn_;
  std::optional<Replacement> replacement_;  ///< None when writing straight to a device or pipe.
  std::unique_ptr<std::FILE, int (*)(std::FILE*)> file_{nullptr, std::fclose};
};

}  // namespace boardlog::cli
