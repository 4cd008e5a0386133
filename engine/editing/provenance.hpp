#pragma once

#include "engine/editing/note_parts.hpp"
#include "engine/model/record.hpp"

namespace boardlog {

/// What a game's versions tell an update: which parts are the user's, and which have had their day.
/// With it, a stale copy of a file can be told from a correction.
struct Provenance {
  enum class Author : std::uint8_t { file, user, correcting_user };

  struct Correction {
    std::size_t index = 0;
    Move wrong;
    Move right;
  };

  Provenance(const Record& first, Author author);
  /// Takes in the next version.
  void add(const Record& before, const Record& after, Author author);

  /// The moves as a file last gave them, with the user's corrections.
  std::vector<Move> line;
  std::vector<Correction> corrections;
  /// The main lines that gave way to other moves.
  std::vector<std::vector<Move>> abandoned_lines;

  /// Keys are in lower case.
  std::set<std::string> users_tags;
  std::set<std::pair<std::string, std::string>> former_tags;

  NoteParts users_notes;
  NoteParts former_notes;

 private:
  void add_tags(const Tags& before, const Tags& after, Author author);
  void add_notes(const Record& before, const Record& after, Author author);
  void add_moves(const Record& before, const Record& after, Author author);
};

/// Whether both games have a move with this number, counted from 1, and it is the same one.
bool have_same_move(const Record& one, const Record& other, std::size_t number);

}  // namespace boardlog
