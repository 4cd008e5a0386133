#pragma once

// How well a side played, as fields and as the columns of a table.

#include "cli/views/game_row.hpp"
#include "engine/query/game_review.hpp"

namespace boardlog::cli {

/// Its figures are null if no game is evaluated.
void add_quality(Fields& fields, const Quality& quality);
/// Accuracy, mean loss, inaccuracies, mistakes and blunders.
std::vector<Cell> cells_of(const Quality& quality);
/// The same for people.
std::vector<Cell> shown_cells_of(const Quality& quality);
std::vector<Cell> quality_titles();

/// One side of one game.
struct SideReview {
  const StoredGame& game = no_game();
  Side side = Side::first;
  GameReview review = {};

  [[nodiscard]] const Quality& quality() const { return review.sides.at(index_of(side)); }
};

/// "white" or "black", as the tags name the players.
std::string_view colour_name(GameKind kind, Side side);

void describe(Fields& fields, const SideReview& row);
std::string side_review_heading();
std::string text_of(const SideReview& row);
std::string side_review_csv_heading();
std::string csv_of(const SideReview& row);

}  // namespace boardlog::cli
