#pragma once

// Most games that have notes have a clock on every move, and nothing else. As text that is 21 bytes
// a move, and packed it is less than one.
//
// The clocks and evaluations are cut out of each note, which leaves its *frame*: "c [%clk \1]".
// Packed notes are the byte 1, the texts of the new frames with a line end each, the byte 0, and
// then numbers. For each run of notes that have one frame and follow moves in a row, those are:
//   - the frame's place in the list of known frames, from 1; or 0 for the next text, which then
//     joins that list if it is short and there is room;
//   - how many moves after the last note the run begins;
//   - if the frame has gaps, the length of the run less 1, and each note's values. A value is held
//     as its difference from an earlier one: the same player's clock, or the last evaluation.
// A number takes four bits for each three of its own, lowest first, with 8 added if more follow.
//
// So the line that opens a variation stays text, ahead of the byte 0, where SQL can find it.
//
// This is part of format 3, and so can only be added to.

#include <string>
#include <string_view>

#include "engine/model/notes.hpp"

namespace boardlog {

/// The notes as they are stored: packed into `buffer` if that is shorter, or else their own lines.
std::string_view pack_notes(const Notes& notes, std::string& buffer);

/// A guess, which takes no unpacking.
std::size_t usual_unpacked_size(std::string_view stored);

/// Gives back just what was packed, byte for byte. Throws `Damage` if it is cut short.
void unpack_notes(std::string_view stored, Notes& notes);

}  // namespace boardlog
