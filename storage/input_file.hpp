#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>

#include "engine/logs/stream/encoding.hpp"

namespace boardlog {

/// A file of logs, plain or compressed, as UTF-8 text. A zip or tar file has several parts.
class InputFile {
 public:
  struct Part {
    std::string name;        ///< The file's, and then the member's if it has members.
    TextSource text;         ///< Valid until the next part is asked for.
    Encoding encoding = {};  ///< From which the text was turned into UTF-8.
  };

  /// `path` is "-" for standard input. `encoding` is a name that iconv knows, or empty for UTF-8.
  /// A packed file is tested first, and refused if it is damaged.
  static Result<InputFile> open(const std::string& path, const std::string& encoding);

  /// When a packed file is tested. To test it `first` takes a pass of its own, and a copy of a
  /// pipe. `steady` is `first` for a file that another program may be rewriting: up to some size,
  /// it is read at once, and again until two readings agree.
  enum class Testing : std::uint8_t { first, as_read, steady };
  static Result<InputFile> open(const std::string& path, const std::string& encoding,
                                Testing testing);

  InputFile(InputFile&& other) noexcept;
  InputFile& operator=(InputFile&& other) noexcept;
  InputFile(const InputFile&) = delete;
  InputFile& operator=(const InputFile&) = delete;
  ~InputFile();

  /// Nothing after the last.
  Result<std::optional<Part>> next_part();
  /// How much of the file, as it is on the disk, has been read.
  [[nodiscard]] std::uint64_t bytes_read() const;

 private:
  class Stream;
  InputFile(std::unique_ptr<Stream> stream, std::string encoding);

  std::unique_ptr<Stream> stream_;
  std::string encoding_;
};

}  // namespace boardlog
