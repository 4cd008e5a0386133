#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "storage/store.hpp"

namespace boardlog::app {

struct Player {
  std::string name;
  std::int64_t games = 0;
};

/// The players in whose name each typed word begins a word, those with the most games first.
std::vector<Player> complete_name(Store& store, std::string_view typed, std::size_t most);

}  // namespace boardlog::app
