#pragma once

#include <vector>

#include "engine/core/game.hpp"

namespace boardlog::discs {

/// The patterns of every game of discs, after those of one.
inline std::vector<NamedPattern> with_common_patterns(std::vector<NamedPattern> own) {
  own.insert(own.end(), {{"first-king", "W B=0 b", "A king, while the other side has none"},
                         {"piece-up", "Ww>Bb for 4", "More pieces, for four positions"},
                         {"kings-ending", "wb=0 W B", "Only kings"},
                         {"two-kings-to-one", "W=2 B=1 wb=0", "Two kings against one"},
                         {"three-kings-to-one", "W=3 B=1 wb=0", "Three kings against one"}});
  return own;
}

}  // namespace boardlog::discs
