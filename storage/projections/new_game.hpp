#pragma once

#include "storage/events/rows.hpp"
#include "storage/projections/fact_block.hpp"

namespace boardlog {

/// A game ready to store: all that can be worked out before the write lock is taken.
struct NewGame {
  GameKind kind;
  std::string_view file;
  std::string_view tag_keys;
  StartRow row;
  Summary summary;
};

}  // namespace boardlog
