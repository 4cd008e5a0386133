#include <algorithm>

#include <fmt/core.h>

#include "engine/edits.hpp"
#include "engine/query/collections.hpp"
#include "engine/query/likeness.hpp"
#include "engine/text/counts.hpp"
#include "storage/recording/changing.hpp"

namespace boardlog {
namespace {

/// `merged`, where a copy may be longer than the game, and some tags may go before the game's own.
Result<Record> merged_by_choice(const Record& own, std::vector<Record> copies,
                                const Tags& preferred) {
  const auto length = [](const Record& record) { return record.moves.size(); };
  const auto longest = std::ranges::max_element(copies, {}, length);
  const bool is_short = longest != copies.end() && length(*longest) > length(own);
  if (!is_short && preferred.empty()) return merged(own, copies);
  Record base = is_short ? *longest : own;
  base.tags = own.tags;
  if (is_short) {
    for (const std::string_view key : tags_about_the_end) base.tags.erase(key);
  }
  for (const Tag tag : preferred) base.tags.set(tag.key, tag.value);
  copies.insert(copies.begin(), own);
  return merged(std::move(base), copies);
}

Result<BulkChange> merge_groups(Store& store, std::span<const std::vector<GameId>> groups,
                                const Tags& preferred, bool dry_run) {
  BulkWriter writer(store, {"duplicates", "--merge " + counted(groups.size(), "group")}, dry_run);
  Edition& edition = writer.edition();
  IdSet games(edition.extent().last_game);
  std::map<GameId, std::span<const GameId>> copies;
  for (const std::vector<GameId>& group : groups) {
    for (const GameId id : group) {
      if (!edition.has(id) || games.has(id))
        return refuse(fmt::format("game {} is not there, or is named twice", number_of(id)));
      games.add(id);
    }
    if (!group.empty()) copies[group.front()] = std::span(group).subspan(1);
  }
  const auto choose = [&](const StoredGame& game) -> Result<std::optional<Event>> {
    if (game.removed) return refuse(Code::removed, "it has been removed since it was found");
    const auto group = copies.find(game.id);
    if (group == copies.end()) return Event{.type = EventType::removed};
    std::vector<Record> others;
    CollectionNames names = collections_of(game.record);
    for (const GameId id : group->second) {
      Record copy = edition.load(id).record;
      names.merge(collections_of(copy));
      others.push_back(in_collections(std::move(copy), {}));
    }
    return merged_by_choice(in_collections(game.record, names), std::move(others), preferred)
        .map([&](const Record& record) {
          return record == game.record ? std::nullopt : std::optional(difference(game, record));
        });
  };
  return writer.change_each(std::move(games), choose).map([&] { return writer.commit(); });
}

}  // namespace

Lookalikes find_lookalikes(Store& store, const Selection& selection) {
  LikenessFinder finder;
  const auto add = [&](const StoredGame& game, LikenessFinder::Sketch& sketch) {
    finder.add(number_of(game.id), std::move(sketch));
    return true;
  };
  const auto sketch = [](const StoredGame& game) {
    return std::optional(LikenessFinder::Sketch::of(game.record));
  };
  Lookalikes found{.omissions = visit_games(store, selection, {sketch, add})};
  for (const std::vector<std::int64_t>& group : finder.groups()) {
    std::ranges::transform(group, std::back_inserter(found.groups.emplace_back()),
                           [](std::int64_t id) { return GameId{id}; });
  }
  return found;
}

Result<BulkChange> merge(Store& store, std::span<const std::vector<GameId>> groups, bool dry_run) {
  return merge_groups(store, groups, {}, dry_run);
}

Result<BulkChange> merge_into_first(Store& store, const std::vector<GameId>& group,
                                    const Tags& preferred, bool dry_run) {
  return merge_groups(store, {&group, 1}, preferred, dry_run);
}

}  // namespace boardlog
