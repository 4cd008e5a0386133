#pragma once

// Positions as people type them.

#include "cli/operations/context.hpp"
#include "engine/query/pattern.hpp"
#include "engine/query/sought.hpp"

namespace boardlog::cli {

/// The number of moves that "12", "-1" or "20w" stands for in the game; all of them for no text.
std::size_t move_in(const StoredGame& game, std::string_view text);

/// Without `game`, the FEN and the store's games tell the kind. Where they leave two like kinds,
/// the better known is taken, with a warning.
Sought position_from_fen(Context& context, Store* store, std::string_view fen,
                         std::optional<GameKind> game);
Sought position_from_fen(std::string_view fen, std::optional<GameKind> game,
                         const std::function<std::vector<GameKind>()>& kinds_in_store,
                         const std::function<void(const Warning&)>& warn);

/// The only kind that an archive has, or else the usual one.
GameKind likeliest_kind(std::span<const GameKind> stored);

/// The game of a shape: the one that is named, or else the only such game that is stored.
GameKind kind_for_shapes(std::optional<GameKind> game,
                         const std::function<std::vector<GameKind>()>& kinds_in_store);
/// A pattern is of the usual game, unless another is named or it has a shape.
Pattern pattern_from_text(std::string_view text, std::optional<GameKind> game, bool either_side,
                          const std::function<std::vector<GameKind>()>& kinds_in_store);

/// Moves from the normal start. Without `game`, they are of the usual game if they are legal there,
/// and otherwise of one that the store has. `store` may be null for both functions.
Record line_from_text(Store* store, std::span<const std::string> moves,
                      std::optional<GameKind> game);

/// Some moves, and what to look for after them. That keeps open the rights that their start did.
struct SoughtLine {
  Record line = {};
  Sought end = line.final_position();
};

SoughtLine line_from(const Sought& start, std::span<const std::string> moves);

/// Some moves of a game that is named, from its start or from a FEN.
struct TypedLine {
  std::optional<GameKind> kind = {};
  std::string fen = {};
  std::vector<std::string> moves = {};

  Parameters parameters();
  [[nodiscard]] SoughtLine sought() const;
  [[nodiscard]] Record line() const { return sought().line; }
};

/// The moves that `at` gives. They are legal, but need not be in the game's tree.
std::vector<Move> path_in(const StoredGame& game, std::string_view at);
void require_one_place(std::string_view move, const std::optional<std::string>& at);

}  // namespace boardlog::cli
