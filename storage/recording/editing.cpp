#include "storage/editing.hpp"

#include <fmt/format.h>

#include "storage/model/refusals.hpp"
#include "storage/query/selector.hpp"
#include "storage/recording/changing.hpp"

namespace boardlog {
namespace {

std::optional<Event> if_different(const StoredGame& game, const Tags& tags) {
  if (tags == game.record.tags) return std::nullopt;
  Record wanted = game.record;
  wanted.tags = tags;
  return difference(game, wanted);
}

}  // namespace

Result<Version> revise(Store& store, Cause& cause, GameId id, std::optional<Version> expected,
                       const Reviser& reviser) {
  return change_game(
      store, cause, id, expected, [&](const StoredGame& game, Edition&) -> Result<Event> {
        auto wanted = reviser(game);
        if (wanted && wanted->kind() != game.record.kind())
          return refuse(Code::other_variant,
                        fmt::format("game {} is {}, and cannot become {}", number_of(id),
                                    game.record.kind().name(), wanted->kind().name()));
        return std::move(wanted).and_then(validated).map(
            [&](const Record& sound) { return difference(game, sound); });
      });
}

Result<Version> restore(Store& store, GameId id, std::optional<Version> version,
                        std::optional<Version> expected) {
  Cause cause{"restore",
              version ? fmt::format("game {} to version {}", number_of(id), number_of(*version))
                      : fmt::format("game {}", number_of(id))};
  const auto decide = [&](const StoredGame& game, Edition& edition) -> Result<Event> {
    if (version)
      return load_visible(edition, id, version).map([&](const StoredGame& old) {
        return difference(game, old.record);
      });
    if (game.removed) return difference(game, game.record);
    return refuse(fmt::format("game {} is not removed; name an earlier ‹version› to go back to",
                              number_of(id)));
  };
  return change_game(store, cause, id, expected, decide, true);
}

Result<Tags> retagged(const Record& record, const Tags& tags, std::span<const std::string> unset) {
  if (const auto refusal = tags_refusal(record.kind(), tags)) return tl::unexpected(*refusal);
  Tags all = record.tags;
  for (const std::string& key : unset) all.erase(key);
  for (const Tag tag : tags) all.set(tag.key, tag.value);
  return all;
}

Result<BulkChange> retag(Store& store, const Selection& selection, const Tags& tags,
                         std::span<const std::string> unset, bool dry_run) {
  if (tags.empty() && unset.empty()) return refuse(Code::usage, "there is no tag to set or unset");
  if (selection.filter.removed)
    return refuse(Code::removed, "removed games cannot be changed; restore them first");
  std::vector<std::string> words;
  for (const Tag tag : tags) words.push_back(fmt::format("{}={}", tag.key, tag.value));
  for (const std::string& key : unset) words.push_back("--unset " + key);
  BulkWriter writer(store, {"retag", fmt::to_string(fmt::join(words, " "))}, dry_run);
  const auto choose = [&](const StoredGame& game) {
    return retagged(game.record, tags, unset).map([&](const Tags& all) {
      return if_different(game, all);
    });
  };
  return Selector(writer.edition(), store.options().threads, selection)
      .games_to_change()
      .and_then([&](IdSet games) { return writer.change_each(std::move(games), choose); })
      .map([&] { return writer.commit(); });
}

Result<BulkChange> rename_player(Store& store, const std::string& old_name,
                                 const std::string& new_name, bool dry_run) {
  if (const auto fault = tag_fault({"White", new_name})) return refuse(Code::bad_tag, *fault);
  constexpr std::array keys{"White", "Black"};
  BulkWriter writer(store, {"rename", fmt::format(R"("{}" to "{}")", old_name, new_name)}, dry_run);
  IdSet games(writer.edition().extent().last_game);
  for (const char* key : keys)
    games.add(
        Selector(writer.edition(), store.options().threads, {.filter = {.tags = {{key, old_name}}}})
            .games_to_change()
            .value());
  const auto choose = [&](const StoredGame& game) {
    Tags tags = game.record.tags;
    for (const char* key : keys) {
      if (tags.find(key) == old_name) tags.set(key, new_name);
    }
    return if_different(game, tags);
  };
  return writer.change_each(std::move(games), choose).map([&] { return writer.commit(); });
}

}  // namespace boardlog
