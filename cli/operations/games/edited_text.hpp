#pragma once

// A game as text for a person to edit, and back.

#include "engine/model/record.hpp"

namespace boardlog::cli {

/// PGN or PDN where the game has one, and otherwise JSON.
std::string editable_text(const Record& record);

/// The game that an edited text means. If that `is_own_text`, from `editable_text`, then what it
/// could not say exactly, and the user has left alone, stays as it is stored.
Record as_edited(const Record& stored, Record edited, bool is_own_text);

}  // namespace boardlog::cli
