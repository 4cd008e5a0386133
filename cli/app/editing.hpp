#pragma once

// Editing one game.

#include "cli/app/log_input.hpp"
#include "cli/app/recording.hpp"
#include "engine/edits.hpp"

namespace boardlog::app {

struct AnnotateRequest {
  Target target;
  std::string move = {};  ///< As `find_move` reads it; in a variation, a plain number.
  LineId line = LineId::main;
  Remarks remarks = {};
};

struct ReplaceRequest {
  Target target;
  std::string move = {};
  std::string by = {};
};

struct RestoreRequest {
  Target target;
  std::optional<Version> version = {};
};

Result<Recorded> annotate_game(Store& store, const AnnotateRequest& request);
Result<Recorded> replace_move(Store& store, const ReplaceRequest& request);
Result<Recorded> restore_game(Store& store, const RestoreRequest& request);

struct EditRequest {
  Target target;
  LogFile file = {};
  /// The file was made by `editable_text`. What that text could not say exactly, and the user has
  /// left alone, then stays as it is.
  bool is_own_text = false;
};

/// PGN or PDN where the game has one, and otherwise JSON.
std::string editable_text(const Record& record);
/// Makes the one game in the file the next version, unless it is the same.
Result<Recorded> edit_game(Store& store, const EditRequest& request);

}  // namespace boardlog::app
