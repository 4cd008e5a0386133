#pragma once

#include <string>

#include "engine/query/figures.hpp"

namespace boardlog::cli {

/// The columns of a table of games counted by their results, with bars on a terminal.
class FigureColumns {
 public:
  static constexpr std::int64_t bar_width = 20;

  explicit FigureColumns(std::string_view whose_score);

  [[nodiscard]] std::string titles(std::string_view first_wins, std::string_view second_wins) const;
  [[nodiscard]] std::string cells(const Figures& figures) const;
  /// The results side by side, in `width` of the bar's columns.
  static std::string bar(const Figures& figures, std::int64_t width = bar_width);

 private:
  std::string score_title_;
};

}  // namespace boardlog::cli
