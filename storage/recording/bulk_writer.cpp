#include "storage/events/walk.hpp"
#include "storage/model/refusals.hpp"
#include "storage/recording/changing.hpp"

namespace boardlog {

BulkWriter::BulkWriter(Store& store, Cause cause, bool dry_run) : cause_(std::move(cause)) {
  if (dry_run) {
    edition_.emplace(store.database());
    return;
  }
  writer_.emplace(store, cause_).begin();
  // Room for the whole change, so that readers are shut out only while it commits.
  store.database().execute("PRAGMA cache_size = -65536");
  edition_.emplace(store.database(), writer_->extent());
}

Result<void> BulkWriter::change_each(IdSet games, const Choice& choose) {
  Result<void> outcome;
  StoredGame changed;
  const auto write = [&](const StoredGame& game, bool /*wanted*/) {
    auto event = choose(game);
    if (event && *event) {
      done_.games.push_back(game.id);
      changed = game;
      writer_ ? writer_->change(std::move(**event), changed) : apply(**event, changed);
      if (const auto refusal = changed.removed ? std::nullopt : size_refusal(changed.record))
        event = tl::unexpected(*refusal);
    }
    if (event) return true;
    event.error().message.insert(0, "game " + std::to_string(number_of(game.id)) + ": ");
    outcome = tl::unexpected(about_game(game, event.error()));
    return false;
  };
  const Omissions omissions = Walk{.ids = std::move(games), .includes_removed = true}.run(
      edition(), {[](const StoredGame&) { return std::optional(true); }, write});
  if (!omissions.damaged.empty()) throw Damage(omissions.damaged.front() + "; nothing was changed");
  return outcome;
}

BulkChange BulkWriter::commit() {
  if (writer_ && !done_.games.empty()) writer_->commit();
  done_.change = cause_.change;
  return std::move(done_);
}

}  // namespace boardlog
