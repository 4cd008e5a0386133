#pragma once

#include "storage/projections/catalog.hpp"

namespace boardlog {

/// A game ready to store: all that can be worked out before the write lock is taken.
struct NewGame {
  GameKind kind;
  std::string_view file;
  std::string_view tag_keys;
  StartRow row;
  CatalogEntry entry;
};

}  // namespace boardlog
