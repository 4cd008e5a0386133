#include "cli/position_argument.hpp"

#include <fmt/core.h>

#include "cli/command.hpp"

namespace boardlog::cli {

Position position_from_fen(std::string_view fen, std::optional<GameKind> game) {
  if (game) return or_refuse(game->from_fen(fen));
  std::optional<Position> found;
  for (const GameKind kind : GameKind::all()) {
    const auto position = kind.from_fen(fen);
    if (position && found) {
      throw Refused(fmt::format("the FEN could be of {} or {}; say which with --game",
                                found->kind().name(), kind.name()));
    }
    if (position) found = *position;
  }
  if (!found)
    throw Refused("the FEN is no position of any game; name the game with --game to learn why");
  return *found;
}

}  // namespace boardlog::cli
