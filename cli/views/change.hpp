#pragma once

#include "cli/views/fields.hpp"
#include "storage/editing.hpp"

namespace boardlog::cli {

/// A command in the history. The API also names its first few games.
struct ListedChange {
  PastCommand command = {};
  Store* store = nullptr;
};

void describe(Fields& fields, const ListedChange& listed);

}  // namespace boardlog::cli
