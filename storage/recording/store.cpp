#include "storage/store.hpp"

#include <algorithm>
#include <set>
#include <thread>

#include <fmt/core.h>

#include "engine/core/limits.hpp"
#include "engine/logs/written/sizes.hpp"
#include "engine/model/move_tree.hpp"
#include "engine/text/ascii.hpp"
#include "engine/text/unicode.hpp"
#include "storage/db/migrations.hpp"
#include "storage/model/refusals.hpp"
#include "storage/projections/snapshots.hpp"
#include "storage/recording/event_writer.hpp"

namespace boardlog {
namespace {

Result<StoredGame> load_visible(History& history, GameId id, std::optional<Version> version) {
  if (!history.has(id)) return tl::unexpected(no_such_game(id, history.extent().last_game));
  StoredGame game =
      version && *version >= Version{1} ? history.load(id, *version) : history.load(id);
  if (version && game.version != *version) return tl::unexpected(no_such_version(game, *version));
  if (game.removed) return tl::unexpected(game_was_removed(game));
  return game;
}

std::optional<Refusal> size_refusal(const Record& record) {
  const auto fault = size_fault(record);
  if (!fault) return std::nullopt;
  return Refusal{"the game would be too large: " + fault->message, fault->code};
}

std::optional<Refusal> foreign_refusal(GameKind kind, const Tags& tags) {
  if (const auto tag = kind.foreign_tag(tags)) {
    return Refusal{fmt::format("{} \"{}\" would say that the game is not {}", tag->key,
                               excerpt(tag->value), kind.name()),
                   Code::bad_tag};
  }
  return std::nullopt;
}

/// Puts a record that a caller has made through all that an import would, and tidies its notes.
Result<Record> validated(Record record) {
  std::vector<Move> codes = record.kind().all_moves();
  std::ranges::sort(codes);
  const auto start = record.kind().from_fen(record.start.fen());
  if (!start) return tl::unexpected(start.error());
  Position position = record.start = *start;
  for (std::size_t index = 0; index < record.moves.size(); ++index) {
    const Move move = record.moves[index];
    const std::string text =
        std::ranges::binary_search(codes, move) ? record.kind().spell(move) : "?";
    const Decision decision = position.decide(text);
    if (!decision) return tl::unexpected(illegal_move(index + 1, text, decision.error()));
    position = position.after(record.moves[index] = *decision);
  }
  for (const Tag tag : record.tags) {
    if (const auto fault = tag_fault(tag)) return refuse(Code::bad_tag, *fault);
  }
  if (const auto refusal = foreign_refusal(record.kind(), record.tags))
    return tl::unexpected(*refusal);
  if (!is_text(record.notes.lines()))
    return refuse(Code::bad_encoding, "a note must be UTF-8 text");
  record.notes = MoveTree(record).notes();
  if (const auto refusal = size_refusal(record)) return tl::unexpected(*refusal);
  return record;
}

}  // namespace

std::optional<Refusal> tags_refusal(GameKind kind, const Tags& tags) {
  for (const Tag tag : tags) {
    if (const auto fault = tag_fault(tag)) return Refusal{*fault, Code::bad_tag};
    if (is_one_of(tag.key, std::array{"FEN", "SetUp"})) {
      return Refusal{
          fmt::format("the tag {} would contradict the game's start, which is set when it is begun",
                      tag.key),
          Code::bad_tag};
    }
  }
  if (auto refusal = foreign_refusal(kind, tags)) return refusal;
  return size_refusal({.tags = tags});
}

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
  auto database = std::make_unique<Database>(file, true, options.on_long_wait);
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
  auto database = std::make_unique<Database>(file, false, options.on_long_wait);
  return Store(std::move(database), std::move(options));
}

GameId Store::add(const Record& record) {
  std::string start;
  std::string moves;
  EventWriter writer(*this);
  writer.begin();
  const GameId id = writer.start({record.kind(), "", record.tags.key_lines(),
                                  StartRow::of(record, start, moves), Summary::of(record)});
  writer.commit();
  return id;
}

Result<GameId> Store::start(const Position& position, const Tags& tags) {
  if (const auto refusal = tags_refusal(position.kind(), tags)) return tl::unexpected(*refusal);
  // The start is stored as its FEN, so it must be one that reads back.
  return position.kind().from_fen(position.fen()).map([&](const Position& start) {
    return add({.start = start, .tags = tags});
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
  return validated(std::move(record)).map([&](const Record& sound) { return add(sound); });
}

Result<Version> Store::change(GameId id, std::optional<Version> expected,
                              const std::function<Result<Event>(const StoredGame&)>& decide) {
  EventWriter writer(*this);
  writer.begin();
  History history(*database_, writer.extent());
  auto game = load_visible(history, id, std::nullopt);
  if (!game) return tl::unexpected(game.error());
  if (expected && *expected != game->version)
    return tl::unexpected(version_conflict(*game, *expected));
  auto event = decide(*game);
  if (!event) return tl::unexpected(about_game(*game, event.error()));
  const bool may_grow = event->type != EventType::taken_back;
  writer.change(std::move(*event), *game);
  if (const auto refusal = may_grow ? size_refusal(game->record) : std::nullopt)
    return tl::unexpected(*refusal);
  writer.commit();
  return game->version;
}

Result<Version> Store::append(GameId id, std::span<const std::string> moves,
                              std::optional<Version> expected) {
  return change(id, expected, [&](const StoredGame& game) -> Result<Event> {
    Event event{.type = EventType::played, .kept = game.record.moves.size()};
    if (moves.empty()) return refuse("there is no move to append");
    if (event.kept + moves.size() > limits::moves)
      return refuse(Code::past_limit, fmt::format("a game may have {} moves", limits::moves));
    Position now = position(game, event.kept);
    for (const std::string& text : moves) {
      const Decision move = now.decide(text);
      if (!move) {
        Refusal refusal = illegal_move(event.kept + event.moves.size() + 1, text, move.error());
        refusal.message.insert(0, fmt::format("game {}, ", number_of(id)));
        return tl::unexpected(refusal);
      }
      event.moves.push_back(*move);
      now = now.after(*move);
    }
    return event;
  });
}

Result<Version> Store::undo(GameId id, std::size_t moves, std::optional<Version> expected) {
  return change(id, expected, [&](const StoredGame& game) -> Result<Event> {
    const std::size_t length = game.record.moves.size();
    if (moves == 0 || moves > length) {
      return tl::unexpected(Refusal{fmt::format("cannot take back {} of the {} moves of game {}",
                                                moves, length, number_of(id)),
                                    Code::out_of_range,
                                    {.least = 1, .most = length}});
    }
    return Event{.type = EventType::taken_back, .kept = length - moves};
  });
}

Result<Version> Store::tag(GameId id, const Tags& tags, std::optional<Version> expected) {
  return change(id, expected, [&](const StoredGame& game) -> Result<Event> {
    if (tags.empty()) return refuse("there is no tag to set");
    if (const auto refusal = tags_refusal(game.record.kind(), tags))
      return tl::unexpected(*refusal);
    Event event{.type = EventType::tagged, .kept = game.record.moves.size()};
    Tags all = game.record.tags;
    for (const Tag tag : tags) {
      all.set(tag.key, tag.value);
      // Under the spelling that the game already has for the key.
      for (const Tag own : all) {
        if (equal_ignoring_case(own.key, tag.key)) event.tags.set(own.key, own.value);
      }
    }
    return event;
  });
}

Result<void> Store::remove(std::span<const GameId> ids) {
  EventWriter writer(*this);
  writer.begin();
  History history(*database_, writer.extent());
  for (const GameId id : std::set(ids.begin(), ids.end())) {
    auto game = load_visible(history, id, std::nullopt);
    if (!game) return tl::unexpected(game.error());
    writer.change({.type = EventType::removed}, *game);
  }
  writer.commit();
  return {};
}

Result<StoredGame> Store::load(GameId id, std::optional<Version> version) {
  Database& source = database();
  const Transaction reading(source, Transaction::read);
  History history(source);
  return load_visible(history, id, version);
}

Position Store::position(const StoredGame& game, std::size_t move) {
  if (move > game.record.moves.size()) throw std::out_of_range("the game has no such move");
  return Snapshots(database(), options_).position_at(game.id, game.record, move);
}

std::vector<Event> Store::events(Seq after, std::size_t most) {
  return History(database()).events_after(std::max(after, Seq{0}), most);
}

}  // namespace boardlog
