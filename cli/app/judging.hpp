#pragma once

#include "cli/app/log_input.hpp"

namespace boardlog::app {

struct ContestAnswer {
  std::string text;
  std::optional<Refusal> illegal_move = {};  ///< Where the contest has an answer for one.
};

/// What the game's contest would print for the one log in the file.
Result<ContestAnswer> judge_log(const LogFile& file);

}  // namespace boardlog::app
