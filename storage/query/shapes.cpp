#include "storage/shapes.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "storage/query/selector.hpp"

namespace boardlog {

ShapeExploration explore_shape(Store& store, GameKind kind, const StoneShape& shape,
                               Selection selection) {
  if (selection.filter.game.value_or(kind) != kind) return {};
  selection.filter.game = kind;
  if (!selection.limit && selection.offset == 0) selection.order = {};
  Edition edition(store.database());
  Selector selector(edition, store.options().threads, selection);
  selector.spare_notes();
  const Scorer scorer(&selector.matcher());

  const auto work = [&](const StoredGame& game) {
    std::set<ShapeMove> moves;
    const auto look_at = [&](const WholeLine& line) {
      if (const auto move = next_move_inside(shape, line.whole)) moves.insert(*move);
    };
    selection.filter.variations ? for_each_line(game.record, look_at)
                                : look_at({LineId::main, game.record, game.record});
    return moves.empty()
               ? std::nullopt
               : std::optional(std::pair(std::move(moves), scorer.of(Header::of(game.record))));
  };
  std::map<ShapeMove, Figures> tally;
  const auto count = [&](const StoredGame&, const auto& found) {
    for (const ShapeMove& move : found.first) tally[move].add(found.second);
    return true;
  };
  ShapeExploration found{.omissions = selector.visit({work, count})};
  for (const auto& [move, figures] : tally) found.moves.push_back({move, figures});
  std::ranges::stable_sort(found.moves, std::greater(),
                           [](const ShapeContinuation& next) { return next.figures.games(); });
  return found;
}

}  // namespace boardlog
