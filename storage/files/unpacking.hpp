#pragma once

#include <cstdint>
#include <deque>
#include <limits>
#include <optional>
#include <string>
#include <vector>

#include "storage/files/container.hpp"

namespace boardlog {

/// Whether a name such as "club.tar.gz" promises a packed file.
bool is_named_as_packed(std::string_view name);

/// Whether the first bytes are those of a packed file that can be read.
bool is_packed(std::string_view start);

/// Opens a file's layers of packing, however they lie within one another, down to the plain files.
class Unpacking {
 public:
  struct PlainFile {
    std::string name;   ///< The file's own, then those of the members that lead to it.
    ByteStream& bytes;  ///< Valid until the next is asked for.
  };

  /// All reading fails once the layers at some depth have together given more than `most_bytes`.
  Unpacking(std::string name, TextSource bytes,
            std::uint64_t most_bytes = std::numeric_limits<std::uint64_t>::max());
  Unpacking(const Unpacking&) = delete;
  Unpacking& operator=(const Unpacking&) = delete;
  ~Unpacking() = default;

  /// Nothing after the last. A member that cannot be opened comes as a file whose reading fails.
  std::optional<PlainFile> next();

  [[nodiscard]] bool is_past_limit() const;

 private:
  struct Layer {
    Layer(std::string own_name, TextSource source)
        : name(std::move(own_name)), bytes(std::move(source)) {}

    std::string name;
    ByteStream bytes;
    bool is_opened = false;
    std::optional<Container> container;
  };

  /// False if the layer is a plain file.
  bool open(Layer& layer);
  void push(std::string name, TextSource source);
  void push_failure(std::string name, const Refusal& failure);

  std::uint64_t most_bytes_;
  std::vector<std::uint64_t> bytes_at_depth_;
  std::deque<Layer> layers_;  ///< Each reads from the one before it.
};

}  // namespace boardlog
