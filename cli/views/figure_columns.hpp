#pragma once

#include <string>
#include <vector>

#include "cli/views/cell.hpp"
#include "engine/query/figures.hpp"

namespace boardlog::cli {

/// The columns of a table of games counted by their results, with bars on a terminal. A
/// player's table has that player's wins and losses, and any other those of the two sides.
class FigureColumns {
 public:
  static constexpr std::int64_t bar_width = 20;

  /// The rows are like `sample`. `whose_score` is empty if each row has a player of its own.
  FigureColumns(std::string_view whose_score, const Figures& sample);

  [[nodiscard]] std::string titles(std::string_view first_wins, std::string_view second_wins) const;
  [[nodiscard]] std::string cells(const Figures& figures) const;
  /// The results side by side, in `width` of the bar's columns.
  static std::string bar(const Figures& figures, std::int64_t width = bar_width);

 private:
  std::string score_title_;
  bool is_personal_;
};

/// The titles of `figure_cells`, with commas between.
std::string figure_titles(bool is_personal);
/// For CSV.
std::vector<Cell> figure_cells(const Figures& figures, const std::string& score_of);

}  // namespace boardlog::cli
