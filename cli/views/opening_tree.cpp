#include "cli/views/opening_tree.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "cli/views/cells.hpp"
#include "cli/views/figure_columns.hpp"
#include "cli/views/shape_diagram.hpp"
#include "engine/text/counts.hpp"
#include "engine/text/unicode.hpp"

namespace boardlog::cli {
namespace {

struct TreeRow {
  const NextMove& next = no_move;
  std::string score_of = {};
  std::vector<std::string> line = {};
  bool names_another_opening = false;

  inline static const NextMove no_move{};

  [[nodiscard]] std::string last_day() const {
    return next.figures.last == 0 ? "" : day_text(static_cast<int>(next.figures.last));
  }
};

void describe(Fields& fields, const TreeRow& row) {
  fields.title("Tally");
  fields.add("move", row.next.played);
  add_figures(fields, row.next.figures, row.score_of);
  fields.add("last", or_null(row.last_day()));
  fields.add("eco", or_null(row.next.opening.eco));
  fields.add("opening", or_null(row.next.opening.name));
  fields.add("depth", row.line.size());
  fields.add("line", row.line);
  const ShapeMove cell = row.next.in_shape.value_or(ShapeMove{});
  const bool is_in_shape = row.next.in_shape.has_value();
  fields.add_if(is_in_shape, "side",
                std::string_view(cell.side == Side::first ? "black" : "white"));
  fields.add_if(is_in_shape, "row", cell.row);
  fields.add_if(is_in_shape, "column", cell.column);
  fields.meaning("With `row`, the move's cell in the rows of the shape, from 0 at the top left");
}

void visit_rows(const std::vector<NextMove>& moves, const TreeRow& above,
                const std::function<void(const TreeRow&)>& visit) {
  for (const NextMove& next : moves) {
    TreeRow row{next, above.score_of, above.line, next.opening != above.next.opening};
    row.line.push_back(next.played);
    visit(row);
    visit_rows(next.replies, row, visit);
  }
}

void visit_rows(const OpeningTree& tree, const std::function<void(const TreeRow&)>& visit) {
  visit_rows(tree.moves, {NextMove{.opening = tree.opening}, tree.score_of}, visit);
}

std::string remark_on(const NextMove& next, const Opening& before, std::string_view score_of) {
  const Figures& figures = next.figures;
  std::string text = counted(static_cast<std::uint64_t>(figures.games()), "game");
  if (const auto score = figures.score())
    text += fmt::format(", {}'s score {:.0f}%", score_of, 100 * *score);
  if (const auto elo = figures.elo()) text += fmt::format(", Elo of both {}", *elo);
  return next.opening == before ? text : text + ". " + next.opening.text();
}

/// Writes the remark on the first of the moves, and then the others as its alternatives.
void write_alternatives(std::span<const NextMove> moves, const Opening& before,
                        std::string_view score_of, Record& game) {
  const std::size_t after = game.moves.size();
  game.notes.add({after, Note::Kind::comment, remark_on(moves[0], before, score_of)});
  for (const NextMove& other : moves.subspan(1)) {
    game.notes.add({after, Note::Kind::open, ""});
    const Opening* opening = &before;
    for (std::span<const NextMove> line{&other, 1}; !line.empty(); line = line[0].replies) {
      game.notes.add({after, Note::Kind::move, line[0].played});
      write_alternatives(line, *std::exchange(opening, &line[0].opening), score_of, game);
    }
    game.notes.add({after, Note::Kind::close, ""});
  }
}

}  // namespace

void describe(Fields& fields, const OpeningTree& tree) {
  fields.title("Explored");
  fields.add("opening", tree.opening.text());
  fields.add_rows<TreeRow>("moves", [&](const Rows<TreeRow>& rows) {
    visit_rows(tree, [&](const TreeRow& row) { rows.add(row); });
  });
}

std::string table_of(const OpeningTree& tree) {
  const auto indented = [](const TreeRow& row) {
    return std::string(2 * row.line.size() - 2, ' ') + row.next.played;
  };
  std::size_t width = 8;
  visit_rows(tree, [&](const TreeRow& row) { width = std::max(width, indented(row).size()); });
  const FigureColumns columns(tree.score_of,
                              tree.moves.empty() ? Figures{} : tree.moves[0].figures);
  const auto& sides = tree.line.kind().info().sides;
  std::string table = tree.opening == Opening{} ? "" : printable(tree.opening.text()) + '\n';
  if (!tree.shape.empty()) table = shape_diagram(tree.shape) + '\n';
  table +=
      as_heading(fmt::format("{:<{}}{}  Last", "Move", width, columns.titles(sides[0], sides[1])));
  visit_rows(tree, [&](const TreeRow& row) {
    table += as_line(
        fmt::format("{:<{}}{}  {:<10}{}  {}", indented(row), width, columns.cells(row.next.figures),
                    row.last_day(), FigureColumns::bar(row.next.figures),
                    row.names_another_opening ? printable(row.next.opening.text()) : ""));
  });
  return table;
}

std::string csv_of(const OpeningTree& tree, bool is_personal) {
  std::string table =
      fmt::format("move,{},last,eco,opening,depth,line\n", figure_titles(is_personal));
  visit_rows(tree, [&](const TreeRow& row) {
    std::vector<Cell> cells = figure_cells(row.next.figures, row.score_of);
    cells.insert(cells.begin(), row.next.played);
    cells.insert(cells.end(), {row.last_day(), row.next.opening.eco, row.next.opening.name,
                               std::ssize(row.line), fmt::format("{}", fmt::join(row.line, " "))});
    write_csv_cells(cells, table);
  });
  return table;
}

Record as_game(const OpeningTree& tree) {
  Record game = tree.line;
  game.tags = {{"Event", "Opening tree"}};
  const Opening* opening = &tree.opening;
  for (std::span<const NextMove> moves = tree.moves; !moves.empty(); moves = moves[0].replies) {
    game.moves.push_back(moves[0].move);
    write_alternatives(moves, *std::exchange(opening, &moves[0].opening), printable(tree.score_of),
                       game);
  }
  return game;
}

}  // namespace boardlog::cli
