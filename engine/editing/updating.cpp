#include "engine/editing/updating.hpp"

#include <algorithm>

#include "engine/edits.hpp"
#include "engine/query/header.hpp"
#include "engine/query/identity.hpp"
#include "engine/text/unicode.hpp"

namespace boardlog {
namespace {

bool says_something(std::string_view value) { return is_informative(value) && value != "*"; }

/// A file goes on repeating a wrong move that the user has mended.
Record with_corrections(Record arrived, const Provenance& past) {
  for (const auto& [index, wrong, right] : past.corrections) {
    if (shared_moves(arrived.moves, past.line) != index || index >= arrived.moves.size() ||
        arrived.moves[index] != wrong)
      continue;
    if (auto mended = with_move_replaced(arrived, index + 1, arrived.kind().spell(right)))
      arrived = std::move(*mended);
  }
  return arrived;
}

/// A value that the game has had before comes back only with new moves.
Tags updated_tags(Tags tags, const Provenance& past, const Tags& arrived, bool has_new_moves) {
  for (const Tag tag : arrived) {
    const auto own = tags.find(tag.key);
    if (own == tag.value || arrived.find(tag.key) != tag.value) continue;
    if (own && !says_something(tag.value)) continue;
    const std::string key = fold_case(tag.key);
    if (past.users_tags.contains(key) && (!own || says_something(*own))) continue;
    if (has_new_moves || !past.former_tags.contains({key, std::string(tag.value)}))
      tags.set(tag.key, tag.value);
  }
  return tags;
}

/// Of moves that leave the file's last line after `shared` of them.
bool were_corrected_since(std::span<const Move> moves, std::size_t shared, const Provenance& past) {
  return std::ranges::any_of(past.abandoned_lines, [&](const std::vector<Move>& old) {
    return begins_with(old, moves) ||
           (moves.size() <= past.line.size() && shared_moves(old, moves) > shared);
  });
}

/// The stored game, with the moves of the file.
Record with_moves_of(Record stored, const Record& arrived) {
  if (stored.start != arrived.start) {
    for (const char* key : {"SetUp", "FEN"}) {
      const auto value = arrived.tags.find(key);
      value ? stored.tags.set(key, *value) : stored.tags.erase(key);
    }
  }
  stored.start = arrived.start;
  stored.start_is_inferred = arrived.start_is_inferred;
  stored.moves = arrived.moves;
  stored.flaw = arrived.flaw;
  return stored;
}

}  // namespace

Update updated(const Record& stored, const Provenance& past, Record arrived) {
  if (arrived.kind() != stored.kind()) return {stored};
  const bool has_same_start = arrived.start == stored.start;
  if (has_same_start) arrived = with_corrections(std::move(arrived), past);
  const std::size_t length = arrived.moves.size();
  const std::size_t shared = has_same_start ? shared_moves(past.line, arrived.moves) : 0;
  const bool had_result = has_result(stored) && !past.users_tags.contains("result");
  const bool lacks_result = had_result && !has_result(arrived);
  const bool brings_result =
      has_result(arrived) && !had_result &&
      !past.former_tags.contains({"result", std::string(arrived.tags["Result"])});

  if (shared == length && length < past.line.size()) {
    if (!brings_result) return {stored};
    Record ended = stored;
    ended.tags = updated_tags(stored.tags, past, arrived.tags, false);
    return {ended, length == 0 ? ""
                               : "it ends with fewer moves than are stored; they stay, and `undo` "
                                 "takes them back"};
  }
  if (shared < past.line.size() && !brings_result) {
    if (were_corrected_since(arrived.moves, shared, past)) return {stored};
    if (lacks_result && length <= past.line.size()) return {stored};
    if (length < past.line.size() && !has_result(arrived))
      return {stored,
              "it has another move than is stored, but fewer in all, so it may be a stale copy; it "
              "is taken once it has as many, or a result"};
  }
  const bool is_as_last_time = has_same_start && arrived.moves == past.line;
  if (is_as_last_time && lacks_result) return {stored};

  const bool has_new_moves =
      !has_same_start || (!is_as_last_time && !begins_with(stored.moves, arrived.moves));
  Record next = has_new_moves ? with_moves_of(stored, arrived) : stored;
  next.tags = updated_tags(next.tags, past, arrived.tags, has_new_moves);
  next.notes = updated_notes(stored, past, arrived, next);
  if (next.moves == arrived.moves && has_result(arrived) && !arrived.flaw) next.flaw.reset();
  return {next, has_new_moves && lacks_result
                    ? "it has new moves and no result, but a result is stored; that stays"
                    : ""};
}

}  // namespace boardlog
