#include "storage/recording/changing.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "engine/logs/written/sizes.hpp"
#include "engine/model/move_tree.hpp"
#include "engine/text/ascii.hpp"
#include "engine/text/unicode.hpp"
#include "storage/model/refusals.hpp"

namespace boardlog {
namespace {

std::optional<Refusal> foreign_refusal(GameKind kind, const Tags& tags) {
  if (const auto tag = kind.foreign_tag(tags)) {
    return Refusal{fmt::format("{} \"{}\" would say that the game is not {}", tag->key,
                               excerpt(tag->value), kind.name()),
                   Code::bad_tag};
  }
  return std::nullopt;
}

bool changes_nothing(const Event& event, const StoredGame& game) {
  if (event.type != EventType::edited) return false;
  StoredGame after = game;
  apply(event, after);
  return after.record == game.record;
}

}  // namespace

Result<StoredGame> load_visible(Edition& edition, GameId id, std::optional<Version> version) {
  if (!edition.has(id)) return tl::unexpected(no_such_game(id, edition.extent().last_game));
  StoredGame game =
      version && *version >= Version{1} ? edition.load(id, *version) : edition.load(id);
  if (version && game.version != *version) return tl::unexpected(no_such_version(game, *version));
  if (game.removed) return tl::unexpected(game_was_removed(game));
  return game;
}

std::optional<Refusal> size_refusal(const Record& record) {
  const auto fault = size_fault(record);
  if (!fault) return std::nullopt;
  return Refusal{"the game would be too large: " + fault->message, fault->code};
}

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
  if (record.flaw && record.flaw->reason.empty())
    return refuse(Code::bad_log, "a partial game needs its reason");
  if (!is_text(record.notes.lines()))
    return refuse(Code::bad_encoding, "a note must be UTF-8 text");
  record.notes = MoveTree(record).notes();
  if (const auto refusal = size_refusal(record)) return tl::unexpected(*refusal);
  return record;
}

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

Result<GameId> add_game(Store& store, Cause cause, Record unchecked) {
  return validated(std::move(unchecked)).map([&](const Record& record) {
    StartRow::Buffers buffers;
    EventWriter writer(store, cause);
    writer.begin();
    const GameId id = writer.start({record.kind(), "", record.tags.key_lines(),
                                    StartRow::of(record, buffers), Summary::of(record)});
    writer.commit();
    return id;
  });
}

Result<Version> change_game(Store& store, Cause& cause, GameId id, std::optional<Version> expected,
                            const Decider& decide, bool may_be_removed) {
  EventWriter writer(store, cause);
  writer.begin();
  Edition edition(store.database(), writer.extent());
  auto game = may_be_removed && edition.has(id) ? edition.load(id)
                                                : load_visible(edition, id, std::nullopt);
  if (!game) return tl::unexpected(game.error());
  if (expected && *expected != game->version)
    return tl::unexpected(version_conflict(*game, *expected));
  auto event = decide(*game, edition);
  if (!event) return tl::unexpected(about_game(*game, event.error()));
  if (changes_nothing(*event, *game)) return game->version;
  const bool may_grow = event->type != EventType::taken_back;
  writer.change(std::move(*event), *game);
  if (const auto refusal = may_grow ? size_refusal(game->record) : std::nullopt)
    return tl::unexpected(*refusal);
  writer.commit();
  return game->version;
}

}  // namespace boardlog
