#pragma once

#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "engine/model/record.hpp"

namespace boardlog {

/// Which games are wanted. A game must meet every condition that is set.
struct Filter {
  std::optional<GameKind> game;
  std::string player;  ///< Part of either name, in any letter case.
  std::vector<std::pair<std::string, std::string>> tags;
  std::optional<std::string> result;
  /// Days as in `DateRange`. A date that may or may not lie within them does not match.
  std::optional<int> since;
  std::optional<int> until;

  [[nodiscard]] bool matches(const Record& record) const;
  [[nodiscard]] bool looks_at_tags() const {
    return !player.empty() || !tags.empty() || result || since || until;
  }
};

}  // namespace boardlog
