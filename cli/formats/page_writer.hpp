#pragma once

#include <string>
#include <vector>

#include "cli/views/kind.hpp"
#include "cli/views/replay.hpp"

namespace boardlog::cli {

/// Writes one HTML file that replays games offline, with the board and move list of `serve`.
class PageWriter {
 public:
  /// Call these in order, and write out what each returns.
  static std::string begin();
  std::string add(const StoredGame& game, const OpeningBook* book);
  [[nodiscard]] std::string end() const;

 private:
  std::vector<KindView> kinds_;
  Phrases phrases_;
};

}  // namespace boardlog::cli
