#include "cli/formats/move_columns.hpp"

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

}  // namespace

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
       {"comment", text, comment_of}});
  return columns;
}

}  // namespace boardlog::cli
