#include <fmt/core.h>

#include "engine/core/limits.hpp"
#include "engine/editing/game_tree.hpp"
#include "engine/text/counts.hpp"
#include "storage/editing.hpp"
#include "storage/model/refusals.hpp"
#include "storage/recording/changing.hpp"

namespace boardlog {
namespace {

class Union {
 public:
  explicit Union(std::size_t most_moves) : most_moves_(most_moves) {}

  Result<void> add(const StoredGame& game, const GameTree& tree) {
    if (!tree_) tree_.emplace(record_ = {.start = game.record.start});
    if (game.record.kind() != record_.kind())
      return refuse(
          Code::other_variant,
          fmt::format("game {} is {}, but the first is {}; choose one ‹game›", number_of(game.id),
                      game.record.kind().name(), record_.kind().name()));
    // A chapter may begin in a position that another has reached.
    const auto at = tree_->find(game.record.start);
    if (!at)
      return tl::unexpected(about_game(
          game,
          {fmt::format(
              "game {} begins in a position that the games before it do not reach{}; put the game "
              "that leads there first, or leave it out",
              number_of(game.id), most_moves_ == SIZE_MAX ? "" : " within the ‹depth›")}));
    tree_->graft(*at, tree, most_moves_);
    ++games_;
    if (tree_->size() <= limits::notes) return {};
    return refuse(Code::past_limit,
                  fmt::format("a tree may have {} moves; give a ‹depth›, or choose fewer games",
                              with_commas(limits::notes)));
  }

  Result<GameId> store_in(Store& store) {
    if (!tree_) return refuse(Code::no_such_game, "no game matches, so there is nothing to merge");
    record_.tags = {{"Event", "Merged from " + counted(games_, "game")}};
    return tree_->written_into(record_).and_then([&](const Record& record) {
      return add_game(store, {"merge", counted(games_, "game")}, record);
    });
  }

 private:
  std::size_t most_moves_;
  std::uint64_t games_ = 0;
  Record record_;
  std::optional<GameTree> tree_;
};

}  // namespace

Result<GameId> unite(Store& store, Selection selection, std::size_t most_moves) {
  if (!selection.ids.empty() && selection.order.is_by_rising_id()) selection.order.key = "given";
  Union all(most_moves);
  Result<void> added;
  const auto plant = [&](const StoredGame& game) {
    Record record = game.record;
    record.moves.resize(std::min(record.moves.size(), most_moves));
    record.notes.keep_through(record.moves.size());
    return std::optional(GameTree(record));
  };
  const auto graft = [&](const StoredGame& game, const GameTree& tree) {
    return (added = all.add(game, tree)).has_value();
  };
  const Omissions omissions = visit_games(store, selection, {plant, graft});
  if (!added) return tl::unexpected(added.error());
  if (!omissions.refusals.empty()) return tl::unexpected(omissions.refusals.front());
  return all.store_in(store);
}

}  // namespace boardlog
