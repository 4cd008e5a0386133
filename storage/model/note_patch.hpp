#pragma once

// An edit to a tree can move thousands of notes, or change two that lie far apart. A patch makes
// the new run of notes from the old one, and holds only what is new. It has a step on each line:
//
//   @12        the notes that come next follow move 12
//   =-3 40     go back 3 notes in the old run, and copy 40, which now follow that move
//   ~0 500     copy the next 500, each with the move that it followed
//   c Better   a new note: its kind, and its text
//
// It begins with an @ line, by which it is told from plain notes.

#include "engine/model/notes.hpp"

namespace boardlog {

std::string patch_between(std::string_view old_lines, std::string_view new_lines);

/// Throws `Damage` if the patch does not fit.
std::string patched(std::string_view old_lines, std::string_view patch);

}  // namespace boardlog
