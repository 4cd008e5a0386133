#include "storage/collections.hpp"

#include <fmt/core.h>

#include "engine/query/collections.hpp"
#include "storage/query/selector.hpp"
#include "storage/recording/changing.hpp"

namespace boardlog {

Result<BulkChange> collect(Store& store, const std::string& name, const Selection& selection,
                           Membership wanted, bool dry_run) {
  const bool adds = wanted == Membership::in;
  if (const auto fault = collection_name_fault(name)) return refuse(Code::usage, *fault);
  if (selection.filter.removed)
    return refuse(Code::removed, "removed games cannot be changed; restore them first");
  BulkWriter writer(store, {"collect", fmt::format(R"({} "{}")", adds ? "into" : "out of", name)},
                    dry_run);
  const auto choose = [&](const StoredGame& game) -> std::optional<Event> {
    CollectionNames names = collections_of(game.record);
    if (adds ? !names.insert(name).second : names.erase(name) == 0) return std::nullopt;
    return difference(game, in_collections(game.record, names));
  };
  return Selector(writer.edition(), store.options().threads, selection)
      .games_to_change()
      .and_then([&](IdSet games) { return writer.change_each(std::move(games), choose); })
      .map([&] { return writer.commit(); });
}

TagValues collections(Store& store, const Selection& selection) {
  TagValues found = tag_values(store, selection, {std::string(collections_key)});
  for (const auto& [value, games] : std::exchange(found.counts, {})) {
    for (const std::string& name : read_collections(value)) found.counts[name] += games;
  }
  return found;
}

}  // namespace boardlog
