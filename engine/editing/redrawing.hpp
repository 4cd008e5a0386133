#pragma once

#include "engine/edits.hpp"

namespace boardlog {

/// The notes of one move, with the arrows and marks that the remarks add or drop.
Result<Notes> redrawn(const Notes& notes, std::size_t after, const Remarks& remarks,
                      const Picture& picture);

}  // namespace boardlog
