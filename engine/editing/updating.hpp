#pragma once

// What a stored game becomes when a file brings another record of it.

#include "engine/editing/provenance.hpp"

namespace boardlog {

struct Update {
  Record record;
  /// What the file seems to want, but is not given; mostly empty.
  std::string doubt = {};
};

/// Takes what is new in the file's record, and keeps what the user has done. A stale record leaves
/// the game as it is.
Update updated(const Record& stored, const Provenance& past, const Record& arrived);

/// The stored game's notes, made to fit `moves`, with the news of the file's.
Notes updated_notes(const Record& stored, const Provenance& past, const Record& arrived,
                    const Record& moves);

}  // namespace boardlog
