#pragma once

// Looking at stored games.

#include "cli/app/rows.hpp"
#include "engine/record.hpp"
#include "storage/scan.hpp"

namespace boardlog::app {

/// A position of a stored game.
struct Moment {
  const StoredGame& game;
  std::size_t move;
  Position before;  ///< The position one move earlier; the start if there is none.

  [[nodiscard]] Position position() const {
    return move == 0 ? before : before.after(game.record.moves[move - 1]);
  }
};

struct PositionRequest {
  GameId id{};
  std::string move = {};  ///< As `find_move` reads it.
  std::optional<Version> version = {};
};

struct PositionView {
  StoredGame game;
  std::size_t move = 0;
  Position before;
  std::vector<std::string> legal = {};  ///< The moves that can be played there.
  Opening opening = {};                 ///< By the game's tags alone.

  [[nodiscard]] Moment moment() const { return {game, move, before}; }
};

Result<PositionView> show_position(Store& store, const PositionRequest& request);

struct LogView {
  StoredGame game;
  MoveTree tree;
};

Result<LogView> game_log(Store& store, GameId id, std::optional<Version> version = {});

Omissions list_games(Store& store, const Selection& selection, const Rows<StoredGame>& rows);
Omissions final_positions(Store& store, const Selection& selection, const Rows<Moment>& rows);

}  // namespace boardlog::app
