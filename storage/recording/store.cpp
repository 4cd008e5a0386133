#include "storage/store.hpp"

#include <algorithm>
#include <set>
#include <thread>

#include <fmt/core.h>

#include "engine/core/limits.hpp"
#include "engine/query/typed_line.hpp"
#include "engine/text/ascii.hpp"
#include "engine/text/unicode.hpp"
#include "storage/db/migrations.hpp"
#include "storage/model/refusals.hpp"
#include "storage/projections/snapshots.hpp"
#include "storage/recording/changing.hpp"

namespace boardlog {
namespace {

GameId add_game(Store& store, Cause cause, const Record& record) {
  std::string start;
  std::string moves;
  EventWriter writer(store, cause);
  writer.begin();
  const GameId id = writer.start({record.kind(), "", record.tags.key_lines(),
                                  StartRow::of(record, start, moves), Summary::of(record)});
  writer.commit();
  return id;
}

Cause cause_about(std::string command, GameId id) {
  return {std::move(command), fmt::format("game {}", number_of(id))};
}

}  // namespace

Store::Store(std::unique_ptr<Database> database, StoreOptions options)
    : database_(std::move(database)), options_(std::move(options)) {
  if (options_.snapshot_interval < 1 || options_.checkpoint_interval < 1) {
    throw std::invalid_argument("the intervals of a store must be at least 1");
  }
  if (options_.threads == 0) options_.threads = std::max(std::thread::hardware_concurrency(), 1U);
  if (prepare_database(*database_) == 0) stand_in_ = empty_database();
}

std::filesystem::path Store::file() const { return database_->name(); }

Database& Store::database() const {
  if (stand_in_ && !database_->in_transaction() && prepare_database(*database_) > 0)
    stand_in_.reset();
  return stand_in_ && !database_->in_transaction() ? *stand_in_ : *database_;
}

Database& Store::database_to_write() {
  prepare_to_write(*database_);
  return *database_;
}

Store::Store(Store&& other) noexcept = default;
Store& Store::operator=(Store&& other) noexcept = default;
Store::~Store() = default;

Store Store::open_or_create(const std::filesystem::path& file, StoreOptions options) {
  if (file.empty()) throw StorageError("the database needs a name");
  auto database = std::make_unique<Database>(file, true, options);
  Store store(std::move(database), std::move(options));
  if (store.stand_in_) bring_up_to_date(store);
  return store;
}

Result<Store> Store::open(const std::filesystem::path& file, StoreOptions options) {
  std::error_code error;
  if (!std::filesystem::exists(file, error) && !error) {
    return refuse(
        Code::no_database,
        fmt::format(
            "the database {} is missing: it does not exist until a game is imported or begun",
            printable(file.string())));
  }
  auto database = std::make_unique<Database>(file, false, options);
  return Store(std::move(database), std::move(options));
}

Result<GameId> Store::start(const Position& position, const Tags& tags) {
  if (const auto refusal = tags_refusal(position.kind(), tags)) return tl::unexpected(*refusal);
  // The start is stored as its FEN, so it must be one that reads back.
  return position.kind().from_fen(position.fen()).map([&](const Position& start) {
    return add_game(*this, {"new", std::string(start.kind().name())},
                    {.start = start, .tags = tags});
  });
}

Result<GameId> Store::fork(const StoredGame& game, std::size_t moves) {
  Record record = game.record;
  if (moves > record.moves.size()) {
    return tl::unexpected(
        about_game(game, move_out_of_range(static_cast<std::int64_t>(moves), record.moves.size())));
  }
  if (moves < record.moves.size() && record.tags.find("Result")) record.tags.set("Result", "*");
  record.moves.resize(moves);
  record.notes.keep_through(moves);
  record.flaw.reset();
  Cause cause{"fork"};
  if (const auto own = load(game.id, game.version); own && own->record == game.record) {
    cause.details = fmt::format("game {} at move {}", number_of(game.id), moves);
    cause.parent = {game.id, game.version};
  }
  return validated(std::move(record)).map([&](const Record& sound) {
    return add_game(*this, cause, sound);
  });
}

Result<Version> Store::append(GameId id, std::span<const std::string> moves,
                              std::optional<Version> expected) {
  Cause cause = cause_about("append", id);
  return change_game(
      *this, cause, id, expected, [&](const StoredGame& game, Edition&) -> Result<Event> {
        Event event{.type = EventType::played, .kept = game.record.moves.size()};
        if (moves.empty()) return refuse("there is no move to append");
        if (event.kept + moves.size() > limits::moves)
          return refuse(Code::past_limit, fmt::format("a game may have {} moves", limits::moves));
        auto line = read_moves(position(game, event.kept), moves, event.kept);
        if (!line) {
          line.error().message.insert(0, fmt::format("game {}, ", number_of(id)));
          return tl::unexpected(line.error());
        }
        event.moves = line->moves;
        if (line->notes.empty()) return event;
        event.amendment = {.total = event.kept + event.moves.size(),
                           .notes_at = game.record.notes.all().size()};
        for (const Note& note : line->notes)
          event.amendment->notes.add({event.kept + note.after, note.kind, note.text});
        return event;
      });
}

Result<Version> Store::undo(GameId id, std::size_t moves, std::optional<Version> expected) {
  Cause cause = cause_about("undo", id);
  return change_game(*this, cause, id, expected,
                     [&](const StoredGame& game, Edition&) -> Result<Event> {
                       const std::size_t length = game.record.moves.size();
                       if (moves == 0 || moves > length) {
                         return tl::unexpected(
                             Refusal{fmt::format("cannot take back {} of the {} moves of game {}",
                                                 moves, length, number_of(id)),
                                     Code::out_of_range,
                                     {.least = 1, .most = length}});
                       }
                       return Event{.type = EventType::taken_back, .kept = length - moves};
                     });
}

Result<Version> Store::tag(GameId id, const Tags& tags, std::optional<Version> expected) {
  Cause cause = cause_about("tag", id);
  return change_game(*this, cause, id, expected,
                     [&](const StoredGame& game, Edition&) -> Result<Event> {
                       if (tags.empty()) return refuse("there is no tag to set");
                       if (const auto refusal = tags_refusal(game.record.kind(), tags))
                         return tl::unexpected(*refusal);
                       Event event{.type = EventType::tagged, .kept = game.record.moves.size()};
                       Tags all = game.record.tags;
                       for (const Tag tag : tags) {
                         all.set(tag.key, tag.value);
                         // Under the spelling that the game already has for the key.
                         for (const Tag own : all) {
                           if (equal_ignoring_case(own.key, tag.key))
                             event.tags.set(own.key, own.value);
                         }
                       }
                       return event;
                     });
}

Result<Version> Store::remove(std::span<const GameId> ids, std::optional<Version> expected) {
  Version version{};
  Cause cause = ids.size() == 1 ? cause_about("remove", ids[0]) : Cause{"remove"};
  EventWriter writer(*this, cause);
  writer.begin();
  Edition edition(*database_, writer.extent());
  for (const GameId id : std::set(ids.begin(), ids.end())) {
    auto game = load_visible(edition, id, std::nullopt);
    if (!game) return tl::unexpected(game.error());
    if (expected.value_or(game->version) != game->version)
      return tl::unexpected(version_conflict(*game, *expected));
    version = game->version + 1;
    writer.change({.type = EventType::removed}, *game);
  }
  writer.commit();
  return version;
}

Result<StoredGame> Store::load(GameId id, std::optional<Version> version) const {
  Database& source = database();
  const Transaction reading(source, Transaction::read);
  Edition edition(source);
  return load_visible(edition, id, version);
}

Position Store::position(const StoredGame& game, std::size_t move) {
  if (move > game.record.moves.size()) throw std::out_of_range("the game has no such move");
  return Snapshots(database(), options_).position_at(game.id, game.record, move);
}

std::vector<Event> Store::events(Seq after, std::size_t most) const {
  return Edition(database()).events_after(std::max(after, Seq{0}), most);
}

}  // namespace boardlog
