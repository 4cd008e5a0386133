#include "storage/projections/snapshots.hpp"

#include <set>
#include <sstream>

// Boost 1.74's archive headers need these first.
#include <boost/serialization/library_version_type.hpp>
#include <boost/serialization/version.hpp>
//
#include <boost/archive/text_iarchive.hpp>
#include <boost/archive/text_oarchive.hpp>
#include <fmt/core.h>

#include "engine/core/limits.hpp"
#include "storage/db/bytes.hpp"
#include "storage/db/derived_table.hpp"
#include "storage/events/walk.hpp"
#include "storage/projections/new_game.hpp"

namespace boardlog {
namespace {

/// Gives Boost a class version for a game's state, without the game knowing of Boost.
template <class State>
struct Saved {
  State state;

  template <class Archive>
  void serialize(Archive& archive, unsigned version) {
    if (version != State::snapshot_version) {
      throw boost::archive::archive_exception(
          boost::archive::archive_exception::unsupported_class_version);
    }
    state.serialize(archive, version);
  }
};

}  // namespace
}  // namespace boardlog

template <class State>
struct boost::serialization::version<boardlog::Saved<State>> {
  using type = boost::mpl::int_<State::snapshot_version>;
  static constexpr int value = State::snapshot_version;
};

namespace boardlog {
namespace {

constexpr unsigned archive_flags = boost::archive::no_header | boost::archive::no_codecvt;

constexpr std::int64_t keys_per_game = std::int64_t{1} << 20U;
static_assert(limits::moves < keys_per_game);

std::int64_t key_of(GameId id, std::size_t move) {
  return number_of(id) * keys_per_game + static_cast<std::int64_t>(move);
}

/// The hash of a game's start and first moves. It grows by the block, so that all the snapshots of
/// a game together cost one pass.
class LineHash {
 public:
  explicit LineHash(const Record& record)
      : moves_(record.moves), hash_(hash_bytes(record.start.fen())) {}

  /// `length` must not fall from one call to the next.
  std::uint64_t through(std::size_t length) {
    constexpr std::size_t block = 1024;
    for (; done_ + block <= length; done_ += block)
      hash_ = hash_bytes(bytes_of(moves_.subspan(done_, block)), hash_);
    return hash_bytes(bytes_of(moves_.subspan(done_, length - done_)), hash_);
  }

 private:
  std::span<const Move> moves_;
  std::uint64_t hash_;
  std::size_t done_ = 0;
};

std::optional<Position> position_in(std::optional<std::string_view> data, GameKind kind,
                                    std::uint64_t line_hash) {
  const std::string prefix = packed(line_hash);
  if (!data || !data->starts_with(prefix)) return std::nullopt;
  return load_position(kind, data->substr(prefix.size()));
}

}  // namespace

std::string save_position(const Position& position) {
  std::ostringstream text;
  text.imbue(std::locale::classic());
  position.visit([&]<Game G>(G, const auto& state) {
    const Saved<typename G::State> saved{state};
    boost::archive::text_oarchive(text, archive_flags) << saved;
  });
  return text.str();
}

std::optional<Position> load_position(GameKind kind, std::string_view text) {
  std::istringstream stream{std::string(text)};
  stream.imbue(std::locale::classic());
  try {
    return kind.visit([&]<Game G>(G game) {
      Saved<typename G::State> saved{};
      boost::archive::text_iarchive(stream, archive_flags) >> saved;
      return Position(game, saved.state);
    });
  } catch (const boost::archive::archive_exception&) {
    return std::nullopt;
  }
}

Position Snapshots::position_at(GameId id, const Record& record, std::size_t move) const {
  const std::size_t saved = move - move % options().snapshot_interval;
  if (saved == 0) return record.position_at(move);
  const auto data = DerivedTable(database(), "snapshots").get(key_of(id, saved));
  const auto position = position_in(data, record.kind(), LineHash(record).through(saved));
  return position ? position->after(std::span(record.moves).subspan(saved, move - saved))
                  : record.position_at(move);
}

void Snapshots::update(GameId id, const Record& record, std::size_t kept) const {
  const std::size_t interval = options().snapshot_interval;
  const DerivedTable table(database(), "snapshots");
  table.erase(key_of(id, kept + 1), key_of(id, limits::moves));
  std::size_t move = kept - kept % interval;
  if (move + interval > record.moves.size()) return;
  Position position = position_at(id, record, move);
  LineHash hash(record);
  while (move + interval <= record.moves.size()) {
    position = position.after(std::span(record.moves).subspan(move, interval));
    move += interval;
    table.put(key_of(id, move), packed(hash.through(move)) + save_position(position));
  }
}

void Snapshots::apply(const NewGame& game) {
  if (static_cast<std::size_t>(game.row.length) < options().snapshot_interval) return;
  Record record;
  game.row.to_record(game.kind, game.tag_keys, record);
  update(game.row.id, record, 0);
}

void Snapshots::apply(const ChangeRow& change, const StoredGame& game) {
  if (change.event.type != EventType::tagged && change.event.type != EventType::removed)
    update(game.id, game.record, change.event.kept);
}

void Snapshots::rebuild() {
  Transaction transaction(database(), Transaction::write);
  clear_tables();
  Edition edition(database());
  Walk{.ids = all_games(edition), .includes_removed = true}.run(
      edition, GameVisitor::of_each([&](const StoredGame& game) {
        if (game.record.moves.size() >= options().snapshot_interval)
          update(game.id, game.record, 0);
      }));
  transaction.commit();
}

std::vector<std::string> Snapshots::verify() {
  std::set<GameId> games;
  DerivedTable(database(), "snapshots")
      .for_each(0, DerivedTable::highest_key,
                [&](std::int64_t key, auto) { games.insert(GameId{key / keys_per_game}); });
  std::vector<std::string> faults;
  for (const GameId id : games) {
    // Snapshots follow the latest version, so the game is read at the same moment as they are.
    const Transaction reading(database(), Transaction::read);
    try {
      Edition now(database());
      if (now.has(id) && !agree_with(id, now.load(id, Edition::Depth::every_event).record))
        faults.push_back(fmt::format("a snapshot of game {} is wrong or stale", number_of(id)));
    } catch (const Damage&) {
      continue;
    }
  }
  return faults;
}

bool Snapshots::agree_with(GameId id, const Record& record) const {
  bool agree = true;
  std::size_t played = 0;
  Position position = record.start;
  std::optional<LineHash> hash;
  DerivedTable(database(), "snapshots")
      .for_each(key_of(id, 0), key_of(id, limits::moves), [&](std::int64_t key, auto data) {
        const auto move = static_cast<std::size_t>(key - key_of(id, 0));
        agree = agree && move >= played && move <= record.moves.size();
        if (!agree) return;
        if (!hash) hash.emplace(record);
        position = position.after(std::span(record.moves).subspan(played, move - played));
        played = move;
        agree = position_in(data, record.kind(), hash->through(move)) == position;
      });
  return agree;
}

}  // namespace boardlog
