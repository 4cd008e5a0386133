#include "storage/scan.hpp"

#include "storage/query/selector.hpp"

namespace boardlog {

Omissions visit_games(Store& store, const Selection& selection, const GameVisitor& visitor) {
  Edition edition(store.database());
  return Selector(edition, store.options().threads, selection).visit(visitor);
}

Page find_page(Store& store, const Selection& selection) {
  Edition edition(store.database());
  return Selector(edition, store.options().threads, selection).page();
}

std::vector<GameKind> stored_kinds(Store& store) { return read_kinds(store.database()); }

Seq last_event(Store& store) { return Edition(store.database()).extent().last_seq; }

Omissions scan(Store& store, const Selection& selection, const Prepare& prepare,
               const Deliver& deliver) {
  const auto work = [&](const StoredGame& game) -> std::optional<std::string> {
    std::string output;
    if (prepare(game, output)) return output;
    return std::nullopt;
  };
  const auto take = [&](const StoredGame& game, const std::string& output) {
    deliver(game, output);
    return true;
  };
  return visit_games(store, selection, {work, take});
}

}  // namespace boardlog
