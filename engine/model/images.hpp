#pragma once

// A position's images: itself, turned or mirrored. Only a board of stones has more than one.

#include <span>

#include "engine/model/record.hpp"

namespace boardlog {

/// Those that keep the kind's rules. The first changes nothing.
std::span<const Symmetry> symmetries_of(GameKind kind);

Position image_of(const Position& position, Symmetry symmetry);
/// `board` is any position of the move's game.
Move image_of(Move move, const Position& board, Symmetry symmetry);
/// With its start and moves turned, and its tags. Notes name points, so they are left out.
Record image_of(const Record& record, Symmetry symmetry);

/// A bit for each of `symmetries_of` that puts a game the standard way up. Games that are each
/// other's images are then the same, and so are the beginnings of such games.
unsigned ways_to_stand_upright(const Record& record);

}  // namespace boardlog
