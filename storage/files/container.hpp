#pragma once

#include <memory>
#include <optional>
#include <string>

#include "storage/files/byte_stream.hpp"

struct archive;

namespace boardlog {

enum class Packing : std::uint8_t { bzip2, xz, zstd, tar, zip };

/// One layer of packing, undone by libarchive. A compressed stream has one member, with no name.
/// libarchive is given only that layer, since it would not test the ends of the outer ones.
class Container {
 public:
  struct Member {
    std::string name;
    TextSource bytes;  ///< Valid until the next member is asked for.
  };

  Container(ByteStream& packed, Packing packing);
  Container(const Container&) = delete;
  Container& operator=(const Container&) = delete;
  ~Container() = default;

  /// Nothing after the last, or after a failure. Folders and hidden files are passed over.
  Result<std::optional<Member>> next_member();

 private:
  Result<std::size_t> read(std::span<char> buffer);
  [[nodiscard]] std::optional<Refusal> fault_at_end();
  [[nodiscard]] Refusal fault();
  [[nodiscard]] std::optional<std::size_t> members_in_directory() const;
  [[nodiscard]] bool has_members() const {
    return packing_ == Packing::tar || packing_ == Packing::zip;
  }

  ByteStream& packed_;
  Packing packing_;
  std::unique_ptr<archive, int (*)(archive*)> reader_;
  bool is_open_ = false;
  bool is_done_ = false;
  std::size_t members_ = 0;
  std::string_view unread_;
};

}  // namespace boardlog
