#include "storage/store.hpp"

#include <algorithm>
#include <set>
#include <thread>

#include <fmt/core.h>

#include "engine/core/limits.hpp"
#include "engine/edits.hpp"
#include "engine/query/collections.hpp"
#include "engine/query/particulars.hpp"
#include "engine/query/typed_line.hpp"
#include "engine/text/ascii.hpp"
#include "engine/text/unicode.hpp"
#include "storage/db/migrations.hpp"
#include "storage/model/refusals.hpp"
#include "storage/projections/snapshots.hpp"
#include "storage/recording/changing.hpp"

namespace boardlog {
namespace {

Cause cause_about(std::string command, GameId id) {
  return {std::move(command), fmt::format("game {}", number_of(id))};
}

Cause cause_of_fork(const Store& store, const StoredGame& game, std::string_view place) {
  Cause cause{"fork"};
  if (const auto own = store.load(game.id, game.version); own && own->record == game.record) {
    cause.details = fmt::format("game {} at {}", number_of(game.id), place);
    cause.parent = {game.id, game.version};
  }
  return cause;
}

/// One event that does the same, and sets the Result tag too.
Event with_result(const Event& event, const StoredGame& game, std::string_view result) {
  if (game.record.tags.find("Result").value_or("*") == result) return event;
  StoredGame after = game;
  apply(event, after);
  after.record.tags.set("Result", result);
  return difference(game, after.record);
}

}  // namespace

Store::Store(std::unique_ptr<DatabaseFile> database, StoreOptions options)
    : database_(std::move(database)), options_(std::move(options)) {
  if (options_.snapshot_interval < 1 || options_.checkpoint_interval < 1) {
    throw std::invalid_argument("the intervals of a store must be at least 1");
  }
  if (options_.threads == 0) options_.threads = std::max(std::thread::hardware_concurrency(), 1U);
  if (prepare_database(*database_) == 0) stand_in_ = empty_database();
}

std::filesystem::path Store::file() const { return database_->name(); }

DatabaseFile& Store::database() const {
  if (stand_in_ && !database_->in_transaction() && prepare_database(*database_) > 0)
    stand_in_.reset();
  return stand_in_ && !database_->in_transaction() ? *stand_in_ : *database_;
}

DatabaseFile& Store::database_to_write() {
  prepare_to_write(*database_);
  return *database_;
}

Store::Store(Store&& other) noexcept = default;
Store& Store::operator=(Store&& other) noexcept = default;
Store::~Store() = default;

Store Store::open_or_create(const std::filesystem::path& file, StoreOptions options) {
  if (file.empty()) throw StorageError("the database needs a name");
  auto database = std::make_unique<DatabaseFile>(file, true, options);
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
  auto database = std::make_unique<DatabaseFile>(file, false, options);
  return Store(std::move(database), std::move(options));
}

Result<GameId> Store::start(const Position& position, const Tags& tags) {
  if (const auto refusal = tags_refusal(position.kind(), tags)) return tl::unexpected(*refusal);
  return add_game(*this, {"new", std::string(position.kind().name())},
                  {.start = position, .tags = tags});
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
  return add_game(*this, cause_of_fork(*this, game, fmt::format("move {}", moves)),
                  in_collections(std::move(record), {}));
}

Result<GameId> Store::fork_at(const StoredGame& game, std::span<const Move> path) {
  const auto record = cut_at(game.record, path);
  if (!record) return tl::unexpected(about_game(game, record.error()));
  return add_game(*this, cause_of_fork(*this, game, last_move_text(record->start, path)),
                  in_collections(*record, {}));
}

Result<Version> Store::append(GameId id, std::span<const std::string> moves,
                              std::optional<Version> expected) {
  Cause cause = cause_about("append", id);
  return change_game(
      *this, cause, id, expected, [&](const StoredGame& game, Edition&) -> Result<Event> {
        Event event{.type = EventType::played, .kept = game.record.moves.size()};
        auto line = read_sound_line(position(game, event.kept), moves, event.kept);
        if (!line) {
          line.error().message.insert(0, fmt::format("game {}, ", number_of(id)));
          return tl::unexpected(line.error());
        }
        if (line->moves.empty()) return refuse("there is no move to append");
        if (event.kept + line->moves.size() > limits::moves)
          return refuse(Code::past_limit, fmt::format("a game may have {} moves", limits::moves));
        event.moves = line->moves;
        if (!line->notes.empty()) {
          event.amendment = {.total = event.kept + event.moves.size(),
                             .notes_at = game.record.notes.all().size()};
          for (const Note& note : line->notes)
            event.amendment->notes.add({event.kept + note.after, note.kind, note.text});
        }
        const std::string_view result = line->tags["Result"];
        return points_of(result, game.record.kind()) ? with_result(event, game, result) : event;
      });
}

Result<Version> Store::undo(GameId id, std::size_t moves, std::optional<Version> expected,
                            bool clears_result) {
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
                       const Event event{.type = EventType::taken_back, .kept = length - moves};
                       return clears_result ? with_result(event, game, "*") : event;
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
