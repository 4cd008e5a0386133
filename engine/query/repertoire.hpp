#pragma once

#include <span>
#include <unordered_map>

#include "engine/model/paths.hpp"

namespace boardlog {

/// A game's tree as positions, each with the moves that are prepared there. Lines that meet in one
/// position share their moves, and so do those that reach each other's images. Any number of
/// threads may ask it.
class Repertoire {
 public:
  /// One of its positions. They are numbered in the order of its lines.
  using Place = std::size_t;

  /// A move of a game from one of its positions to one that it lacks.
  struct Exit {
    Place place = 0;
    Move move{};             ///< As the game has it.
    std::size_t number = 0;  ///< Of that move in the game, from 1.
    bool is_own = false;     ///< The repertoire's side made it.
    Symmetry symmetry = {};  ///< Turns the repertoire's position into the game's.
  };
  /// How a game went through it. The end of a line is no exit.
  struct Course {
    std::vector<Exit> exits;
    /// The game did not come back after its last exit, and never reached the end of a line.
    bool deviates = false;
  };

  Repertoire(const Record& record, Side side);

  [[nodiscard]] Course course_of(const Record& game) const;

  [[nodiscard]] const Position& position(Place place) const { return entries_[place].position; }
  /// The moves that are prepared where the game left, as it would play them, in written order.
  [[nodiscard]] std::vector<Move> expected_at(const Exit& exit) const;
  /// The move that left, as the repertoire would write it.
  [[nodiscard]] Move move_for(const Exit& exit) const;
  /// By the first line that has the position.
  [[nodiscard]] Path path(Place place) const { return path_to(tree_, entries_[place].address); }
  [[nodiscard]] const Position& start() const { return tree_.start(); }

 private:
  struct Entry {
    Position position;
    Address address;
    std::vector<Move> moves = {};
  };

  struct Image {
    Place place = 0;
    Symmetry symmetry = {};  ///< Turns that place's position into this image.
  };

  [[nodiscard]] std::optional<Image> find(const Position& position, std::uint32_t hash) const;
  Image add(const Position& position, Address address);

  MoveTree tree_;
  Side side_;
  std::vector<Entry> entries_;
  std::unordered_multimap<std::uint32_t, Image> by_hash_;
};

}  // namespace boardlog
