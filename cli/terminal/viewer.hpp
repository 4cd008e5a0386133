#pragma once

#include <string>
#include <vector>

#include "cli/terminal/terminal.hpp"
#include "cli/views/move_log.hpp"

namespace boardlog::cli {

/// What `view` shows, and how keys move it.
class Viewer {
 public:
  Viewer(MoveLog log, std::size_t move);

  void press(Key key);
  /// Takes a later version of the game. A viewer that was at the last move stays at the last.
  void update(MoveLog log);
  [[nodiscard]] Version version() const { return log_.game.version; }
  [[nodiscard]] std::vector<std::string> screen(Terminal::Size size) const;

 private:
  void place_milestones();
  [[nodiscard]] Position position_at(std::size_t move) const;
  [[nodiscard]] std::vector<std::string> move_list(std::size_t rows, std::size_t columns) const;
  [[nodiscard]] std::vector<std::string> commentary(const Picture& picture,
                                                    std::size_t columns) const;

  MoveLog log_;
  std::size_t move_;
  std::vector<Position> milestones_;  ///< The position at every so many moves.
};

}  // namespace boardlog::cli
