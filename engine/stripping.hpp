#pragma once

#include "engine/model/record.hpp"

namespace boardlog {

/// Which kinds of notes to leave out.
struct Strip {
  bool comments = false;  ///< All that comments hold, arrows too, but for clocks and evaluations.
  bool glyphs = false;
  bool variations = false;
  bool clocks = false;
  bool evals = false;

  bool operator==(const Strip&) const = default;
};

Notes stripped(const Notes& notes, const Strip& strip);

}  // namespace boardlog
