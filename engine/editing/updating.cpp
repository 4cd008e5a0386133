#include "engine/editing/updating.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "engine/core/outcome.hpp"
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

/// Whether a file has given the game a result, even if the user has put another in its place.
bool was_finished_by_a_file(const Record& stored, const Provenance& past) {
  if (!past.users_tags.contains("result")) return has_result(stored);
  return std::ranges::any_of(past.former_tags, [](const auto& tag) {
    return tag.first == "result" && points_of(tag.second).has_value();
  });
}

/// No stale copy has a result that a file has never given to the game.
bool has_new_result(const Record& stored, const Provenance& past, const Record& arrived) {
  const std::string result(arrived.tags["Result"]);
  return has_result(arrived) && !past.former_tags.contains({"result", result}) &&
         (stored.tags["Result"] != result || past.users_tags.contains("result"));
}

/// For a record that is only the beginning of the file's last line.
Update updated_by_fewer_moves(const Record& stored, const Provenance& past, const Record& arrived) {
  Record next = stored;
  if (has_new_result(stored, past, arrived)) {
    next.tags = updated_tags(stored.tags, past, arrived.tags, false);
    if (!has_result(stored) && !begins_with(past.line, stored.moves)) {
      next.moves = past.line;
      next.flaw.reset();
      next.notes = updated_notes(stored, past, arrived, next);
    }
  }
  const bool is_news = !arrived.moves.empty() || (has_result(stored) && next.tags != stored.tags);
  const bool ends_early = has_result(arrived) && arrived.moves.size() < next.moves.size();
  return {next, ends_early && is_news ? "it ends with fewer moves than are stored; they stay, and "
                                        "`undo` takes them back"
                                      : ""};
}

/// Why a record that leaves the file's last line after `shared` moves is not taken, if it is not.
std::string_view doubt_about_other_moves(const Record& stored, const Provenance& past,
                                         const Record& arrived, std::size_t shared) {
  if (has_new_result(stored, past, arrived)) return "";
  if (!has_result(arrived) && was_finished_by_a_file(stored, past))
    return "it has another move than the finished game, and no result, so it may be a stale copy; "
           "`edit` applies it";
  if (were_corrected_since(arrived.moves, shared, past))
    return "it has a move that was corrected since, so it may be a stale copy; `replace` or `edit` "
           "applies it";
  if (arrived.moves.size() < past.line.size() && !has_result(arrived))
    return "it has another move than is stored, but fewer in all, so it may be a stale copy; it is "
           "taken once it has as many, or a result, and `edit` applies it now";
  return "";
}

Update with_news_of(const Record& stored, const Provenance& past, Record arrived) {
  if (arrived.kind() != stored.kind()) return {stored};
  const bool has_same_start = arrived.start == stored.start;
  if (has_same_start) arrived = with_corrections(std::move(arrived), past);
  const std::size_t shared = has_same_start ? shared_moves(past.line, arrived.moves) : 0;
  if (shared < past.line.size()) {
    if (shared == arrived.moves.size()) return updated_by_fewer_moves(stored, past, arrived);
    const std::string_view doubt = doubt_about_other_moves(stored, past, arrived, shared);
    if (!doubt.empty()) return {stored, std::string(doubt)};
  }
  const bool lacks_result =
      has_result(stored) && !past.users_tags.contains("result") && !has_result(arrived);
  const bool is_as_last_time = has_same_start && arrived.moves == past.line;
  if (is_as_last_time && lacks_result) return {stored};

  // A result belongs to the file's moves, and not to those that the user has tried.
  const bool ends_now = has_new_result(stored, past, arrived) && !arrived.moves.empty() &&
                        (!has_result(stored) || !is_as_last_time);
  const bool has_new_moves = !has_same_start || (ends_now && stored.moves != arrived.moves) ||
                             (!is_as_last_time && !begins_with(stored.moves, arrived.moves));
  Record next = has_new_moves ? with_moves_of(stored, arrived) : stored;
  next.tags = updated_tags(next.tags, past, arrived.tags, has_new_moves);
  next.notes = updated_notes(stored, past, arrived, next);
  if (next.moves == arrived.moves && has_result(arrived) && !arrived.flaw) next.flaw.reset();
  return {next, has_new_moves && lacks_result
                    ? "it has new moves and no result, but a result is stored; that stays"
                    : ""};
}

}  // namespace

Update updated(const Record& stored, const Provenance& past, const Record& arrived) {
  Update update = with_news_of(stored, past, arrived);
  if (update.doubt.empty() && !are_in_line(update.record, arrived))
    update.doubt = "it has another move than you gave the game; yours stays, and `edit` applies it";
  const std::string_view result = arrived.tags["Result"];
  if (has_result(arrived) && update.record.tags["Result"] != result) {
    update.doubt += fmt::format(
        "{}its result {} is not taken, since it was changed before; `tag` with Result={} applies "
        "it",
        update.doubt.empty() ? "" : "; ", result, result);
  }
  return update;
}

}  // namespace boardlog
