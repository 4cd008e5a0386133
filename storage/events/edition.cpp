#include "storage/events/edition.hpp"

#include <algorithm>
#include <limits>

#include <fmt/core.h>

#include "storage/events/checkpoint.hpp"
#include "storage/events/commands.hpp"
#include "storage/model/refusals.hpp"

namespace boardlog {
namespace {

constexpr Version latest{std::numeric_limits<std::int64_t>::max()};

StartRow find_start(Query& selector, GameId id) {
  if (!selector.run(id, id)) throw Damage("its first event is missing");
  const auto row = start_row_of(selector);
  if (!row || row->id != id) throw Damage("its first event fails its checksum");
  return *row;
}

Extent extent_now(Database& database) {
  const Transaction reading(database, Transaction::read);
  return read_extent(database);
}

std::size_t size_of(const Event& event) {
  std::size_t size =
      2 * event.moves.size() + event.tags.key_lines().size() + event.tags.value_lines().size();
  if (!event.amendment) return size;
  const Amendment& more = *event.amendment;
  for (const std::string& key : more.unset) size += sizeof(std::string) + key.size();
  return size + more.notes.lines().size() +
         (more.flaw ? more.flaw->reason.size() + more.flaw->rest.size() : 0);
}

bool has_patch(const Event& event) { return event.amendment && !event.amendment->patch.empty(); }

}  // namespace

Edition::Edition(Database& database) : Edition(database, extent_now(database)) {}

const std::shared_ptr<const Origin>& Edition::origin(std::int64_t id) {
  constexpr std::size_t most_kept = 1024;
  if (const auto found = origins_.find(id); found != origins_.end()) return found->second;
  Origin read = read_origin(database_, id);
  if (database_.hides_files()) read.file.clear();
  constexpr std::size_t unusual_size = std::size_t{4} << 10U;
  if (origins_.size() == most_kept || read.tag_keys.size() > unusual_size) origins_.clear();
  return origins_.emplace(id, std::make_shared<const Origin>(std::move(read))).first->second;
}

void Edition::fill(const StartRow& row, StoredGame& game) {
  unpack_start(row, *origin(row.origin), game);
}

void Edition::restore_checkpoint(StoredGame& game, Version last) {
  const auto checkpoint = read_checkpoint(database_, game.id);
  if (checkpoint && checkpoint->version <= last && checkpoint->seq <= extent_.last_seq) {
    Query selector = change_selector(database_);
    const auto row =
        selector.run(game.id, checkpoint->version) ? change_row_of(selector) : std::nullopt;
    if (row && row->checksum == checkpoint->event_checksum) checkpoint->restore(game);
  }
}

template <class Take>
void Edition::read_changes(const StoredGame& game, Version last, std::optional<Version> head,
                           Take take) {
  Version version = game.version;
  std::size_t length = game.record.moves.size();
  if (version >= last) return;
  Query selector = change_selector(database_);
  for (bool found = selector.run(game.id, version + 1); found; found = selector.next()) {
    const auto row = change_row_of(selector);
    version = version + 1;
    if (!row || row->event.id != game.id || row->event.version != version) {
      throw Damage(fmt::format("the event of version {} is missing or fails its checksum",
                               number_of(version)));
    }
    if (row->event.seq > extent_.last_seq) return;
    if (row->event.kept > length) throw Damage("an event keeps moves that were never played");
    length = length_after(row->event, length);
    take(*row);
    if (version == last) return;
  }
  if ((head ? head : read_head(database_, game.id)) > version)
    throw Damage(fmt::format("its events after version {} are missing", number_of(version)));
}

void Edition::fold_changes(StoredGame& game, Version last, bool use_checkpoint,
                           const ChangeVisitor& visit, std::optional<Version> head) {
  if (use_checkpoint && game.version < last) restore_checkpoint(game, last);
  read_changes(game, last, head, [&](const ChangeRow& row) {
    apply(row.event, game);
    if (visit) visit(game, row);
  });
}

StoredGame Edition::load(GameId id, const std::function<void(StoredGame&)>& fold) {
  const Transaction reading(database_, Transaction::read);
  StoredGame game;
  try {
    Query selector = start_selector(database_);
    fill(find_start(selector, id), game);
    fold(game);
  } catch (const Damage& cause) {
    throw Damage(game_is_damaged(id, cause).message);
  }
  return game;
}

StoredGame Edition::load(GameId id, Depth depth) {
  const Version last = depth == Depth::first_version ? Version{1} : latest;
  return load(id, [&](StoredGame& game) { fold_changes(game, last, depth == Depth::quick); });
}

StoredGame Edition::load(GameId id, Version version) {
  return load(id, [&](StoredGame& game) { fold_changes(game, version, true); });
}

StoredGame Edition::replay(GameId id, const ChangeVisitor& visit) {
  return load(id, [&](StoredGame& game) { fold_changes(game, latest, false, visit); });
}

std::size_t Edition::read_batch(std::span<const GameId> ids, Depth depth, GameBatch& batch) {
  constexpr std::size_t most_bytes = std::size_t{256} << 10U;
  batch.clear();
  if (ids.empty()) return 0;
  const Transaction reading(database_, Transaction::read);
  const bool folds = depth != Depth::first_version && extent_.has_changes();
  const auto [lowest, highest] = std::ranges::minmax(ids);
  const bool is_dense = number_of(highest) - number_of(lowest) < 8 * std::ssize(ids);
  const auto heads = heads_between(database_, lowest, folds && is_dense ? highest : GameId{});
  const auto add = [&](const StartRow& row) {
    constexpr Version few{8};
    const auto found = heads.find(row.id);
    if (!folds || (is_dense && found == heads.end())) return batch.add(row, origin(row.origin));
    const auto head = found != heads.end() ? found->second : std::nullopt;
    StoredGame game;
    fill(row, game);
    fold_changes(game, latest, depth == Depth::quick && head.value_or(latest) > few, {}, head);
    batch.add(std::move(game));
  };
  Query selector = start_selector(database_);
  GameId row_ahead{};  // The game that one more step of the query should give.
  std::size_t done = 0;
  for (; done < ids.size() && batch.bytes() < most_bytes; ++done) {
    const GameId id = ids[done];
    try {
      const bool stepped =
          std::exchange(row_ahead, GameId{}) == id ? selector.next() : selector.run(id, highest);
      const auto row = stepped ? start_row_of(selector) : std::nullopt;
      const bool is_in_step = row && row->id == id;
      add(is_in_step ? *row : find_start(selector, id));
      if (is_in_step) row_ahead = id + 1;
    } catch (const Damage& cause) {
      batch.add_damage(game_is_damaged(id, cause));
    }
  }
  return done;
}

/// Games start in the order of their IDs, so the first sound one can be found by halving.
GameId Edition::first_game_after(Seq seq) {
  Query selector = start_selector(database_);
  GameId low{1};
  GameId high = extent_.last_game + 1;
  GameId found = high;
  while (low < high) {
    const GameId middle = low + (number_of(high) - number_of(low)) / 2;
    std::optional<StartRow> row;
    for (bool more = selector.run(middle, high - 1); more && !row; more = !row && selector.next())
      row = start_row_of(selector);
    if (row && row->seq <= seq) {
      low = std::max(row->id, middle) + 1;
    } else {
      found = row ? row->id : found;
      high = middle;
    }
  }
  return found;
}

Event Edition::event_of(const StartRow& row) {
  StoredGame game;
  fill(row, game);
  Record& record = game.record;
  Amendment rest{.total = record.moves.size(),
                 .notes = std::move(record.notes),
                 .start = record.start.fen(),
                 .start_is_inferred = record.start_is_inferred,
                 .sets_flaw = record.flaw.has_value(),
                 .flaw = record.flaw};
  // So that a key which is repeated stays so.
  for (const Tag tag : record.tags) rest.unset.emplace_back(tag.key);
  const auto cause = game.file.empty() ? cause_of(database_, row.seq) : std::nullopt;
  return {row.seq,
          game.id,
          game.version,
          EventType::started,
          origin(row.origin)->time,
          0,
          std::move(record.moves),
          std::move(record.tags),
          record.start,
          std::move(rest),
          cause ? cause->parent : std::nullopt};
}

std::vector<Event> Edition::events_of(GameId id) {
  std::vector<Event> events;
  load(id, [&](StoredGame& game) {
    Query selector = start_selector(database_);
    events.push_back(event_of(find_start(selector, id)));
    read_changes(game, latest, {}, [&](const ChangeRow& row) {
      events.emplace_back(row.event).start = game.record.start;
    });
    if (std::ranges::none_of(events, has_patch)) return;
    for (Event& event : events) {
      if (event.amendment) spell_out(*event.amendment, game.record.notes);
      apply(event, game);
    }
  });
  return events;
}

Event Edition::event_at(Seq seq, GameId& next_game, std::map<GameId, Position>& starts) {
  Query changes = later_change_selector(database_);
  auto change = changes.run(seq - 1) ? change_row_of(changes) : std::nullopt;
  if (change && change->event.seq == seq) {
    const GameId id = change->event.id;
    if (!starts.contains(id)) starts[id] = load(id, Depth::first_version).record.start;
    change->event.start = starts[id];
    if (auto& amendment = change->event.amendment; amendment && has_patch(change->event))
      spell_out(*amendment, load(id, change->event.version - 1).record.notes);
    return std::move(change->event);
  }
  Query selector = start_selector(database_);
  const auto row = selector.run(next_game, next_game) ? start_row_of(selector) : std::nullopt;
  if (!row || row->seq != seq)
    throw Damage(fmt::format("event {} is missing or fails its checksum", number_of(seq)));
  next_game = next_game + 1;
  return event_of(*row);
}

std::vector<Event> Edition::events_after(Seq seq, std::size_t most) {
  constexpr std::size_t most_bytes = std::size_t{4} << 20U;
  std::vector<Event> events;
  if (seq >= extent_.last_seq) return events;
  const Transaction reading(database_, Transaction::read);
  GameId next_game = first_game_after(seq);
  std::map<GameId, Position> starts;
  for (std::size_t bytes = 0;
       seq < extent_.last_seq && events.size() < most && bytes < most_bytes;) {
    seq = seq + 1;
    try {
      events.push_back(event_at(seq, next_game, starts));
    } catch (const Damage&) {
      // The sound ones are given first, and the next call meets the damage again.
      if (events.empty()) throw;
      break;
    }
    bytes += size_of(events.back());
  }
  return events;
}

}  // namespace boardlog
