#pragma once

// A game's kind and start, from the nodes up to its first move.

#include "engine/logs/sgf/properties.hpp"
#include "engine/logs/sgf/syntax.hpp"

namespace boardlog::sgf {

class Setup {
 public:
  /// Gives the game its kind, or a fault.
  Setup(const Tree& tree, WrittenGame& game);

  [[nodiscard]] Grid grid() const { return grid_; }
  /// Of a GM or SZ, wherever it stands, that says something else than the game began with.
  [[nodiscard]] std::optional<Fault> contradiction_in(const Property& property,
                                                      std::size_t offset) const;
  /// Takes AB, AW or AE.
  std::optional<Fault> place(const Property& stones, std::size_t offset);
  void ban(std::string_view point);
  /// Nothing for the normal start.
  [[nodiscard]] std::optional<std::string> fen(char first_mover) const;

 private:
  std::string game_number_;
  Grid grid_;
  std::string letters_;  ///< Row by row, with "1" for an empty point; empty if all are.
  std::string ko_ = "-";
};

/// The properties that give a position, but for who is to move.
std::vector<Property> properties_for_start(const Position& start, Grid grid);

}  // namespace boardlog::sgf
