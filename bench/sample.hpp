#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/model/record.hpp"

namespace boardlog::bench {

/// Games are split by a hash of their moves, so that no game is both tuned on and reported on,
/// however often an archive repeats it.
enum class Half : std::uint8_t { tuning, reporting };

/// Up to `count` distinct legal games of 40 moves or more, drawn from the whole file in a fixed
/// order.
std::vector<Record> sample_games(const std::string& file, Half half, std::size_t count);

/// Runs a tool's work with its arguments, and turns a failure into a message and an exit status.
int run_tool(int argc, const char* const* argv, std::string_view usage,
             const std::function<void(const std::vector<std::string>&)>& work);

}  // namespace boardlog::bench
