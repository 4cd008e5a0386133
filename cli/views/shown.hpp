#pragma once

#include "cli/views/moment.hpp"

namespace boardlog::cli {

/// The answer of `show`.
struct Shown {
  Moment moment = {};
  Opening opening = {};
};

void describe(Fields& fields, const Shown& shown);

}  // namespace boardlog::cli
