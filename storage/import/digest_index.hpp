#pragma once

#include <cstdint>
#include <vector>

#include "storage/model/types.hpp"

namespace boardlog {

/// Games by their digests, in about 24 bytes each. Its chains lie in one array, since an import
/// would spend long waiting for the scattered nodes of a standard table.
class DigestIndex {
 public:
  void add(std::uint32_t digest, GameId id) {
    if (2 * entries_.size() >= latest_.size()) grow();
    entries_.push_back({digest, static_cast<std::uint32_t>(id)});
    link(entries_.size());
  }

  /// Whether the test holds for a game with this digest. The latest is tried first.
  template <class Test>
  [[nodiscard]] bool any_of(std::uint32_t digest, Test test) const {
    for (std::uint32_t number = latest_[chain_of(digest)]; number != 0;) {
      const Entry& entry = entries_[number - 1];
      if (entry.digest == digest && test(GameId{entry.id})) return true;
      number = entry.earlier;
    }
    return false;
  }

 private:
  /// Entries are numbered from 1, so that 0 can end a chain.
  struct Entry {
    std::uint32_t digest = 0;
    std::uint32_t id = 0;
    std::uint32_t earlier = 0;
  };

  [[nodiscard]] std::size_t chain_of(std::uint32_t digest) const {
    return digest & (latest_.size() - 1);
  }
  void link(std::size_t number) {
    Entry& entry = entries_[number - 1];
    std::uint32_t& latest = latest_[chain_of(entry.digest)];
    entry.earlier = latest;
    latest = static_cast<std::uint32_t>(number);
  }
  void grow() {
    latest_.assign(2 * latest_.size(), 0);
    for (std::size_t number = 1; number <= entries_.size(); ++number) link(number);
  }

  std::vector<Entry> entries_;
  std::vector<std::uint32_t> latest_{0};  ///< Of each chain. Their count is a power of two.
};

}  // namespace boardlog
