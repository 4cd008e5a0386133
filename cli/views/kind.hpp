#pragma once

#include "cli/views/fields.hpp"
#include "engine/model/position.hpp"

namespace boardlog {

void describe(cli::Fields& fields, const NamedPattern& pattern);

}  // namespace boardlog

namespace boardlog::cli {

/// A game's board, pieces and patterns, from which a page draws it with no rules of its own.
struct KindView {
  GameKind kind = {};
};

void describe(Fields& fields, const KindView& view);

/// Adds the field `own_board`, if the position is on another than its kind's.
void add_own_board(Fields& fields, const Position& position);

}  // namespace boardlog::cli
