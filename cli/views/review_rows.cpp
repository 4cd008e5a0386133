#include "cli/views/review_rows.hpp"

#include <fmt/core.h>

#include "engine/text/counts.hpp"

namespace boardlog::cli {
namespace {

std::optional<std::int64_t> departure_of(const SideReview& row) {
  const auto& left = row.review.left_book;
  return left ? std::optional(static_cast<std::int64_t>(left->move)) : std::nullopt;
}

/// "7... Nf6", for the side that played it.
std::string departure_text(const SideReview& row) {
  const auto& left = row.review.left_book;
  if (!left || left->side != row.side) return "";
  const Record& record = row.game.record;
  const std::size_t before = left->move - 1;
  return fmt::format("{} {}", move_label(record.start, before),
                     record.position_at(before).notate(record.moves[before]));
}

/// Figures from a few moves must not pass for those of the whole game.
std::string coverage_text(const SideReview& row) {
  const std::int64_t judged = row.quality().moves;
  const std::int64_t pairs = std::ssize(row.game.record.moves) / 2;
  return judged == 0 || judged + 1 >= pairs
             ? ""
             : fmt::format("(only {} judged)", counted(static_cast<std::uint64_t>(judged), "move"));
}

constexpr std::size_t width_of_figures = 55;

std::string figures_text(std::span<const Cell> figures) {
  constexpr std::array<std::size_t, 5> widths{8, 9, 12, 8, 8};
  std::string text;
  for (std::size_t n = 0; n < widths.size(); ++n) text += padded(figures[n], widths[n], true);
  return text;
}

std::string review_line(const Cell& id, const Cell& side, const Cell& player,
                        std::string_view figures, std::string_view departure) {
  return as_line(fmt::format("{}{}{}{:<{}}{}", padded(id, 7, true), padded(side, 5, false),
                             padded(player, 20, false), figures, width_of_figures, departure));
}

}  // namespace

void add_quality(Fields& fields, const Quality& quality) {
  fields.add("accuracy", quality.accuracy());
  fields.meaning("From 0 to 100; null, like the other figures, with no evaluations");
  fields.add("mean_loss", quality.mean_loss());
  fields.meaning("Hundredths of a pawn for each move");
  fields.add("inaccuracies", quality.count_of(Judgement::inaccuracy));
  fields.add("mistakes", quality.count_of(Judgement::mistake));
  fields.add("blunders", quality.count_of(Judgement::blunder));
  fields.add("moves", quality.moves);
  fields.meaning("Those that could be judged");
}

std::vector<Cell> cells_of(const Quality& quality) {
  return {cell_or_null(quality.accuracy()), cell_or_null(quality.mean_loss()),
          cell_or_null(quality.count_of(Judgement::inaccuracy)),
          cell_or_null(quality.count_of(Judgement::mistake)),
          cell_or_null(quality.count_of(Judgement::blunder))};
}

std::vector<Cell> shown_cells_of(const Quality& quality) {
  std::vector<Cell> cells = cells_of(quality);
  if (const auto accuracy = quality.accuracy()) cells[0] = fmt::format("{:7.1f}%", *accuracy);
  return cells;
}

std::vector<Cell> quality_titles() {
  return {"Accuracy", "Mean loss", "Inaccuracies", "Mistakes", "Blunders"};
}

std::string_view colour_name(GameKind kind, Side side) {
  return side == side_of_white_tag(kind) ? "white" : "black";
}

void describe(Fields& fields, const SideReview& row) {
  const GameKind kind = row.game.record.kind();
  const auto& left = row.review.left_book;
  fields.title("SideReview");
  fields.add("id", row.game.id);
  fields.add("side", colour_name(kind, row.side));
  fields.add("player", player_of(row.game.record, row.side));
  add_quality(fields, row.quality());
  fields.add("left_book", departure_of(row));
  fields.meaning("The game's first single move past the book of openings, counted from 1");
  fields.add("left_book_by", left ? std::optional(colour_name(kind, left->side)) : std::nullopt);
}

std::string side_review_heading() {
  return as_heading(
      review_line("ID", "Side", "Player", figures_text(quality_titles()), "Left the book"));
}

std::string text_of(const SideReview& row) {
  const Record& record = row.game.record;
  return review_line(
      number_of(row.game.id), std::string(record.kind().info().sides.at(index_of(row.side))),
      std::string(player_of(record, row.side)),
      row.quality().evaluated > 0 ? figures_text(shown_cells_of(row.quality())) : "no evaluations",
      fmt::format("{:<15}{}", departure_text(row), coverage_text(row)));
}

std::string side_review_csv_heading() {
  return "id,side,player,accuracy,mean_loss,inaccuracies,mistakes,blunders,moves,left_book\n";
}

std::string csv_of(const SideReview& row) {
  const Record& record = row.game.record;
  std::vector<Cell> cells{number_of(row.game.id), std::string(colour_name(record.kind(), row.side)),
                          std::string(player_of(record, row.side))};
  std::ranges::move(cells_of(row.quality()), std::back_inserter(cells));
  cells.emplace_back(row.quality().moves);
  cells.push_back(cell_or_null(departure_of(row)));
  return csv_line(cells);
}

}  // namespace boardlog::cli
