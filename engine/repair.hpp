#pragma once

// Mending a record that has unreadable or illegal moves. docs/repair.md explains the method.

#include <optional>
#include <string>
#include <vector>

#include "engine/logs/written/written_game.hpp"

namespace boardlog {

struct Edit {
  std::size_t index = 0;           ///< Of the written move, from 0; an inserted one goes before it.
  std::optional<std::string> was;  ///< Nothing for an inserted move.
  std::optional<std::string> now;  ///< Nothing for a dropped one.
  std::size_t unwritten_passes = 0;  ///< Before that move. They count in its number.

  [[nodiscard]] std::size_t move_number() const { return index + unwritten_passes + 1; }
  bool operator==(const Edit&) const = default;
};

/// One legal game that the record could be.
struct Reading {
  std::vector<Edit> edits;
  Record record;      ///< With a comment at each edit, where the format keeps comments.
  double share = 0;   ///< An estimate of its likelihood among the readings that were found.
  bool tied = false;  ///< Another reading is about as good.
};

struct Repair {
  std::optional<Fault> fault;     ///< Nothing if the game is sound.
  std::vector<Reading> readings;  ///< The best first.
  bool complete = true;           ///< False if the search stopped at its limit.
  bool is_offered = true;         ///< False for a kind whose records are not mended.
};

/// Finds up to `most` readings. The game should have been read with `ReadOptions::marks_gaps`.
Repair repair(const WrittenGame& game, std::size_t most = 5);

/// The game in its own format with the reading filled in, and each edit marked by a comment.
std::string mended_text(const WrittenGame& game, const Reading& reading);

}  // namespace boardlog
