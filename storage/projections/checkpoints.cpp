#include "storage/projections/checkpoints.hpp"

#include <fmt/core.h>

#include "storage/events/checkpoint.hpp"

namespace boardlog {

void Checkpoints::apply(const ChangeRow& change, const StoredGame& game) {
  if (number_of(game.version) % options().checkpoint_interval == 0)
    write_checkpoint(database(), game, change.event.seq, change.checksum);
}

void Checkpoints::rebuild() {
  Transaction transaction(database(), Transaction::write);
  clear_tables();
  Edition edition(database());
  for (const GameId id : edition.changed_games()) {
    try {
      edition.replay(id, [&](const StoredGame& then, const ChangeRow& row) { apply(row, then); });
    } catch (const Damage&) {
      continue;
    }
  }
  transaction.commit();
}

std::vector<std::string> Checkpoints::verify() {
  std::vector<std::string> faults;
  Edition edition(database());
  for (const GameId id : edition.changed_games()) {
    try {
      const StoredGame slow = edition.load(id, Edition::Depth::every_event);
      const StoredGame quick = edition.load(id);
      if (quick.record != slow.record || quick.version != slow.version)
        faults.push_back(fmt::format("the checkpoint of game {} is wrong", number_of(id)));
    } catch (const Damage&) {
      continue;
    }
  }
  return faults;
}

}  // namespace boardlog
