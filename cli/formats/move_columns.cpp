#include "cli/formats/move_columns.hpp"

#include "cli/views/review_rows.hpp"
#include "engine/model/glyphs.hpp"
#include "engine/review/time_spent.hpp"

namespace boardlog::cli {
namespace {

Cell uci_of(const MoveRow& row) {
  return row.step.before.visit([&]<Game G>(G, const auto&) -> Cell {
    if (!G::info.uci_setup) return {};
    if constexpr (Passable<G>) {
      if (row.step.node.move == G::null_move) return "0000";
    }
    return G::spell(row.step.node.move);
  });
}

Cell comment_of(const MoveRow& row) {
  std::string words = words_in(row.step.node.annotations);
  return words.empty() ? Cell() : Cell(std::move(words));
}

Cell side_of(const MoveRow& row) {
  const Position& before = row.step.before;
  const std::optional<Turn> turn = before.turn();
  return turn ? Cell(std::string(colour_name(before.kind(), turn->side))) : Cell();
}

Cell glyphs_of(const MoveRow& row) {
  std::string signs;
  for (const Annotation& annotation : row.step.node.annotations) {
    if (annotation.kind == Annotation::Kind::glyph)
      signs.append(signs.empty() ? "" : " ").append(glyph_sign(annotation.text));
  }
  return signs.empty() ? Cell() : Cell(std::move(signs));
}

}  // namespace

void for_each_move_row(const Record& record, std::int64_t id,
                       const std::function<void(const MoveRow&)>& visit) {
  const std::vector<Measures> measures = main_line_measures(record);
  const std::vector<std::optional<TimeLeft>> times = times_spent(record, measures);
  std::vector<std::optional<int>> losses(measures.size());
  for (const JudgedMove& move : judged_moves(record, measures)) losses[move.number - 1] = move.loss;
  const Measures none;
  MoveTree(record).for_each_step(LineId::main, [&](const MoveTree::Step& step) {
    const std::size_t place = step.address.move - 1;
    visit(measures.empty() ? MoveRow{id, step, none, {}, {}}
                           : MoveRow{id, step, measures[place], times[place], losses[place]});
  });
}

std::span<const MoveColumn> move_columns() {
  using enum ColumnType;
  using Row = const MoveRow&;
  static constexpr auto columns = std::to_array<MoveColumn>(
      {{"id", id, [](Row row) -> Cell { return row.id; }},
       {"move", counter,
        [](Row row) -> Cell { return static_cast<std::int64_t>(row.step.address.move); }},
       {"played", text, [](Row row) -> Cell { return row.step.played(); }},
       {"uci", text, uci_of},
       {"fen", text, [](Row row) -> Cell { return row.step.after.fen(); }},
       {"clock", real, [](Row row) { return cell_or_null(row.measures.seconds()); }},
       {"eval", whole, [](Row row) { return cell_or_null(row.measures.centipawns()); }},
       {"mate", whole, [](Row row) { return cell_or_null(row.measures.mate()); }},
       {"comment", text, comment_of},
       {"side", text, side_of},
       {"glyph", text, glyphs_of},
       {"time_spent", real,
        [](Row row) { return row.time_spent ? Cell(row.time_spent->count()) : Cell(); }},
       {"loss", whole, [](Row row) { return cell_or_null(row.loss); }}});
  return columns;
}

}  // namespace boardlog::cli
