#pragma once

#include "engine/logs/written/written_game.hpp"

namespace boardlog {

/// A contest log with no count may as well be the usual game's moves, one to a line. It becomes
/// that if more of it is legal there, and gets a fault if only the user can tell.
void tell_kind_of_bare_moves(WrittenGame& log);

}  // namespace boardlog
