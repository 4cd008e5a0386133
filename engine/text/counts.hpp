#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace boardlog {

/// "1,204".
std::string with_commas(std::uint64_t number);

/// "1 game", "1,204 games".
std::string counted(std::uint64_t count, std::string_view noun);

}  // namespace boardlog
